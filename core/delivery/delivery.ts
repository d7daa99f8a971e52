import { addNotice, type Notice } from "../contract/notice.js";
import type { Poll } from "../contract/payload.js";
import { type PartReceipt, type Receipt, statusOf } from "../contract/receipt.js";
import type { SendError } from "../contract/send-error.js";
import type { Address } from "../contract/target.js";
import type { Plan, Step } from "../plan/steps.js";
import { isBadCredentials } from "./credentials.js";

/** A step, with the key that every attempt at it carries. */
export type KeyedStep = Step & { readonly key: string };

/** The attempts at the step in hand. */
export interface Attempts {
  count: number;
  firstAt: number;
  /** A call has left and its answer is not recorded. Found set after a restart, it means a crash in flight. */
  inFlight: boolean;
  /** An earlier attempt may have arrived. */
  doubtful: boolean;
  notBefore: number;
  /** How the last one failed. */
  error?: Pick<SendError, "kind" | "scope" | "message">;
}

/** How far a delivery has come. It is plain data, saved as it changes. */
export interface Progress {
  /** One for each step. */
  readonly results: PartReceipt[];
  /** Messages that belong in the receipt and that no step stands for. */
  readonly settled: readonly PartReceipt[];
  readonly notices: Notice[];
  /** Notices of plainer forms that were tried on a guess. They count only if the guess turns out right. */
  guesses?: Notice[];
  incomplete: boolean;
  readonly turn?: Plan["turn"];
  readonly addressExtras?: Plan["addressExtras"];
  attempts: Attempts | undefined;
}

/** One reply on its way. */
export interface Delivery extends Pick<Plan, "extras" | "metadata"> {
  readonly id: string;
  readonly target: Address;
  /** A piece of a turn, which is reported as a whole when the turn ends. */
  readonly isPiece: boolean;
  readonly steps: KeyedStep[];
  readonly progress: Progress;
  /** A poll that is written into its text, where an edit must write it again. */
  readonly textPoll?: Poll;
}

/** Tells this process's ids from those of every other. */
let origin: string | undefined;
let idCount = 0;

/** Starts with the time, so that a database adds it at the end of its index. It is unique, and not a secret. */
export function newId(now: number): string {
  // Made on first use, as some runtimes give no random numbers while a module loads.
  origin ??= crypto.randomUUID().slice(-12);
  return `${Math.floor(now)}-${origin}-${++idCount}`;
}

export function newDelivery(id: string, target: Address, plan: Plan, isPiece = false): Delivery {
  const {
    steps,
    settled = [],
    notices,
    incomplete,
    turn,
    textPoll,
    extras,
    addressExtras,
    metadata,
  } = forgotten.has(target) ? NOTHING_MORE : plan;
  const results = steps.map((step) => initialResult(step, isPiece));
  const progress = {
    results,
    settled,
    notices: [...notices],
    incomplete,
    turn,
    addressExtras,
    attempts: undefined,
  };
  return { id, target, isPiece, steps: withKeys(steps, id), progress, textPoll, extras, metadata };
}

export function newAttempts(firstAt: number): Attempts {
  return { count: 0, firstAt, inFlight: false, doubtful: false, notBefore: 0 };
}

/** The first step still to do, or -1. */
export function nextStep({ progress }: Delivery): number {
  return progress.results.findIndex(({ status }) => status === "pending");
}

/** Why a delivery is waiting, if that is for its channel's credentials to work again. */
export function pauseOf({ progress }: Pick<Delivery, "progress">): Notice | undefined {
  const error = progress.attempts?.error;
  return error && isBadCredentials(error) ? { code: error.kind, message: error.message } : undefined;
}

export function settle(
  { progress }: Delivery,
  index: number,
  status: PartReceipt["status"],
  messageIds = progress.results[index]!.messageIds,
): void {
  const earlier = progress.results[index]!;
  progress.results[index] = { ...earlier, status, messageIds };
  progress.attempts = undefined;
}

export function confirmGuesses({ progress }: Delivery): void {
  for (const notice of progress.guesses ?? []) addNotice(progress.notices, notice);
  progress.guesses = undefined;
}

/** Puts other steps in the place of `count` of them. */
export function replaceSteps(
  { steps, progress, isPiece }: Delivery,
  index: number,
  count: number,
  others: readonly Step[],
): void {
  steps.splice(index, count, ...withKeys(others, steps[index]!.key));
  progress.results.splice(index, count, ...others.map((step) => initialResult(step, isPiece)));
  progress.attempts = undefined;
}

