import { addNotice } from "../contract/notice.js";
import { SendError } from "../contract/send-error.js";
import type { Planner } from "../plan/planner.js";
import type { Clock } from "../runtime/clock.js";
import { sleep } from "../runtime/waiting.js";
import type { AdapterClient, Call, Outcome } from "./adapter-client.js";
import { isBadCredentials } from "./credentials.js";
import { degrade } from "./degrade.js";
import {
  abandon,
  type Attempts,
  confirmGuesses,
  type Delivery,
  EXPIRED,
  FORGOTTEN,
  forgotten,
  type KeyedStep,
  LEFT_IN_PLACE,
  newAttempts,
  nextStep,
  pauseOf,
  replaceSteps,
  settle,
} from "./delivery.js";
import type { Observer } from "./observer.js";
import { decide, exhausted, MAY_SHOW_TWICE, policyAt, repeatOf, type RetryPolicy } from "./retry.js";
import type { Scheduler, SlotRequest } from "./scheduler.js";

/** How one run of a delivery is controlled. */
export interface RunOptions extends Pick<SlotRequest, "conversation" | "priority"> {
  /** Ends the run at its next wait, with the steps not yet done still pending. */
  readonly stop?: AbortSignal;
  /** Also gives up on a call in flight. */
  readonly abort?: AbortSignal;
  /** Present if the delivery is stored, and so can be left and taken up again. */
  readonly stored?: StoredRun;
}

/** What a store adds to a run. */
export interface StoredRun {
  /** The run ends where it would have to wait longer than this. */
  readonly maxWaitMs: number;
  readonly expiresAt: number;
  /** Its caller is waiting, so it tries credentials that have failed, and does not wait for them to work. */
  readonly isAwaited: boolean;
  /** Saves the progress, and the steps if they changed. The run goes on only once that is done. */
  checkpoint(stepsChanged: boolean): Promise<void>;
}

const SLOW_UPLOAD_MS = 500;
const CRASHED = new SendError("The sender stopped while a message was on its way.", { kind: "uncertain" });
const TOO_LATE = new SendError("A message got no answer, and it is too late to send it again safely.", {
  kind: "uncertain",
});

/** Takes a delivery through its steps: paces, calls, retries and degrades. Any store resumes through this. */
export class DeliveryRunner {
  readonly #client: AdapterClient;
  readonly #scheduler: Scheduler;
  readonly #planner: Planner;
  readonly #policy: RetryPolicy;
  readonly #clock: Clock;
  readonly #observer: Observer;
  /** The steps that have given a slot back because the store was slow. */
  readonly #stalled = new WeakSet<Attempts>();

  constructor(
    client: AdapterClient,
    scheduler: Scheduler,
    planner: Planner,
    policy: RetryPolicy,
    clock: Clock,
    observer: Observer,
  ) {
    this.#client = client;
    this.#scheduler = scheduler;
    this.#planner = planner;
    this.#policy = policy;
    this.#clock = clock;
    this.#observer = observer;
  }

