import type { BeforeSend, HookContext } from "../contract/hooks.js";
import { type CheckedPayload, checkPayload } from "../contract/payload.js";
import { messageOf } from "../contract/send-error.js";
import { ABORTED } from "../delivery/delivery.js";
import { oversize, Stopped } from "../protocol/reply.js";
import { untilAborted } from "../runtime/waiting.js";

const CANCELLED = { code: "hook-cancelled", message: "A hook cancelled the reply." };

/** What every payload must pass before it is read: the size limit, and the `beforeSend` hooks. */
export class Screen {
  readonly maxReplyBytes: number;
  readonly #hooks: readonly BeforeSend[];

  constructor(hooks: readonly BeforeSend[], maxReplyBytes: number) {
    this.#hooks = hooks;
    this.maxReplyBytes = maxReplyBytes;
  }

  get hasHooks(): boolean {
    return this.#hooks.length > 0;
  }

  /** A payload as the hooks leave it, if they and the limit let it pass. It never rejects. */
  async pass(
    given: CheckedPayload,
    context: HookContext,
    signal?: AbortSignal,
  ): Promise<CheckedPayload | Stopped> {
    if (signal?.aborted) return new Stopped(ABORTED);
    const payload = this.#withinLimit(given);
    if (payload instanceof Stopped || !this.hasHooks) return payload;
    return untilAborted(this.#runHooks(payload, context), signal).catch(() => new Stopped(ABORTED));
  }

  async #runHooks(given: CheckedPayload, context: HookContext): Promise<CheckedPayload | Stopped> {
    let payload = given;
    try {
      for (const hook of this.#hooks) {
        const result = await hook(payload, context);
        if (result === false) return new Stopped(CANCELLED, false);
        if (result !== undefined)
          payload = typeof result === "string" ? { ...payload, text: result } : checkPayload(result);
      }
      return this.#withinLimit(payload);
    } catch (error) {
      return new Stopped({ code: "hook-failed", message: `A hook stopped the reply: ${messageOf(error)}` });
    }
  }

  #withinLimit(payload: CheckedPayload): CheckedPayload | Stopped {
    const notice = oversize(payload, this.maxReplyBytes);
    return notice ? new Stopped(notice) : payload;
  }
}
