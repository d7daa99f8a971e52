import type { Planner } from "../plan/planner.js";
import { SendError } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import { addNotice } from "../contract/notice.js";
import type { Call, Caller, Outcome } from "./adapter-client.js";
import { degrade } from "./degrade.js";
import {
  abandon,
  type Attempts,
  type Delivery,
  nextStep,
  replaceSteps,
  settle,
  type Step,
} from "./delivery.js";
import type { Observer } from "./observer.js";
import type { Pacer } from "./pacer.js";
import { isRepeatable, retryDelay, type RetryPolicy } from "./retry.js";
import { sleep } from "../runtime/waiting.js";

/** How one run of a delivery is controlled. */
export interface Run {
  /** Ends the run at its next wait, with the steps not yet done still pending. */
  readonly stop?: AbortSignal;
  /** Also gives up on a call in flight. */
  readonly abort?: AbortSignal;
  /** The run ends where it would have to wait longer than this. */
  readonly maxWaitMs?: number;
  readonly expiresAt?: number;
  /** Saves the progress, and the steps if they changed. The run goes on only once that is done. */
  checkpoint?(stepsChanged: boolean): Promise<void>;
}

const SLOW_UPLOAD_MS = 500;
const MAX_PREVIEW_EDITS = 5;
const CRASHED = new SendError("The sender stopped while a message was on its way.", { kind: "uncertain" });
const TOO_LATE = new SendError("A message got no answer, and it is too late to send it again safely.", {
  kind: "uncertain",
});
const MAY_SHOW_TWICE = {
  code: "duplicate-possible",
  message: "A message that may have arrived was sent again, so a duplicate is possible.",
};
const EXPIRED = { code: "expired", message: "The reply grew too old before it could be delivered." };

/** Takes a delivery through its steps: paces, calls, retries and degrades. Any store resumes through this. */
export class Courier {
  readonly #caller: Caller;
  readonly #pacer: Pacer;
  readonly #planner: Planner;
  readonly #policy: RetryPolicy;
  readonly #clock: Clock;
  readonly #observer: Observer;

  constructor(
    caller: Caller,
    pacer: Pacer,
    planner: Planner,
    policy: RetryPolicy,
    clock: Clock,
    observer: Observer,
  ) {
    this.#caller = caller;
    this.#pacer = pacer;
    this.#planner = planner;
    this.#policy = policy;
    this.#clock = clock;
    this.#observer = observer;
  }

  /** Resolves with nothing when the run ends, or with the time at which a long wait is over. */
  async deliver(delivery: Delivery, run: Run): Promise<number | undefined> {
    const { target, progress, steps } = delivery;
    const { stop, maxWaitMs = Infinity, expiresAt = Infinity } = run;

    for (let index = nextStep(delivery); index >= 0 && !stop?.aborted; index = nextStep(delivery)) {
      const now = this.#clock.now();
      const heldMs = Math.max((progress.attempts?.notBefore ?? 0) - now, this.#pacer.heldFor(target.to));
      const waitMs = Math.min(expiresAt - now, heldMs);
      let stepsChanged = false;

      if (progress.attempts?.inFlight) stepsChanged = this.#record(delivery, index, CRASHED);
      else if (now >= expiresAt) abandon(delivery, EXPIRED);
      else if (waitMs > maxWaitMs) return now + waitMs;
      else if (waitMs > 0) {
        await sleep(this.#clock, waitMs, stop);
        continue;
      } else {
        const outcome = await this.#attempt(delivery, steps[index] as Call & Step, run);
        if (!outcome) break;
        stepsChanged = this.#record(delivery, index, outcome);
      }
      if (run.checkpoint) await run.checkpoint(stepsChanged);
    }
    return undefined;
  }

  /** Makes the next call for a step once pacing allows it. Gives nothing if the run was stopped first. */
  async #attempt({ target, progress }: Delivery, step: Call & Step, run: Run): Promise<Outcome | undefined> {
    const slot = this.#pacer.isPaced(target.to)
      ? await this.#pacer.take(target.to, step.call, run.stop)
      : undefined;
    if (run.stop?.aborted) return undefined;

    const now = this.#clock.now();
    const attempts = (progress.attempts ??= {
      count: 0,
      firstAt: now,
      inFlight: false,
      doubtful: false,
      notBefore: 0,
    });
    // Judged only now, since a long wait can outlast a platform's memory of the key.
    if (attempts.doubtful && !isRepeatable(step, now - attempts.firstAt, this.#policy)) {
      if (this.#policy.onUncertain !== "resend") return TOO_LATE;
      addNotice(progress.notices, MAY_SHOW_TWICE);
    }
    attempts.count++;
    attempts.inFlight = true;
    if (run.checkpoint) await run.checkpoint(false);

    const upload = step.part?.media[0];
    const stopShowing = upload && this.#caller.showActivity(upload.kind, target, step.key, SLOW_UPLOAD_MS);
    const outcome = await this.#caller.call(step, target, run.abort);
    stopShowing?.();
    if (slot) slot.at = this.#clock.now();
    return outcome;
  }

  /** Writes an attempt's outcome into the progress. Says whether the steps changed. */
  #record(delivery: Delivery, index: number, outcome: Outcome): boolean {
    const { progress, target } = delivery;
    const step = delivery.steps[index]!;
    const attempts = progress.attempts as Attempts;
    attempts.inFlight = false;

    if (!(outcome instanceof SendError)) {
      for (const notice of outcome.notices ?? []) addNotice(progress.notices, notice);
      settle(delivery, index, "sent", step.call === "send" ? outcome.messageIds : [step.messageId]);
      return false;
    }

    const { kind, message } = outcome;
    const now = this.#clock.now();
    attempts.doubtful ||= kind === "uncertain";
    // A preview must not hold a turn's text hostage: where only edits fail, the text goes as a new message.
    const mayGoAnew =
      delivery.isPiece && step.call === "edit" && (kind === "transient" || kind === "uncertain");
    if (mayGoAnew && attempts.count >= MAX_PREVIEW_EDITS) {
      return degrade(delivery, index, new SendError(message, { kind, refused: "message" }), this.#planner);
    }
    const inMs = retryDelay(
      step,
      outcome,
      attempts,
      now,
      mayGoAnew ? { ...this.#policy, retryForMs: Infinity } : this.#policy,
    );
    if (inMs !== undefined) {
      attempts.notBefore = now + inMs;
      if (outcome.maybeDelivered && !isRepeatable(step, now + inMs - attempts.firstAt, this.#policy)) {
        addNotice(progress.notices, MAY_SHOW_TWICE);
      }
      this.#observer.retrying({ target, key: step.key, kind, inMs });
      return false;
    }

    if (step.call === "delete" && step.optional) {
      replaceSteps(delivery, index, 1, []);
      return true;
    }
    if (kind === "unsupported" && degrade(delivery, index, outcome, this.#planner)) return true;
    // It may be this file alone that the platform keeps failing on, so the rest gets its own chance.
    if (kind === "transient" && !attempts.doubtful && step.part?.media.length) {
      return degrade(delivery, index, new SendError(message, { kind, refused: "file" }), this.#planner);
    }
    if (kind === "unsupported" || kind === "uncertain") {
      // The trouble is with this part alone, so the later ones still go.
      addNotice(progress.notices, { code: kind, message });
      settle(delivery, index, attempts.doubtful ? "uncertain" : "failed");
    } else if (kind === "rejected") abandon(delivery, { code: kind, message });
    else
      abandon(delivery, {
        code: "retries-exhausted",
        message: `Gave up after ${attempts.count} attempts. ${message}`,
      });
    return false;
  }
}
