import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ServedMessage } from "../../message.js";
import { readMarkdown } from "../read-markdown.js";
import type { Session } from "../session.js";
import { plainText } from "./plain-text.js";
import { useLabels } from "./use-labels.js";

const EXCERPT_LENGTH = 300;

/** The start of the message that a reply answers. Pressing it goes there. */
export function Quote({ id, session }: { id: string; session: Session }): JSX.Element {
  const labels = useLabels();
  const quoted = session.transcript.get(id)?.message;
  useEffect(() => {
    if (!quoted) session.load(id).catch(console.warn);
  }, [id]);

  if (!quoted) return <div class="quote">{labels.inReplyToEarlier}</div>;
  return (
    <button type="button" class="quote" part="quote" onClick={() => session.goTo(quoted).catch(console.warn)}>
      <span class="unseen">{labels.inReplyTo} </span>
      <b>{labels[quoted.role]}</b> <bdi>{excerptOf(quoted)}</bdi>
    </button>
  );
}

function excerptOf({ content: [first], poll }: ServedMessage): string | undefined {
  if (first?.type === "text") return plainText(readMarkdown([first.text.slice(0, EXCERPT_LENGTH)]).flat());
  return first?.type === "media" ? first.name : (first?.preview.title ?? poll?.question);
}
