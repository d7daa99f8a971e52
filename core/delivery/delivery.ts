import { addNotice, type Notice } from "../contract/notice.js";
import { type PartReceipt, type Receipt, statusOf } from "../contract/receipt.js";
import { type Action, initialResult } from "../plan/steps.js";
import type { Address } from "../contract/target.js";

/** An action, with the key that every attempt at it carries. */
export type Step = Action & { readonly key: string };

/** The attempts at the step in hand. */
export interface Attempts {
  count: number;
  readonly firstAt: number;
  /** A call has left and its answer is not recorded. Found set after a restart, it means a crash in flight. */
  inFlight: boolean;
  /** An earlier attempt may have arrived. */
  doubtful: boolean;
  notBefore: number;
}

/** How far a delivery has come. It is plain data, saved as it changes. */
export interface Progress {
  /** One for each step. */
  readonly results: PartReceipt[];
  /** Messages that belong in the receipt and that no step stands for. */
  readonly settled: readonly PartReceipt[];
  readonly notices: Notice[];
  incomplete: boolean;
  attempts: Attempts | undefined;
}

/** One reply on its way. */
export interface Delivery {
  readonly id: string;
  readonly target: Address;
  /** A piece of a turn, which is reported as a whole when the turn ends. */
  readonly isPiece: boolean;
  readonly steps: Step[];
  readonly progress: Progress;
}

/** What a delivery starts from. */
export interface Order {
  readonly actions?: readonly Action[];
  readonly settled?: readonly PartReceipt[];
  readonly notices?: readonly Notice[];
  readonly incomplete?: boolean;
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

export function newDelivery(id: string, target: Address, order: Order, isPiece = false): Delivery {
  const { actions = [], settled = [], notices = [], incomplete = false } = order;
  const progress = {
    results: actions.map(initialResult),
    settled,
    notices: [...notices],
    incomplete,
    attempts: undefined,
  };
  return { id, target, isPiece, steps: withKeys(actions, id), progress };
}

/** What stands for a reply that is refused before any of it is sent. It serves as an order. */
export function refusal(notice: Notice): { notices: [Notice]; incomplete: true } {
  return { notices: [notice], incomplete: true };
}

/** The first step still to do, or -1. */
export function nextStep({ progress }: Delivery): number {
  return progress.results.findIndex(({ status }) => status === "pending");
}

export function settle(
  { progress }: Delivery,
  index: number,
  status: PartReceipt["status"],
  messageIds = progress.results[index]!.messageIds,
): void {
  const earlier = progress.results[index]!;
  progress.results[index] = earlier.kind ? { ...earlier, status, messageIds } : { status, messageIds };
  progress.attempts = undefined;
}

/** Puts other actions in the place of `count` steps. */
export function replaceSteps(
  { steps, progress }: Delivery,
  index: number,
  count: number,
  actions: readonly Action[],
): void {
  steps.splice(index, count, ...withKeys(actions, steps[index]!.key));
  progress.results.splice(index, count, ...actions.map(initialResult));
  progress.attempts = undefined;
}

/** Gives up on every step still to do. One that may already have arrived is not called failed. */
export function abandon(delivery: Delivery, why: Notice): void {
  const { results, attempts, notices } = delivery.progress;
  let mayHaveArrived = attempts?.inFlight || attempts?.doubtful;
  results.forEach(({ status }, index) => {
    if (status !== "pending") return;
    settle(delivery, index, mayHaveArrived ? "uncertain" : "failed");
    addNotice(notices, why);
    mayHaveArrived = false;
  });
}

export function receiptOf({ id, target, progress }: Pick<Delivery, "id" | "target" | "progress">): Receipt {
  const { results, settled, notices, incomplete } = progress;
  const all = settled.length > 0 ? [...settled, ...results] : results;
  // A change that succeeded is no part of the reply, unless deleting was the whole request.
  const left = all.filter(
    ({ kind, status }) => status !== "sent" || (kind !== "deletion" && kind !== "recaption"),
  );
  const parts = left.some(({ kind }) => kind !== "deletion") ? left : [...all];
  return { id, status: statusOf(parts, incomplete), target, parts, notices };
}

function withKeys(actions: readonly Action[], prefix: string): Step[] {
  return actions.map((action, index) => ({ key: `${prefix}.${index}`, ...action }));
}

export const ABORTED: Notice = {
  code: "aborted",
  message: "The send was aborted before all of it was delivered.",
};
