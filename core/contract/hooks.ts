import { refusal } from "../delivery/delivery.js";
import type { Receipt } from "./receipt.js";
import type { Address } from "./target.js";
import type { Notice } from "./notice.js";
import { type CheckedPayload, checkPayload, type Payload } from "./payload.js";
import type { Source } from "./source.js";
import { messageOf } from "./send-error.js";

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

/** A reply that a hook stopped. Cancelling is a choice and loses nothing; throwing is a failure. */
export interface Stopped {
  readonly notices: readonly [Notice];
  readonly incomplete: boolean;
}

export async function runBeforeSend(
  hooks: readonly BeforeSend[],
  given: CheckedPayload,
  context: HookContext,
): Promise<CheckedPayload | Stopped> {
  let payload = given;
  try {
    for (const hook of hooks) {
      const result = await hook(payload, context);
      if (result === false)
        return {
          notices: [{ code: "hook-cancelled", message: "A hook cancelled the reply." }],
          incomplete: false,
        };
      if (result !== undefined)
        payload = typeof result === "string" ? { ...payload, text: result } : checkPayload(result);
    }
    return payload;
  } catch (error) {
    return refusal({ code: "hook-failed", message: `A hook stopped the reply: ${messageOf(error)}` });
  }
}
