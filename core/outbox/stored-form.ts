import { createHash } from "node:crypto";
import { abandon, type Delivery, type Progress, receiptOf, type Step } from "../delivery/delivery.js";
import type { Address } from "../contract/target.js";
import type { AnyPart, Typesetter } from "../plan/part-builder.js";
import type { Attachment } from "../contract/adapter.js";
import { messageOf } from "../contract/send-error.js";
import type { Entry, EntryChange, Files } from "../contract/store.js";

/** Raise it, and convert older plans where they are read, whenever a plan or its progress changes shape. */
const VERSION = 1;
const MAX_NAME = 256;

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

function encodePlan({ target, isPiece, steps, expiresAt }: StoredDelivery): string {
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

/** What an entry's conversation is called in the store. An index takes keys of a limited length. */
export function storedConversation(name: string): string {
  return name.length <= MAX_NAME ? name : createHash("sha256").update(name).digest("hex");
}

/** Makes a stored delivery ready to send. One that cannot be rendered is abandoned, and so blocks no other. */
export function revive(delivery: StoredDelivery, typesetter: Typesetter, files: Files): void {
  try {
    render(delivery, typesetter, files);
  } catch (error) {
    abandon(delivery, {
      code: "render-failed",
      message: `The channel could not render the stored reply: ${messageOf(error)}`,
    });
  }
}

/** Renders the parts again, and connects the attachments to their stored bytes. */
function render(delivery: StoredDelivery, typesetter: Typesetter, files: Files): void {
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
