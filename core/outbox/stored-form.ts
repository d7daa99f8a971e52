import { createHash } from "node:crypto";
import type { Attachment } from "../contract/adapter.js";
import type { Receipt } from "../contract/receipt.js";
import type { Entry, EntryChange, Files } from "../contract/store.js";
import { abandon, type Delivery, newDelivery, type Progress, receiptOf } from "../delivery/delivery.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { Plan } from "../plan/steps.js";

/** Raise it, and convert older plans where they are read, whenever a plan or its progress can no longer be read as it was. */
const VERSION = 1;
const MAX_NAME = 256;

/** What a delivery has besides, once it is stored. Its parts have no bodies until they are {@link revive}d. */
export interface StoredDelivery extends Delivery {
  readonly expiresAt: number;
  /** The retention of the engine that stored it. */
  readonly keepForMs?: number;
  /** While it is deferred: when it joins its conversation's order, unless something brings that forward. */
  readonly dueAt?: number;
  /** What it is deferred for: a time, or the end of the turn that it is the record of. */
  readonly waitsFor?: "time" | "turn";
  /** It has its place behind an open turn, and neither it nor anything after it goes until then, or until it is released. */
  readonly heldUntil?: number;
  /** In a turn's record: the piece that was being delivered. */
  readonly lastPiece?: string;
  readonly fingerprint?: string;
  /** The id under which its attachments are stored, if it shares them with other deliveries. */
  readonly filesOwner?: string;
  /** It was deleted from the chat, and its steps no longer say what it held. */
  readonly isErased?: boolean;
  /** Its plan could not be decoded, and must be left as it is. */
  readonly isUnreadable?: boolean;
}

/**
 * The parts are stored, and not the text that they came from: a later version might split that text
 * differently, and a half-delivered reply would then resume in the wrong place.
 */
function encodePlan({ id: _id, progress: _progress, dueAt: _dueAt, ...plan }: StoredDelivery): string {
  const steps = plan.steps.map((step) =>
    step.part ? { ...step, part: { ...step.part, body: undefined } } : step,
  );
  return JSON.stringify({ version: VERSION, ...plan, steps });
}

export function changeOf(delivery: StoredDelivery, now: number, withPlan: boolean): EntryChange {
  const { expiresAt, keepForMs, dueAt, isUnreadable } = delivery;
  const { status } = storedReceiptOf(delivery);
  return {
    status,
    progress: JSON.stringify(delivery.progress),
    updatedAt: now,
    expiresAt,
    // A store indexes this, so changing it with each step would make every save a costly one.
    keepUntil: status === "pending" || keepForMs === undefined ? undefined : now + keepForMs,
    dueAt,
    plan: withPlan && !isUnreadable ? encodePlan(delivery) : undefined,
  };
}

/** A deferred delivery is pending even if it has no steps. */
export function storedReceiptOf(delivery: StoredDelivery): Receipt {
  const receipt = receiptOf(delivery);
  return delivery.dueAt === undefined ? receipt : { ...receipt, status: "pending" };
}

/** It never throws. An entry that cannot be read gives a delivery that has failed, and so blocks no other. */
export function decode(entry: Entry): StoredDelivery {
  const { id, dueAt } = entry;
  const plan = parse<StoredDelivery & { version: number }>(entry.plan);
  const progress = parse<Progress>(entry.progress);
  const isProgress = [progress?.results, progress?.settled, progress?.notices].every(isListOfObjects);
  const isPlan =
    plan?.version === VERSION && typeof plan.target?.to === "string" && isListOfObjects(plan.steps);
  if (isPlan && isProgress && plan.steps.length === progress!.results.length) {
    const { version: _version, ...stored } = plan;
    return { ...stored, id, dueAt, progress: progress! };
  }

  const why = (plan?.version ?? 0) > VERSION ? "was stored by a newer replywire" : "is damaged";
  const notice = { code: "unreadable", message: `The stored reply ${why}, so it cannot be read.` };
  const target = { channel: entry.channel, to: entry.to ?? "" };
  const unreadable = newDelivery(id, target, { steps: [], notices: [notice], incomplete: true });
  const known = isProgress ? { ...unreadable, progress: progress! } : unreadable;
  if (isProgress) abandon(known, notice);
  return { ...known, expiresAt: entry.expiresAt ?? 0, isUnreadable: true };
}

function parse<T>(json: string): T | undefined {
  try {
    return JSON.parse(json) as T;
  } catch {
    return undefined;
  }
}

function isListOfObjects(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === "object" && item !== null);
}

/** What a conversation is called in the store. An index takes keys of a limited length. */
export function storedConversation(name: string): string {
  return name.length <= MAX_NAME ? name : createHash("sha256").update(name).digest("hex");
}

/** Renders the parts again, and connects the attachments to their stored bytes. If that fails, it is abandoned. */
export function revive(delivery: StoredDelivery, channel: ChannelPipeline, files: Files): void {
  const { id, filesOwner = id, steps } = delivery;
  const connect = (file: Attachment): Attachment => ({
    ...file,
    open: () => files.read(filesOwner, file.digest),
  });
  try {
    steps.forEach((step, index) => {
      if (!step.part) return;
      steps[index] = {
        ...step,
        part: { ...channel.planner.builder.restore(step.part), media: step.part.media.map(connect) },
      };
    });
  } catch (error) {
    const message = `The channel could not render the stored reply: ${channel.describe(error)}`;
    abandon(delivery, { code: "render-failed", message });
  }
}

/** The attachments of some steps, each once. They are stored under their digests. */
export function filesOf({ steps }: Pick<Plan, "steps">): Attachment[] {
  const files = steps.flatMap(({ part }) => part?.media ?? []);
  return files.length < 2 ? files : [...new Map(files.map((file) => [file.digest, file])).values()];
}
