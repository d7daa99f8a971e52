import type { Button, MediaKind } from "replywire";
import { type ReceivedFile, receivedFile, type ReceivedMessage } from "../chat-log.js";
import { clientView } from "./client-view.js";
import { FLAGS, type MessageBody, type Upload } from "./rules.js";

/** A message of the fake Discord. */
export interface DiscordMessage extends ReceivedMessage {
  /** As it was sent, markup and all. */
  readonly content: string;
  /** The mentions in it that notify someone, as written. */
  readonly pings: readonly string[];
}

/** The parts of a message that its body sets. An edit keeps whatever it leaves out, but new text needs its own allowed mentions. */
export function withBody(
  message: Pick<DiscordMessage, "id" | "to" | "files"> & Partial<DiscordMessage>,
  body: MessageBody,
): DiscordMessage {
  const content = (body.content ?? message.content ?? "").trim();
  const rows = body.components?.map(({ components }) =>
    components.map(({ label, url, custom_id }): Button =>
      url ? { label, url } : { label, value: custom_id! },
    ),
  );
  return {
    ...message,
    ...clientView(content),
    content,
    pings: body.content === undefined ? (message.pings ?? []) : pingsIn(content, body),
    buttons: rows ? (rows.length > 0 ? rows : undefined) : message.buttons,
    linkPreview:
      body.flags === undefined ? message.linkPreview : body.flags & FLAGS.noEmbeds ? false : undefined,
  };
}

/** A request's files as a client shows them. */
export function filesOf(
  { attachments = [], flags = 0 }: MessageBody,
  uploads: readonly Upload[],
): ReceivedFile[] {
  return uploads.map(({ field, name, type, bytes }) => {
    const { filename = name, description } = attachments.find(({ id }) => field === `files[${id}]`) ?? {};
    return receivedFile(flags & FLAGS.voice ? "voice" : kindOf(type), filename, bytes, description);
  });
}

function kindOf(type: string): MediaKind {
  if (type === "image/gif") return "animation";
  if (/^image\/(?:png|jpeg|webp|avif)$/.test(type)) return "image";
  return type.startsWith("video/") ? "video" : type.startsWith("audio/") ? "audio" : "document";
}

function pingsIn(content: string, { allowed_mentions: allowed }: MessageBody): string[] {
  return [...content.matchAll(/@everyone|@here|<@([!&]?)(\d+)>/g)].flatMap(([mention, sign, id]) => {
    const kind = id === undefined ? "everyone" : sign === "&" ? "roles" : "users";
    const isAllowed =
      !allowed || allowed.parse?.includes(kind) || (kind !== "everyone" && allowed[kind]?.includes(id!));
    return isAllowed ? mention : [];
  });
}
