import type { Entry } from "../contract/store.js";
import { nextStep } from "../delivery/delivery.js";
import { decode, type StoredDelivery } from "./stored-form.js";
import type { StoredReplies } from "./stored-replies.js";

/** A reply that was stored behind an open turn, and those stored after it, which must not overtake it. */
export interface Line {
  readonly held: readonly Entry[];
  readonly behind: readonly Entry[];
}

const MAX_LINE = 1000;

/** A turn's own messages, and edits, do not wait for what is held behind that turn. */
export function goesAround({ isPiece, progress, steps }: StoredDelivery): boolean {
  return isPiece || progress.turn !== undefined || steps.every(({ call }) => call !== "send");
}

/** Whether a deferred entry is the record of another process's turn, or is held behind one. */
export function isOthers(deferred: Entry, live: ReadonlySet<string>): boolean {
  return !live.has(deferred.id) && decode(deferred).waitsFor !== "time";
}

/**
 * The process with the turn keeps that order itself. Any other finds it here, as that process may have died.
 */
export async function lineOf(
  { channel, to, conversation }: Entry,
  { store }: StoredReplies,
  live: ReadonlySet<string>,
): Promise<Line> {
  const pending = await store.entries.list({
    channel,
    to,
    status: ["pending"],
    oldestFirst: true,
    limit: MAX_LINE,
  });
  const line = { held: [] as Entry[], behind: [] as Entry[] };
  for (const entry of pending) {
    if (entry.conversation !== conversation || (entry.dueAt === undefined && line.held.length === 0))
      continue;
    const delivery = decode(entry);
    const { waitsFor, progress } = delivery;
    const isUntouched = !progress.attempts && progress.results.every(({ status }) => status === "pending");
    if (entry.dueAt !== undefined && waitsFor === "place" && !live.has(entry.id)) line.held.push(entry);
    else if (!waitsFor && isUntouched && !goesAround(delivery)) line.behind.push(entry);
  }
  return line;
}

/** Makes all of a dead process's line due now, so that its replies take their places in the order in which they were stored. */
export async function releaseLine(
  entry: Entry,
  replies: StoredReplies,
  live: ReadonlySet<string>,
): Promise<void> {
  const { held, behind } = await lineOf(entry, replies, live);
  const now = replies.clock.now();
  for (const [index, { id }] of [...held, ...behind].entries())
    await replies.change(id, (delivery) =>
      nextStep(delivery) < 0
        ? undefined
        : { ...delivery, waitsFor: "time", dueAt: now - 1 + index / MAX_LINE },
    );
}
