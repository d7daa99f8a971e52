import type { CheckedPayload, Payload } from "./payload.js";
import type { Receipt } from "./receipt.js";
import type { Source } from "./source.js";
import type { Address } from "./target.js";

/** What a hook knows besides the payload. */
export interface HookContext {
  readonly target: Address;
  /** `block` for each finished block of a stream. */
  readonly source: Source;
}

/**
 * Sees a reply before it is read. It gives a string to replace the text, an object to replace the payload,
 * `false` to cancel, or nothing to change nothing. If it throws, the reply is not sent.
 */
export type BeforeSend = (payload: CheckedPayload, context: HookContext) => HookResult | Promise<HookResult>;
type HookResult = Payload | false | undefined | void;

/** Sees each receipt. If it throws, that is logged and changes nothing. */
export type AfterSend = (receipt: Receipt) => unknown;

/** Code to run around each reply. Several run in order, each on the result of the last. */
export interface Hooks {
  readonly beforeSend?: BeforeSend | readonly BeforeSend[];
  readonly afterSend?: AfterSend | readonly AfterSend[];
}
