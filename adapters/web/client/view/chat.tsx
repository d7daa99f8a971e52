import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Labels } from "../labels.js";
import type { Session } from "../session.js";
import { directionOf } from "./direction.js";
import { Message } from "./message.js";
import { Scroller } from "./scroller.js";
import { LabelsContext, useLabels } from "./use-labels.js";

export function Chat({ session, labels }: { session: Session; labels: Labels }): JSX.Element {
  const { transcript, status, isLoaded, isTyping, isInterrupted } = session;
  const { entries } = transcript;
  const doing = [...transcript.statuses.values()];
  const log = useRef<HTMLDivElement>(null);
  const jump = useRef<HTMLButtonElement>(null);
  const scroller = useRef<Scroller>(null);
  useLayoutEffect(() => {
    // Scrolling must not cost a render of every message.
    scroller.current = new Scroller(log.current!, (isAway) =>
      jump.current!.classList.toggle("shown", isAway),
    );
    return () => scroller.current!.stop();
  }, []);
  useLayoutEffect(() => {
    scroller.current!.update();
    const sought = session.sought && log.current!.querySelector(`[data-id="${CSS.escape(session.sought)}"]`);
    session.sought = undefined;
    if (sought) scroller.current!.show(sought as HTMLElement);
  });
  const toLatest = (): void => {
    log.current!.focus({ preventScroll: true });
    scroller.current!.follow();
  };
  const note = status === "live" || status === "connecting" ? undefined : labels[status];

  return (
    <LabelsContext value={labels}>
      {/* Screen readers announce what is added to a live log, and history is not news. */}
      <div
        ref={log}
        class="log"
        part="log"
        role="log"
        aria-label={labels.conversation}
        aria-live={status === "live" ? "polite" : "off"}
        aria-busy={!isLoaded && !note}
        tabIndex={0}
        onScroll={() => scroller.current!.update()}
        onKeyDown={(event) => scroller.current!.press(event)}
      >
        <div class="messages">
          {transcript.before !== null && <Older key={transcript.before} session={session} />}
          {entries.map((entry) => (
            <Message key={entry.key} entry={entry} session={session} />
          ))}
          {doing.map(({ text }) => (
            <div class="progress" part="progress" dir={directionOf(text)}>
              {text}
            </div>
          ))}
          {isTyping && doing.length === 0 && entries.at(-1)?.draft !== "growing" && (
            <div class="typing" role="img" aria-label={labels.typing}>
              <i />
              <i />
              <i />
            </div>
          )}
          {!isLoaded && !note && (
            <slot name="loading" class="empty late">
              {labels.loading}
            </slot>
          )}
          {isLoaded && entries.length + doing.length === 0 && !isTyping && (
            <slot name="empty" class="empty">
              {labels.empty}
            </slot>
          )}
        </div>
      </div>
      <div class="foot">
        <button ref={jump} type="button" class="button jump" part="button jump" onClick={toLatest}>
          <span aria-hidden="true">↓ </span>
          {labels.jumpToLatest}
        </button>
        <div class="status" part="status" role="status">
          {isInterrupted && note}
        </div>
      </div>
    </LabelsContext>
  );
}

function Older({ session }: { session: Session }): JSX.Element {
  const [state, setState] = useState<"showEarlier" | "loading" | "showEarlierFailed">("showEarlier");
  const load = ({ currentTarget }: Event): void => {
    if (state === "loading") return;
    setState("loading");
    // The button is about to go, and the keyboard should carry on from where it stood.
    ((currentTarget as Element).nextElementSibling as HTMLElement | null)?.focus({ preventScroll: true });
    session.loadOlder().catch(() => setState("showEarlierFailed"));
  };
  return (
    <button type="button" class="button older" part="button" onClick={load}>
      {useLabels()[state]}
    </button>
  );
}
