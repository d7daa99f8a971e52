import type { Payload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import type { Observer } from "../delivery/observer.js";
import type { PrepareOptions } from "../pipeline/channel-pipeline.js";
import type { Conversations } from "../pipeline/conversations.js";
import type { Dispatcher } from "../pipeline/dispatcher.js";
import { UsageError } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import type { StreamOptions } from "./options.js";
import type { TurnSettings } from "./turn-output.js";

/** One answer of an assistant, given piece by piece. Calls return at once and take effect in order. */
export interface Turn {
  /** Adds text to the answer. It may be cut anywhere. */
  write(delta: string): void;
  /** Delivers a finished piece as its own message, with its structured media. */
  block(payload: Payload): void;
  /** Delivers the media of a tool's result, and nothing else of it. Only a `trusted` tool may attach by `MEDIA:`. */
  tool(result: unknown, options?: { readonly trusted?: boolean }): void;
  /** Shows one passing line of plain text, until more is written, the turn ends, or `null` takes it away. */
  status(text: string | null): void;
  /** Ends the turn. A final payload corrects what was written, and adds only what has not been delivered. */
  end(finalPayload?: Payload): Promise<Receipt>;
}

/** What a turn needs of its engine. */
export interface TurnContext {
  readonly conversations: Conversations;
  readonly dispatcher: Dispatcher;
  readonly options: Required<StreamOptions>;
  readonly clock: Clock;
  readonly observer: Observer;
}

/** How one turn is opened. */
export interface OpenTurnOptions
  extends
    PrepareOptions,
    Pick<TurnSettings, "replyTo" | "silent" | "linkPreview" | "subject" | "extras" | "metadata"> {
  readonly key?: string;
  readonly priority?: "high" | "low";
}

export function checkDelta(delta: unknown): void {
  if (typeof delta !== "string")
    throw new UsageError(
      "turn.write takes a string. Give a stream to engine.send, and a payload to turn.block.",
    );
}
