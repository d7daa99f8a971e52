import type { FailureKind } from "replywire";

/** A failure to stage. `uncertain` delivers the message and loses the answer; `hang` never answers at all. */
export interface Failure {
  readonly kind: FailureKind | "hang";
  readonly retryAfterMs?: number;
}

/** Which calls a scripted outcome is for. */
export interface Cue<Call> {
  /** Default: any call that posts or changes a message. */
  readonly when?: (call: Call) => boolean;
  /** Lets this many matching calls pass first. */
  readonly after?: number;
  /** Default 1. */
  readonly times?: number;
}

/** Outcomes waiting for their calls. A call takes the first one whose cue it matches. */
export class Script<Call, Outcome> {
  readonly #entries: { outcome: Outcome; when: (call: Call) => boolean; after: number; times: number }[] = [];
  readonly #isDefault: (call: Call) => boolean;

  constructor(isDefault: (call: Call) => boolean) {
    this.#isDefault = isDefault;
  }

  add(outcome: Outcome, { when = this.#isDefault, after = 0, times = 1 }: Cue<Call>): void {
    this.#entries.push({ outcome, when, after, times });
  }

  take(call: Call): Outcome | undefined {
    const entry = this.#entries.find((next) => next.times > 0 && next.when(call) && next.after-- <= 0);
    if (entry) entry.times--;
    return entry?.outcome;
  }

  clear(): void {
    this.#entries.length = 0;
  }
}

/** The kinds of failure to which a platform has an answer. */
export type AnsweredKind = Exclude<Failure["kind"], "uncertain" | "hang">;