/** Gives up on every step still to do. One that may already have arrived is not called failed. */
export function abandon(delivery: Delivery, why: Notice, as: "failed" | "uncertain" = "failed"): void {
  const { results, attempts, notices } = delivery.progress;
  let mayHaveArrived = attempts?.inFlight || attempts?.doubtful;
  results.forEach(({ status }, index) => {
    if (status !== "pending") return;
    settle(delivery, index, mayHaveArrived ? "uncertain" : as);
    addNotice(notices, why);
    mayHaveArrived = false;
  });
}

/** A part's result for an account that is closed now, and so will not learn how a pending part ends. */
export function asEnded(result: PartReceipt): PartReceipt {
  return result.status === "pending" ? { ...result, status: "uncertain" } : result;
}

/** What a receipt is made from. */
export type Summary = Pick<Delivery, "id" | "target" | "progress" | "metadata" | "isPiece">;

export function receiptOf({ id, target, progress, metadata }: Summary): Receipt {
  const { results, settled, incomplete, turn, addressExtras: extras } = progress;
  const all = settled.length > 0 ? [...settled, ...results] : results;
  // A change that succeeded is no part of the reply, unless deleting was the whole request.
  const left = all.filter(
    ({ kind, status }) => status !== "sent" || (kind !== "deletion" && kind !== "recaption"),
  );
  const parts = turn || left.some(({ kind }) => kind !== "deletion") ? left : [...all];
  const hasLeftovers = turn && parts.some(({ kind, status }) => kind === "deletion" && status !== "pending");
  const notices = hasLeftovers ? [...progress.notices] : progress.notices;
  if (hasLeftovers) addNotice(notices, LEFT_IN_PLACE);
  const ofParts = statusOf(parts, incomplete, turn?.isPreviewed);
  // An earlier attempt at the turn may have left a message that no part stands for.
  const mayShow = ofParts === "failed" && turn && notices.some(({ code }) => code === LEFT_IN_PLACE.code);
  const receipt = { id, status: mayShow ? "uncertain" : ofParts, target, parts, notices } as const;
  return metadata || extras
    ? { ...receipt, ...(metadata && { metadata }), ...(extras && { extras }) }
    : receipt;
}

/** A step's line in the receipt before it is tried. */
function initialResult(step: Step, isPiece: boolean): PartReceipt {
  const { call, part } = step;
  if (call === "keep") return { status: "sent", messageIds: [step.messageId] };
  // A message that could not be edited or deleted is still there, and the receipt must go on naming it.
  const pending = {
    status: "pending",
    messageIds: call === "send" || call === "react" ? [] : [step.messageId],
  } as const;
  if (!part) return { ...pending, kind: call === "delete" ? "deletion" : "reaction" };
  if (call === "edit" && (step.caption || step.buttonsOnly)) return { ...pending, kind: "recaption" };
  const buttons = part.buttons && { hasButtons: true };
  if (part.poll) return { ...pending, kind: "poll", ...buttons };
  if (part.media.length === 0)
    return isPiece || part.blocks.length === 0 ? { ...pending, ...buttons } : pending;
  return {
    ...pending,
    kind: part.blocks.length > 0 ? "caption" : "media",
    files: part.media.map(({ digest }) => digest),
    ...buttons,
  };
}

function withKeys(steps: readonly Step[], prefix: string): KeyedStep[] {
  return steps.map((step, index) => ({ key: `${prefix}.${index}`, ...step }));
}

export const ABORTED: Notice = {
  code: "aborted",
  message: "The send was aborted before all of it was delivered.",
};

export const EXPIRED: Notice = {
  code: "expired",
  message: "The reply grew too old before it could be delivered.",
};

export const LEFT_IN_PLACE: Notice = {
  code: "duplicate-possible",
  message: "An earlier form of the text is still in the chat.",
};

export const FORGOTTEN: Notice = {
  code: "cancelled",
  message: "The reply was cancelled, as its recipient was forgotten.",
};

/** The targets of the calls that were in hand when their recipient was forgotten. Nothing more goes to them. */
export const forgotten: WeakSet<Address> = new WeakSet();
const NOTHING_MORE: Plan = { steps: [], notices: [FORGOTTEN], incomplete: true };
