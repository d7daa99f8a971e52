import type { Attachment, CallContext, MediaKind, Poll } from "replywire";
import type { MatrixText } from "./render.js";

/** The content of an `m.room.message`. */
export interface MessageContent extends MatrixText {
  readonly msgtype: string;
  readonly filename?: string;
  readonly [field: string]: unknown;
}

export const MESSAGE = "m.room.message";
/** Polls are not in the specification yet. These are the names that clients use. */
export const POLL = "org.matrix.msc3381.poll.start";
const POLL_TEXT = "org.matrix.msc1767.text";

/** Without this, older homeservers notify everyone of `@room`, and each person whose name is in the text. */
export const NO_MENTIONS = { "m.mentions": {} };

/** What an edit does not copy. The original keeps its relation, whatever an edit says. */
const REPLACED = new Set(["body", "format", "formatted_body", "m.relates_to"]);
const MAX_FALLBACK_LENGTH = 500;
const MSGTYPES: Readonly<Record<MediaKind, string>> = {
  image: "m.image",
  animation: "m.image",
  video: "m.video",
  audio: "m.audio",
  voice: "m.audio",
  document: "m.file",
};

/** By default, nobody is notified of an `m.notice`. */
export function textContent(text: MatrixText, silent: boolean | undefined): MessageContent {
  return { msgtype: silent ? "m.notice" : "m.text", ...text };
}

export function fileContent(file: Attachment, url: string, caption: MatrixText): MessageContent {
  const { kind, name, size, width, height, durationSeconds } = file;
  // An event that holds a fraction is refused.
  const [w, h, duration] = [width, height, durationSeconds && durationSeconds * 1000].map((measure) =>
    measure ? Math.round(measure) : undefined,
  );
  return {
    msgtype: MSGTYPES[kind],
    url,
    filename: name,
    ...captionOf(name, caption),
    info: { mimetype: file.mimeType.replace(/;.*/, ""), size, w, h, duration },
    ...(kind === "voice" && { "org.matrix.msc3245.voice": {}, "org.matrix.msc1767.audio": { duration } }),
  };
}

export function pollContent({ question, options, multiple }: Poll): object {
  return {
    [POLL]: {
      kind: "org.matrix.msc3381.poll.disclosed",
      max_selections: multiple ? options.length : 1,
      question: { [POLL_TEXT]: question },
      answers: options.map((option, index) => ({ id: String(index), [POLL_TEXT]: option })),
    },
    [POLL_TEXT]: [question, ...options.map((option, index) => `${index + 1}. ${option}`)].join("\n"),
  };
}

/** The `m.relates_to` that puts an event in its thread, and under the message that it answers. */
export function relationOf(replyTo: string | undefined, { thread }: CallContext): object | undefined {
  // A client that has no threads shows the event as an answer to the root.
  const answered = replyTo ?? thread;
  if (answered === undefined) return undefined;
  return {
    ...(thread && { rel_type: "m.thread", event_id: thread, is_falling_back: replyTo === undefined }),
    "m.in_reply_to": { event_id: answered },
  };
}

/** The event that gives a message other text. It replaces all the content, so a file is named again. */
export function editContent(eventId: string, original: MessageContent, text: MatrixText): object {
  const { url, filename = original.body } = original;
  const kept = Object.fromEntries(Object.entries(original).filter(([field]) => !REPLACED.has(field)));
  const edited = url === undefined ? text : { filename, ...captionOf(filename, text) };
  return {
    ...kept,
    // Only a client that has no edits shows this. In full it would halve the room for text.
    body: `* ${shortened(edited.body)}`,
    "m.new_content": { ...kept, ...edited, ...NO_MENTIONS },
    "m.relates_to": { rel_type: "m.replace", event_id: eventId },
  };
}

/** A file's `body` is a caption only if it differs from the file's name. */
function captionOf(name: string, caption: MatrixText): MatrixText {
  if (caption.body === "") return { body: name };
  return caption.body === name ? { ...caption, body: `${name} ` } : caption;
}

function shortened(text: string): string {
  if (text.length <= MAX_FALLBACK_LENGTH) return text;
  return `${text.slice(0, MAX_FALLBACK_LENGTH).replace(/\p{Surrogate}$/u, "")}…`;
}
