import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readMarkdown } from "../read-markdown.js";
import type { Session } from "../session.js";
import type { Entry } from "../transcript.js";
import { Buttons, Poll } from "./controls.js";
import { Embed } from "./embed.js";
import { Markdown } from "./markdown.js";
import { Media } from "./media.js";
import { Quote } from "./quote.js";
import { useLabels } from "./use-labels.js";

export function Message({ entry, session }: { entry: Entry; session: Session }): JSX.Element {
  const { id, role, replyTo, buttons, poll, reactions, chosen } = entry.message;
  const labels = useLabels();
  const content = useMemo(() => contentOf(entry, session), [entry]);
  const about = { conversation: session.api.conversation, messageId: id };
  return (
    <article
      class={role}
      part={`message ${role}`}
      data-id={entry.draft ? undefined : id}
      aria-label={labels[role]}
      aria-busy={entry.draft === "growing"}
      tabIndex={-1}
    >
      {replyTo !== null && <Quote id={replyTo} session={session} />}
      {content}
      {entry.draft === "cut" && (
        <div class="cut late" part="cut">
          {labels.cutOff}
        </div>
      )}
      {poll && (
        <Poll
          poll={poll}
          chosen={chosen?.options}
          onVote={(options) => session.emit("replywire-vote", { ...about, options })}
        />
      )}
      {buttons && (
        <Buttons
          rows={buttons}
          chosen={chosen?.value}
          onPress={(label, value) => session.emit("replywire-button", { ...about, label, value })}
        />
      )}
      {reactions && (
        <div class="reactions" role="group" aria-label={labels.reactions}>
          {reactions.map((emoji) => (
            <span part="reaction">{emoji}</span>
          ))}
        </div>
      )}
    </article>
  );
}

function contentOf(entry: Entry, session: Session): ComponentChildren {
  const { content, role } = entry.message;
  const documents = readMarkdown(content.flatMap((block) => (block.type === "text" ? block.text : [])));
  const counts = new Map<string, number>();
  // Keyed by what it shows, a frame or player lives through an edit of the text around it.
  const keyFor = (name: string): string =>
    `${counts.set(name, (counts.get(name) ?? 0) + 1).get(name)} ${name}`;

  return content.map((block) => {
    if (block.type === "text") return <Markdown key={keyFor("")} blocks={documents.shift()!} />;
    if (block.type === "media")
      return <Media key={keyFor(block.digest)} file={block} entry={entry} session={session} />;
    const { preview, url } = block;
    return (
      role === "assistant" && (
        <Embed key={keyFor(preview.url)} preview={preview} url={url && session.resolve(url)} />
      )
    );
  });
}
