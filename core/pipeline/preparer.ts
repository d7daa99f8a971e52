import { ABORTED, refusal } from "../delivery/delivery.js";
import type { Address } from "../contract/target.js";
import { untilAborted } from "../runtime/waiting.js";
import type { MediaResolver, Opened } from "../media/resolver.js";
import { type BeforeSend, runBeforeSend, type Stopped } from "../contract/hooks.js";
import { addNotice } from "../contract/notice.js";
import type { CheckedPayload } from "../contract/payload.js";
import { readText } from "../protocol/read-text.js";
import { oversize, type Reply, toReply } from "../protocol/reply.js";
import type { Source } from "../contract/source.js";
import type { Route } from "./route.js";

/** Reads a reply, leaving these images in the text. */
export type ReadReply = (failedImages?: ReadonlySet<string>) => Reply;

/** The steps between a payload and its plan: hooks, the size limit, reading, and opening attachments. */
export class Preparer {
  readonly media: MediaResolver;
  readonly maxReplyBytes: number;
  readonly #hooks: readonly BeforeSend[];

  constructor(media: MediaResolver, hooks: readonly BeforeSend[], maxReplyBytes: number) {
    this.media = media;
    this.#hooks = hooks;
    this.maxReplyBytes = maxReplyBytes;
  }

  get hasHooks(): boolean {
    return this.#hooks.length > 0;
  }

  /** Gives a promise only where there is something to wait for, which plain text has not. */
  prepare(
    route: Route,
    target: Address,
    payload: CheckedPayload,
    source: Source,
    opened: Opened,
    signal?: AbortSignal,
  ): Reply | Stopped | Promise<Reply | Stopped> {
    const open = (passed: CheckedPayload | Stopped): Reply | Stopped | Promise<Reply> =>
      "notices" in passed
        ? passed
        : this.open(route, (failed) => this.#read(route, target, passed, source, failed), opened, signal);
    if (!this.hasHooks) return open(this.#withinLimit(payload));
    return untilAborted(this.screen(payload, target, source), signal).then(open, () => refusal(ABORTED));
  }

  /** A payload as the hooks leave it, if they and the size limit let it pass. */
  async screen(given: CheckedPayload, target: Address, source: Source): Promise<CheckedPayload | Stopped> {
    const payload = this.#withinLimit(given);
    if ("notices" in payload || !this.hasHooks) return payload;
    const result = await runBeforeSend(this.#hooks, payload, { target, source });
    return "notices" in result ? result : this.#withinLimit(result);
  }

  #read(
    route: Route,
    target: Address,
    payload: CheckedPayload,
    source: Source,
    failedImages?: ReadonlySet<string>,
  ): Reply {
    const { markdownImages, verbatim, embeds } = route.reading;
    const reading = readText(payload.text, { source, markdownImages, verbatim, embeds, failedImages });
    const reply = toReply(payload, reading, target.currentMessageId);
    const replyTo = reply.replyTo ?? route.unaskedReplyTo(target);
    return replyTo === reply.replyTo ? reply : { ...reply, replyTo };
  }

  /** Opens a reply's attachments. On a channel that takes none they are left to the planner, unopened. */
  open(route: Route, read: ReadReply, opened: Opened, signal?: AbortSignal): Reply | Promise<Reply> {
    const reply = read();
    if (reply.media.length === 0 || !route.adapter.capabilities.media) return reply;

    return this.media.resolve(reply.media, reply.voice, opened, signal).then(({ files, lost }) => {
      const images = lost.filter(({ request }) => request.alt !== undefined);
      const others = lost.filter(({ request }) => request.alt === undefined).map(({ why }) => why);
      const notices = [...reply.notices];
      for (const { why } of images) addNotice(notices, why);
      // Read again only in this rare case, so that an image that failed shows its alt text where it stood.
      const { blocks } =
        images.length > 0 ? read(new Set(images.map(({ request }) => request.source))) : reply;
      return {
        ...reply,
        blocks,
        files,
        notices,
        lost: [...reply.lost, ...others],
        incomplete: reply.incomplete || images.length > 0,
      };
    });
  }

  #withinLimit(payload: CheckedPayload): CheckedPayload | Stopped {
    const notice = oversize(payload, this.maxReplyBytes);
    return notice ? refusal(notice) : payload;
  }
}

export function isStopped(result: Reply | Stopped): result is Stopped {
  return !("files" in result);
}
