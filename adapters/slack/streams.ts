import { type CallContext, type Clock, type DraftGrowth, SendError, type SendResult } from "replywire";
import { tolerate } from "replywire/http";
import type { SlackApi } from "./api.js";
import { doWithout } from "./errors.js";
import { defuse } from "./mentions.js";
import type { SlackExtras } from "./options.js";

/** An app may start this many streams in a minute, and stop as many. */
const PER_MINUTE = 20;
const MINUTE = 60_000;
/** Slack itself ends a stream after about five minutes. */
const LONGEST_STREAM_MS = 6 * MINUTE;
const ALREADY_ENDED = ["message_not_in_streaming_state", "stopped_by_user"];

/** Slack's native streams: messages that can only grow until they are stopped. What they refuse is shown by edits. */
export class Streams {
  /** Each stream holds a place until a minute after its end, so neither starts nor stops can pass their rate. */
  readonly #places = new Set<{ freeAt: number; stream?: string }>();
  readonly #api: SlackApi;
  readonly #clock: Clock;

  constructor(api: SlackApi, clock: Clock) {
    this.#api = api;
    this.#clock = clock;
  }

  async start(channel: string, growth: DraftGrowth, call: CallContext): Promise<SendResult> {
    const { recipientUserId, recipientTeamId }: SlackExtras = call.extras ?? {};
    if (!channel.startsWith("D") && !recipientUserId)
      throw noStream("Outside a DM, a stream needs its recipient.");
    const now = this.#clock.now();
    for (const place of this.#places) if (place.freeAt <= now) this.#places.delete(place);
    if (this.#places.size >= PER_MINUTE) throw noStream("Slack's rate for streams is spent.");

    const place = { freeAt: now + LONGEST_STREAM_MS + MINUTE, stream: "" };
    this.#places.add(place);
    const form = {
      channel,
      thread_ts: call.thread,
      recipient_user_id: recipientUserId,
      recipient_team_id: recipientTeamId,
      markdown_text: addedBy(growth),
    };
    const { ts } = await this.#api
      .call<{ ts?: string }>("chat.startStream", { form, signal: call.signal })
      .catch((error: SendError) => {
        place.freeAt = this.#clock.now() + MINUTE;
        // A post has a rate of its own, so the first text need not wait.
        throw error.kind === "rate-limited" ? noStream(error.message) : doWithout(error);
      });
    if (!ts) throw new SendError("Slack's answer named no message.", { kind: "uncertain" });
    place.stream = `${channel} ${ts}`;
    return { messageIds: [ts] };
  }

  async append(channel: string, growth: DraftGrowth, { signal }: CallContext): Promise<void> {
    const form = { channel, ts: growth.messageId, markdown_text: addedBy(growth) };
    await this.#api.call("chat.appendStream", { form, signal }).catch((error: SendError) => {
      throw doWithout(error);
    });
  }

  /** Slack refuses to edit a message until its stream has stopped. */
  async stop(channel: string, ts: string, { signal }: CallContext): Promise<void> {
    await this.#api
      .call("chat.stopStream", { form: { channel, ts }, signal })
      .catch(tolerate(...ALREADY_ENDED));
    for (const place of this.#places)
      if (place.stream === `${channel} ${ts}`) place.freeAt = this.#clock.now() + MINUTE;
  }
}

/** A mention may be split between two calls, so the new text is defused together with the old. */
function addedBy({ markdown, added }: DraftGrowth): string {
  return defuse(markdown).slice(defuse(markdown.slice(0, -added.length)).length);
}

function noStream(message: string): SendError {
  return new SendError(message, { kind: "unsupported" });
}
