import type { Action } from "../delivery/steps.js";
import type { AnyPart } from "../plan/typesetter.js";

/** How a growing text is shown before it is whole. */
export interface Presenter {
  /** Whether some of the text is in messages that the final text will take over. */
  readonly hasMessages: boolean;
  /** How many characters must arrive for another look to be worth its cost. */
  readonly worthwhile: number;
  /** How long until a look could show something new. */
  delay(): number;
  /** Shows what there is. Gives the time after which to look again even if nothing has arrived. */
  look(): Promise<{ readonly afterMs: number; readonly kind: "wait" | "watch" } | undefined>;
  /** Reads all the text so far as the end of a reply, or of one step of it. */
  finish(isCutShort: boolean): void;
  /** Delivers for good what can be, as other messages are about to follow it. */
  pause(): Promise<void>;
  /** The calls that turn what is shown into these parts. */
  conclude(parts: readonly AnyPart[]): Promise<Action[]>;
}
