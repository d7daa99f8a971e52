import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WebMessage } from "../../message.js";
import { Link } from "./link.js";

type Given = Required<WebMessage>;

export function Buttons({
  rows,
  onPress,
}: {
  rows: Given["buttons"];
  onPress(label: string, value: string): void;
}): JSX.Element {
  const button = ({ label, value, url }: Given["buttons"][number][number]): JSX.Element =>
    value === undefined ? (
      <Link class="button" url={url!}>
        {label}
        <span aria-hidden="true"> ↗</span>
      </Link>
    ) : (
      <button type="button" class="button" part="button" onClick={() => onPress(label, value)}>
        {label}
      </button>
    );
  return (
    <div class="buttons">
      {rows.map((row) => (
        <div class="row">{row.map(button)}</div>
      ))}
    </div>
  );
}

export function Poll({
  poll,
  onVote,
}: {
  poll: Given["poll"];
  onVote(options: string[]): void;
}): JSX.Element {
  const [state, setState] = useState<"empty" | "chosen" | "sent">("empty");
  const chosenIn = (form: HTMLFormElement): string[] =>
    new FormData(form).getAll("option").map((index) => poll.options[Number(index)]!);
  return (
    <form
      class="poll"
      part="poll"
      onChange={({ currentTarget }) => setState(chosenIn(currentTarget).length > 0 ? "chosen" : "empty")}
      onSubmit={(event) => {
        event.preventDefault();
        if (state !== "chosen") return;
        setState("sent");
        onVote(chosenIn(event.currentTarget));
      }}
    >
      <fieldset>
        <legend dir="auto">{poll.question}</legend>
        {poll.options.map((option, index) => (
          <label>
            <input type={poll.multiple ? "checkbox" : "radio"} name="option" value={index} />
            <bdi>{option}</bdi>
          </label>
        ))}
      </fieldset>
      {/* A disabled button would lose the keyboard's focus. */}
      <button class="button" part="button" aria-disabled={state !== "chosen"}>
        {state === "sent" ? "Voted" : "Vote"}
      </button>
    </form>
  );
}
