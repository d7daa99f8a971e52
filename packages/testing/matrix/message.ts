import type { MediaKind, Poll } from "replywire";
import { type ReceivedMessage, receivedFile } from "../chat-log.js";
import { clientView } from "./client-view.js";

/** A message in a fake Matrix room. */
export interface MatrixMessage extends ReceivedMessage {
  /** The event's content, after any edits. */
  readonly content: Readonly<Record<string, unknown>>;
  /** Whom it notifies by name: user ids, and `@room`. */
  readonly pings: readonly string[];
}

/** The fields of an event's content that the fake reads. */
export interface Content {
  readonly [field: string]: unknown;
  readonly msgtype?: string;
  readonly body?: string;
  readonly format?: string;
  readonly formatted_body?: string;
  readonly url?: string;
  readonly filename?: string;
  readonly "m.mentions"?: { readonly room?: boolean; readonly user_ids?: readonly string[] };
  readonly "m.new_content"?: Content;
  readonly "m.relates_to"?: {
    readonly rel_type?: string;
    readonly event_id?: string;
    readonly key?: string;
    readonly is_falling_back?: boolean;
    readonly "m.in_reply_to"?: { readonly event_id: string };
  };
  readonly "org.matrix.msc3381.poll.start"?: {
    readonly question: PollText;
    readonly answers: readonly PollText[];
    readonly max_selections: number;
  };
}
type PollText = { readonly "org.matrix.msc1767.text": string };

const KINDS: Readonly<Record<string, MediaKind>> = {
  "m.image": "image",
  "m.video": "video",
  "m.audio": "audio",
  "m.file": "document",
};

/** What a client shows of some content, where `bytes` are those behind its `url`. */
export function shown(content: Content, bytes: Uint8Array | undefined): Omit<MatrixMessage, "id" | "to"> {
  const { msgtype = "", body = "", filename = body, format, formatted_body: formatted } = content;
  const kind = "org.matrix.msc3245.voice" in content ? "voice" : KINDS[msgtype];
  const isHtml = format === "org.matrix.custom.html" && formatted !== undefined;
  const view = isHtml ? clientView(formatted) : { text: body, html: undefined };
  return {
    ...(kind && body === filename ? { text: "", html: undefined } : view),
    files: kind && bytes ? [receivedFile(kind, filename, bytes)] : [],
    silent: msgtype === "m.notice" || undefined,
    poll: pollOf(content),
    pings: pingsOf(content),
    content,
  };
}

/** Where a new event is shown. */
export function placeOf({ "m.relates_to": relation }: Content): Pick<MatrixMessage, "thread" | "replyTo"> {
  return {
    thread: relation?.rel_type === "m.thread" ? relation.event_id : undefined,
    replyTo: relation?.is_falling_back ? undefined : relation?.["m.in_reply_to"]?.event_id,
  };
}

/** Content that does not say whom it mentions is searched, as older homeservers do. */
export function pingsOf({ "m.mentions": mentions, body = "" }: Content): string[] {
  if (!mentions) return body.match(/@room\b|@[\w.=-]+:[\w.-]*\w/g) ?? [];
  return [...(mentions.room ? ["@room"] : []), ...(mentions.user_ids ?? [])];
}

function pollOf({ "org.matrix.msc3381.poll.start": poll }: Content): Poll | undefined {
  return (
    poll && {
      question: poll.question["org.matrix.msc1767.text"],
      options: poll.answers.slice(0, 20).map((answer) => answer["org.matrix.msc1767.text"]),
      multiple: poll.max_selections > 1 || undefined,
    }
  );
}
