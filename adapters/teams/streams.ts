import QuickLRU from "quick-lru";
import { type CallContext, type Notice, SendError, type SendResult } from "replywire";
import { tolerate } from "replywire/http";
import type { Activity } from "./activity.js";
import { type Connector, conversationOf } from "./connector.js";
import { STREAM_REFUSED, STREAM_STOPPED } from "./errors.js";

interface Stream {
  readonly id: string;
  sequence: number;
  /** The answer so far, which each later text must extend. Absent while the stream shows only a status. */
  shown: Activity | undefined;
}

/** Teams takes 1 KB. */
const MAX_STATUS_LENGTH = 250;
const PLACEHOLDER: Activity = { type: "message", text: "…" };
const STATUS_LEFT: Notice = {
  code: "status-left",
  message: "No answer came to the call that showed a status, so that line may stay in the chat.",
};

/**
 * Teams' streamed messages. A conversation has at most one, which shows a status or the answer so far, and stays
 * open until a final message ends it.
 */
export class Streams {
  readonly #open = new QuickLRU<string, Stream>({ maxSize: 10_000 });
  readonly #connector: Connector;

  constructor(connector: Connector) {
    this.#connector = connector;
  }

  /** Teams shows a status only before the answer's first words. `null` deletes the message that shows it. */
  async setStatus(line: string | null, call: CallContext): Promise<SendResult | void> {
    const stream = this.#open.get(conversationOf(call));
    if (stream?.shown) return;
    if (line === null) return stream && this.discard(stream.id, call);
    const text = [...line].slice(0, MAX_STATUS_LENGTH).join("");
    try {
      await this.#update(stream, { type: "typing", text, textFormat: "plain" }, undefined, call);
    } catch (error) {
      if ((error as SendError).kind !== "uncertain") throw error;
      // Only the lost answer had the message's id, and a bot cannot list messages to find it.
      return { messageIds: [], notices: [STATUS_LEFT] };
    }
  }

  /** Shows the answer so far, in the place of any status. Gives the message's id. */
  grow(messageId: string | undefined, activity: Activity, call: CallContext): Promise<string> {
    const stream = this.#find(messageId, call);
    if (messageId !== undefined && !stream)
      throw new SendError("The streamed message is no longer open.", { kind: "unsupported" });
    return this.#update(stream, activity, activity, call);
  }

  /** Posts a message. It takes the place of a status, or else the answer would later grow above it. */
  async post(activity: Activity, call: CallContext): Promise<string | undefined> {
    const status = this.#find(undefined, call);
    if (!status) return this.#connector.post(activity, call);
    if (await this.#end(status.id, activity, call)) return status.id;
    await this.#connector.delete(status.id, call);
    return this.#connector.post(activity, call);
  }

  /** Ends a stream with this message. One that does not extend the streamed text, or comes too late, is an edit. */
  async finish(messageId: string, activity: Activity, call: CallContext): Promise<void> {
    const { shown = activity } = this.#find(messageId, call) ?? {};
    const last = activity.text?.startsWith(shown.text ?? "") ? activity : shown;
    const hasEnded = await this.#end(messageId, last, call);
    if (!hasEnded || last !== activity) await this.#connector.replace(messageId, activity, call);
  }

  /** Deletes a message. If it is an open stream it is ended first, or no other could start. */
  async discard(messageId: string, call: CallContext): Promise<void> {
    const stream = this.#find(messageId, call);
    if (stream) await this.#end(messageId, stream.shown ?? PLACEHOLDER, call).catch(tolerate(STREAM_STOPPED));
    await this.#connector.delete(messageId, call);
  }

  /** The open stream with this id, or with no id the one that shows only a status. */
  #find(messageId: string | undefined, call: CallContext): Stream | undefined {
    const stream = this.#open.get(conversationOf(call));
    return (messageId === undefined ? !stream?.shown : stream?.id === messageId) ? stream : undefined;
  }

  async #update(
    stream: Stream | undefined,
    activity: Activity,
    shown: Activity | undefined,
    call: CallContext,
  ): Promise<string> {
    const info = {
      streamId: stream?.id,
      streamType: shown ? "streaming" : "informative",
      streamSequence: stream ? ++stream.sequence : 1,
    };
    const posted = await this.#connector
      .post(streamed({ ...activity, type: "typing" }, info, call), call)
      // Each update holds all the text, so whether this one arrived does not matter to the next.
      .catch((error: SendError) =>
        stream && error.kind === "uncertain" ? undefined : asRefusedStream(error),
      );
    const id = stream?.id ?? posted;
    if (id === undefined) throw new SendError("Teams started no streamed message.", { kind: "unsupported" });
    this.#open.set(conversationOf(call), { id, sequence: info.streamSequence, shown });
    return id;
  }

  /** Says whether the stream was still open. */
  async #end(streamId: string, activity: Activity, call: CallContext): Promise<boolean> {
    const forget = (): unknown => this.#find(streamId, call) && this.#open.delete(conversationOf(call));
    try {
      await this.#connector.post(streamed(activity, { streamId, streamType: "final" }, call), call);
      forget();
      return true;
    } catch (error) {
      const { code, kind, refused } = error as SendError;
      const isOver = code === STREAM_REFUSED || refused === "message";
      // A final message with no answer may be showing, and must never be taken for a status and deleted.
      if (isOver || kind === "rejected" || kind === "uncertain") forget();
      if (isOver) return false;
      throw error;
    }
  }
}

/** Outside a personal chat, a stream must answer a message. */
function streamed(activity: Activity, info: object, { to, currentMessageId }: CallContext): object {
  return {
    ...activity,
    replyToId: isGroup(to) ? currentMessageId : undefined,
    entities: [...(activity.entities ?? []), { type: "streaminfo", ...info }],
  };
}

function isGroup(to: string): boolean {
  return to.startsWith("19:");
}

/** Throws where Teams is known to stream nothing, so that the core previews by edits. */
export function requireStreams({ to, currentMessageId }: CallContext): void {
  if (isGroup(to) && currentMessageId === undefined)
    throw new SendError("Outside a personal chat, Teams streams only in answer to a message.", {
      kind: "unsupported",
    });
}

/** A conversation that refuses streams may still take messages. If it does not, the next message will say so. */
function asRefusedStream(error: SendError): never {
  if (error.kind !== "rejected" || error.scope === "account" || error.code === STREAM_STOPPED) throw error;
  throw new SendError(error.message, { kind: "unsupported", code: error.code });
}