  /** Resolves with nothing when the run ends, or with the time at which a long wait is over. */
  async run(delivery: Delivery, options: RunOptions): Promise<number | undefined> {
    const { target, progress } = delivery;
    const { stop, stored } = options;
    const { maxWaitMs = Infinity, expiresAt = Infinity } = stored ?? {};

    for (let index = nextStep(delivery); index >= 0 && !stop?.aborted; index = nextStep(delivery)) {
      const now = this.#clock.now();
      const heldUntil = this.#scheduler.heldUntil(target.to);
      const waitMs = Math.min(expiresAt, Math.max(progress.attempts?.notBefore ?? 0, heldUntil)) - now;
      let stepsChanged = false;

      if (progress.attempts?.inFlight) stepsChanged = this.#record(delivery, index, CRASHED);
      else if (forgotten.has(target)) abandon(delivery, FORGOTTEN);
      else if (now >= expiresAt) abandon(delivery, EXPIRED);
      else if (wouldLoseText(delivery, index)) this.#leaveInPlace(delivery, index);
      else if (heldUntil - now > this.#policy.waitForMs && heldUntil > now)
        abandon(
          delivery,
          exhausted(`The platform said to wait ${Math.ceil((heldUntil - now) / 1000)} s more.`),
        );
      else if (waitMs > maxWaitMs) return now + waitMs;
      else if (waitMs > 0) {
        await sleep(this.#clock, waitMs, stop);
        continue;
      } else {
        const attempt = (): Promise<Outcome | number | undefined> => this.#attempt(delivery, index, options);
        const waitsOutPause = stored?.isAwaited === false;
        const outcome = await (waitsOutPause ? this.#client.credentials.admit(attempt) : attempt());
        if (outcome === undefined) continue;
        if (waitsOutPause && this.#isPausing(outcome)) return this.#pause(delivery, stored);
        if (typeof outcome === "number") return Math.min(outcome, expiresAt);
        stepsChanged = this.#record(delivery, index, outcome);
      }
      if (stored) await stored.checkpoint(stepsChanged);
    }
    return undefined;
  }

  /** Makes the next call for a step once it may go. Gives a time if that is far off, and nothing to look again. */
  async #attempt(
    delivery: Delivery,
    index: number,
    options: RunOptions,
  ): Promise<Outcome | number | undefined> {
    const { target, progress } = delivery;
    const { conversation, priority, stored } = options;
    const step = delivery.steps[index] as Call & KeyedStep;
    const call = step.call === "send" && step.part.media.length > 0 ? "upload" : step.call;
    const request: SlotRequest = { to: target.to, conversation, call, priority };
    const postponedTo = stored && this.#scheduler.postpone(request, stored.maxWaitMs);
    if (postponedTo) return postponedTo;

    const { credentials } = this.#client;
    const failureBefore = credentials.failure;
    const slot = await this.#client.acquire(request, options.stop);
    if (!slot) return undefined;
    const now = this.#clock.now();
    const attempts = (progress.attempts ??= newAttempts(now));
    if (pauseOf(delivery)) {
      // A pause must not use up the time for which other failures are retried.
      if (!attempts.doubtful) attempts.firstAt = now;
      attempts.error = undefined;
    }
    if (slot instanceof SendError) {
      attempts.count++;
      return slot;
    }

    let isUsed = false;
    try {
      // Judged only now, since much may have changed during a long wait for the slot.
      if (stored && (now >= stored.expiresAt || (credentials.failure && !failureBefore && !stored.isAwaited)))
        return undefined;
      if (forgotten.has(target)) return undefined;
      const repeat = attempts.doubtful
        ? repeatOf(step, now - attempts.firstAt, policyAt(this.#policy, index, delivery.extras))
        : "safe";
      if (repeat === "never") return TOO_LATE;
      if (repeat === "chosen") addNotice(progress.notices, MAY_SHOW_TWICE);
      attempts.count++;
      attempts.inFlight = true;
      if (stored) await stored.checkpoint(false);
      // After a stall, all the workers' calls would leave together. Only once, or a slow store would let none go.
      if (stored && slot.staleAt && slot.staleAt < this.#clock.now() && !this.#stalled.has(attempts)) {
        this.#stalled.add(attempts);
        attempts.count--;
        attempts.inFlight = false;
        await stored.checkpoint(false);
        return undefined;
      }
      isUsed = true;
    } finally {
      if (!isUsed) slot.release();
    }

    const scope = { target, extras: delivery.extras, index, count: delivery.steps.length };
    const upload = step.part?.media[0];
    const stopShowing = upload && this.#client.showActivity(upload.kind, scope, step.key, SLOW_UPLOAD_MS);
    const outcome = await this.#client.call(step, scope, slot, options.abort);
    stopShowing?.();
    return outcome;
  }

  #isPausing(outcome: Outcome | number): boolean {
    if (typeof outcome === "number") return this.#client.credentials.failure !== undefined;
    return outcome instanceof SendError && isBadCredentials(outcome);
  }

  /** Leaves the delivery pending, with the reason, until the credentials are next tried. */
  async #pause({ progress }: Delivery, stored: StoredRun): Promise<number> {
    const { failure, probeAt } = this.#client.credentials;
    const now = this.#clock.now();
    const earlier = progress.attempts;
    if (failure && (earlier?.inFlight || earlier?.error?.message !== failure.message)) {
      progress.attempts = { ...(earlier ?? newAttempts(now)), inFlight: false, error: errorOf(failure) };
      await stored.checkpoint(false);
    }
    return Math.min(Math.max(probeAt, now), stored.expiresAt);
  }

  /** Writes an attempt's outcome into the progress. Says whether the steps changed. */
  #record(delivery: Delivery, index: number, outcome: Outcome): boolean {
    const { progress, target } = delivery;
    const step = delivery.steps[index]!;
    if (!(outcome instanceof SendError)) {
      confirmGuesses(delivery);
      for (const notice of outcome.notices ?? []) addNotice(progress.notices, notice);
      settle(delivery, index, "sent", step.call === "send" ? outcome.messageIds : [step.messageId]);
      return false;
    }

    const { kind, message } = outcome;
    const now = this.#clock.now();
    const attempts = progress.attempts!;
    attempts.inFlight = false;
    attempts.doubtful ||= kind === "uncertain";
    attempts.error = errorOf(outcome);
    const policy = policyAt(this.#policy, index, delivery.extras);
    const decision = decide(step, outcome, attempts, now, policy);

    if (decision.next === "retry") {
      attempts.notBefore = now + decision.inMs;
      if (outcome.maybeDelivered && repeatOf(step, attempts.notBefore - attempts.firstAt, policy) !== "safe")
        addNotice(progress.notices, MAY_SHOW_TWICE);
      this.#observer.retrying({ target, key: step.key, kind, inMs: decision.inMs });
    } else if (step.call === "delete" && step.optional) {
      if (kind !== "unsupported") addNotice(progress.notices, LEFT_IN_PLACE);
      replaceSteps(delivery, index, 1, []);
      return true;
    } else if (decision.next === "stop") abandon(delivery, decision.notice);
    else if (
      decision.next === "degrade" &&
      degrade(delivery, index, { ...outcome, message, ...decision }, this.#planner)
    )
      return true;
    else {
      progress.guesses = undefined;
      addNotice(progress.notices, { code: kind, message });
      settle(delivery, index, attempts.doubtful ? "uncertain" : "failed");
    }
    return false;
  }

  #leaveInPlace(delivery: Delivery, index: number): void {
    const { results, notices } = delivery.progress;
    const isInDoubt = results.slice(0, index).every(({ status }) => status !== "failed");
    if (isInDoubt) addNotice(notices, LEFT_IN_PLACE);
    settle(delivery, index, isInDoubt ? "uncertain" : "failed");
  }
}

/** Whether a step would delete a message whose text was to move to another, and is not known to have. */
function wouldLoseText({ steps, progress }: Delivery, index: number): boolean {
  return (
    steps[index]!.call === "delete" &&
    steps.some(
      ({ part }, earlier) =>
        earlier < index && part?.blocks.length && progress.results[earlier]!.status !== "sent",
    )
  );
}

function errorOf({ kind, scope, message }: SendError): Attempts["error"] {
  return { kind, scope, message };
}
