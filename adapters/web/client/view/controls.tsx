import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WebMessage } from "../../message.js";
import { directionOf } from "./direction.js";
import { Link } from "./link.js";
import { useChoice } from "./use-choice.js";
import { useLabels } from "./use-labels.js";

type Given = Required<WebMessage>;

export function Buttons({
  rows,
  chosen,
  onPress,
}: {
  rows: Given["buttons"];
  chosen: string | undefined;
  onPress(label: string, value: string): boolean;
}): JSX.Element {
  const [pressed, press] = useChoice(JSON.stringify(rows), chosen);
  const button = ({ label, value, url }: Given["buttons"][number][number]): JSX.Element =>
    value === undefined ? (
      <Link class="button" url={url!}>
        {label}
        <span aria-hidden="true"> ↗</span>
      </Link>
    ) : (
      // A disabled button would lose the keyboard's focus.
      <button
        type="button"
        class="button"
        part={value === pressed ? "button chosen" : "button"}
        aria-pressed={value === pressed}
        aria-disabled={pressed !== undefined}
        onClick={() => press(value, () => onPress(label, value))}
      >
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
  chosen,
  onVote,
}: {
  poll: Given["poll"];
  chosen: readonly string[] | undefined;
  onVote(options: string[]): boolean;
}): JSX.Element {
  const labels = useLabels();
  const [voted, vote] = useChoice(poll.question, chosen);
  const [ticked, setTicked] = useState<string[]>([]);
  const tickedIn = (form: HTMLFormElement): string[] =>
    new FormData(form).getAll("option").map((index) => poll.options[Number(index)]!);
  return (
    <form
      class="poll"
      part="poll"
      dir={directionOf(poll.question)}
      onChange={({ currentTarget }) => setTicked(tickedIn(currentTarget))}
      onSubmit={(event) => {
        event.preventDefault();
        const options = tickedIn(event.currentTarget);
        if (options.length > 0) vote(options, () => onVote(options));
      }}
    >
      <fieldset disabled={voted !== undefined}>
        <legend>{poll.question}</legend>
        {poll.options.map((option, index) => (
          <label>
            <input
              type={poll.multiple ? "checkbox" : "radio"}
              name="option"
              value={index}
              checked={(voted ?? ticked).includes(option)}
            />
            <bdi>{option}</bdi>
          </label>
        ))}
      </fieldset>
      <button class="button" part="button" aria-disabled={voted !== undefined || ticked.length === 0}>
        {voted ? labels.voted : labels.vote}
      </button>
    </form>
  );
}
