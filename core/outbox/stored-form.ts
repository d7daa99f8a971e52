import { type Delivery, type Progress, receiptOf, type Step } from "../delivery/delivery.js";
import type { Address } from "../delivery/target.js";
import type { AnyPart, Typesetter } from "../plan/typesetter.js";
import type { Attachment } from "../plugins/adapter.js";
import type { Entry, EntryChange, Files } from "../store/store.js";

/** Raise it, and convert older plans where they are read, whenever a plan or its progress changes shape. */
const VERSION = 1;

/**
 * The parts are stored, and not the text that they came from: a later version might split that text
 * differently, and a half-delivered reply would then resume in the wrong place.
 */
interface StoredPlan {
  readonly version: number;
  readonly target: Address;
  readonly isPiece: boolean;
  readonly expiresAt: number;
  readonly steps: Step[];
}

/** A delivery as it came out of the store. Its parts have no bodies until they are {@link revive}d. */
export interface StoredDelivery extends Delivery {
  readonly expiresAt: number;
}

export function encodePlan({ target, isPiece, steps, expiresAt }: StoredDelivery): string {
  const bare = steps.map((step) => (step.part ? { ...step, part: { ...step.part, body: undefined } } : step));
  return JSON.stringify({
    version: VERSION,
    target,
    isPiece,
    expiresAt,
    steps: bare as Step[],
  } satisfies StoredPlan);
}

export function changeOf(delivery: StoredDelivery, now: number, withPlan: boolean): EntryChange {
  return {
    status: receiptOf(delivery).status,
    progress: JSON.stringify(delivery.progress),
    updatedAt: now,
    plan: withPlan ? encodePlan(delivery) : undefined,
  };
}

export function decode({ id, plan, progress }: Entry): StoredDelivery {
  const { version, target, isPiece, expiresAt, steps } = JSON.parse(plan) as StoredPlan;
  if (version !== VERSION)
    throw new Error(`Reply ${id} was stored by a newer replywire. Upgrade to read it.`);
  return { id, target, isPiece, expiresAt, steps, progress: JSON.parse(progress) as Progress };
}

/** Renders a stored delivery's parts again, and connects its attachments to their stored bytes. */
export function revive(delivery: StoredDelivery, typesetter: Typesetter, files: Files): void {
  const connect = (file: Attachment): Attachment => ({
    ...file,
    open: () => files.read(delivery.id, file.digest),
  });
  delivery.steps.forEach((step, index) => {
    if (!step.part) return;
    const { blocks, format, media } = step.part;
    const part: AnyPart = {
      ...step.part,
      body: typesetter.gauge(format).measure(blocks).body,
      media: media.map(connect),
    };
    delivery.steps[index] = { ...step, part };
  });
}

/** A delivery's attachments, each once. They are stored under their digests. */
export function filesOf({ steps }: Delivery): Attachment[] {
  const files = steps.flatMap(({ part }) => part?.media ?? []);
  return files.length < 2 ? files : [...new Map(files.map((file) => [file.digest, file])).values()];
}
