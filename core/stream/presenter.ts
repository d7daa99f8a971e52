import type { Action } from "../plan/steps.js";
import type { Block } from "../contract/document.js";
import type { AnyPart } from "../plan/part-builder.js";
import type { Glimpse } from "./live-text.js";

/** How a growing text is shown before it is whole. */
export interface Presenter {
  /** Whether some of the text is in messages that the final text will take over. */
  readonly hasMessages: boolean;
  /** How many characters must arrive for another look to be worth its cost. */
  readonly worthwhile: number;
  /** Takes each stretch of the text as it leaves the unfinished end. */
  readonly onGlimpse?: (glimpse: Glimpse) => void;
  /** How long until a look could show something new. */
  delay(): number;
  /** Shows what there is. Gives the time after which to look again even if nothing has arrived. */
  look(): Promise<{ readonly afterMs: number; readonly kind: "wait" | "watch" } | undefined>;
  /** The calls that turn what is shown into these parts, after which it is no longer this presenter's. */
  conclude(parts: readonly AnyPart[]): Promise<Action[]>;
  /** Carries on in new messages, from the end of these blocks, which are the start of the text. */
  resumeAfter?(delivered: readonly Block[]): void;
}
