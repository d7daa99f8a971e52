import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Status } from "../events.js";
import type { Session } from "../session.js";
import { Message } from "./message.js";
import { Scroller } from "./scroller.js";

const NOTES: Partial<Record<Status, string>> = {
  reconnecting: "Reconnecting…",
  unauthorized: "You do not have access to this conversation.",
  failed: "This conversation could not be loaded.",
};

export function Chat({ session }: { session: Session }): JSX.Element {
  const { transcript, status, isLoaded, isTyping } = session;
  const { entries } = transcript;
  const log = useRef<HTMLDivElement>(null);
  const scroller = useRef<Scroller>(null);
  useLayoutEffect(() => {
    scroller.current = new Scroller(log.current!);
    return () => scroller.current!.stop();
  }, []);
  useLayoutEffect(() => scroller.current!.settle());

  return (
    <>
      {/* Screen readers announce what is added to a live log, and history is not news. */}
      <div
        ref={log}
        class="log"
        part="log"
        role="log"
        aria-label="Conversation"
        aria-live={status === "live" ? "polite" : "off"}
        tabIndex={0}
        onScroll={() => scroller.current!.track()}
      >
        <div class="messages">
          {transcript.before !== null && <Older key={transcript.before} session={session} />}
          {entries.map((entry) => (
            <Message key={entry.key} entry={entry} session={session} />
          ))}
          {isTyping && !entries.at(-1)?.isDraft && (
            <div class="typing" role="img" aria-label="The assistant is typing">
              <i />
              <i />
              <i />
            </div>
          )}
          {isLoaded && entries.length === 0 && !isTyping && (
            <slot name="empty" class="empty">
              No messages yet.
            </slot>
          )}
        </div>
      </div>
      <div class="status" part="status" role="status">
        {NOTES[status]}
      </div>
    </>
  );
}

function Older({ session }: { session: Session }): JSX.Element {
  const [label, setLabel] = useState("Show earlier messages");
  const load = ({ currentTarget }: Event): void => {
    // The button is about to go, and the keyboard should carry on from where it stood.
    ((currentTarget as Element).nextElementSibling as HTMLElement | null)?.focus({ preventScroll: true });
    session.loadOlder().catch(() => setLabel("Could not load them. Try again"));
  };
  return (
    <button type="button" class="button older" part="button" onClick={load}>
      {label}
    </button>
  );
}
