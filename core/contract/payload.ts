import * as v from "valibot";
import { check, fields, UsageError } from "../runtime/check.js";

/** A file to attach, by `source` (a public URL or a local path) or as `data`. */
export interface AttachmentInput {
  readonly source?: string;
  readonly data?: Uint8Array;
  /** The name that the recipient sees. Default: the last part of `source`. */
  readonly name?: string;
  /** `"document"` sends the file as it is, with no recompression. */
  readonly as?: "document";
}

/** A button that sends `value` back to the bot, or opens `url`. */
export type Button =
  | { readonly label: string; readonly value: string; readonly url?: undefined }
  | { readonly label: string; readonly url: string; readonly value?: undefined };

/** A poll. With `multiple`, people may pick several options. */
export interface Poll {
  readonly question: string;
  readonly options: readonly string[];
  readonly multiple?: boolean;
}

/** A reply with more to it than text. */
export interface StructuredPayload {
  /** Markdown, with the directives of the output protocol. */
  readonly text?: string | null;
  /** Another name for `text`. */
  readonly message?: string | null;
  readonly mediaUrl?: string | null;
  readonly mediaUrls?: readonly (string | null | undefined)[] | null;
  readonly attachments?: readonly AttachmentInput[];
  /** The id of the message to answer. It beats any reply tag in the text. */
  readonly replyTo?: string | number | null;
  /** Sends audio as a voice note. */
  readonly voice?: boolean;
  /** Delivers without a notification. */
  readonly silent?: boolean;
  /** Turns link previews on or off. Default: as the platform does. */
  readonly linkPreview?: boolean;
  /** Rows of buttons, shown under the last part. */
  readonly buttons?: readonly (readonly Button[])[];
  readonly poll?: Poll;
  /** One line. A channel that has no subjects shows it as a bold first line. */
  readonly subject?: string;
  /** The channel's own data, such as a template or a list of copies, which the channel checks. */
  readonly extras?: Extras;
  /** Up to 2 kB of the host's own data, which comes back on the receipt and reaches no platform. */
  readonly metadata?: Metadata;
}

/** A channel's own data for one reply. It must survive a trip through JSON. */
export type Extras = Readonly<Record<string, unknown>>;

/** The host's own data about one reply. It must survive a trip through JSON. */
export type Metadata = Readonly<Record<string, unknown>>;

/** One complete reply. */
export type Payload = string | StructuredPayload;

const words = v.pipe(v.string(), v.regex(/\S/, "must not be blank"));

const ID_ADVICE = "expected an id: a whole number, or one line of up to 512 characters";

/** Platforms number their messages and chats, so a number is taken as well as a string. */
export const identifier: v.GenericSchema<string | number, string> = v.pipe(
  v.union(
    [
      v.pipe(v.string(), v.regex(/^(?=\s*\S)\P{Cc}{1,512}$/u, ID_ADVICE)),
      v.pipe(v.number(), v.safeInteger(ID_ADVICE)),
    ],
    ID_ADVICE,
  ),
  v.transform(String),
);

export const attachmentSchema = v.pipe(
  fields({
    source: v.optional(v.string()),
    data: v.optional(v.instance(Uint8Array)),
    name: v.optional(v.string()),
    as: v.optional(v.literal("document")),
  }),
  v.check(
    ({ source, data }) => (source === undefined) !== (data === undefined),
    "give either source or data",
  ),
);

const button = v.pipe(
  fields({
    label: words,
    value: v.optional(v.pipe(v.string(), v.nonEmpty("must not be empty"))),
    url: v.optional(words),
  }),
  v.check(({ value, url }) => (value === undefined) !== (url === undefined), "give either value or url"),
);

/** An object as it would come back from a store, so that it is the same with one and without. */
function jsonObject(maxBytes: number): v.GenericSchema<Readonly<Record<string, unknown>>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(
      (value) => typeof value === "object" && value !== null && !Array.isArray(value),
      "expected an object",
    ),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        const json = JSON.stringify(dataset.value);
        if (Buffer.byteLength(json) <= maxBytes) return JSON.parse(json) as Record<string, unknown>;
        addIssue({ message: `is over the limit of ${maxBytes} bytes as JSON` });
      } catch {
        addIssue({ message: "cannot be written as JSON" });
      }
      return NEVER;
    }),
  );
}

/** The fields of a structured payload. */
export const payloadFields = {
  text: v.nullish(v.string()),
  message: v.nullish(v.string()),
  mediaUrl: v.nullish(v.string()),
  mediaUrls: v.nullish(v.array(v.nullish(v.string()))),
  attachments: v.optional(v.array(attachmentSchema)),
  replyTo: v.nullish(identifier),
  voice: v.optional(v.boolean()),
  silent: v.optional(v.boolean()),
  linkPreview: v.optional(v.boolean()),
  buttons: v.optional(v.array(v.array(button, "expected a row: an array of buttons"))),
  subject: v.optional(
    v.pipe(v.string(), v.regex(/^(?=\s*\S)\P{Cc}{1,500}$/u, "expected one line of up to 500 characters")),
  ),
  extras: v.optional(jsonObject(100_000)),
  metadata: v.optional(jsonObject(2048)),
  poll: v.optional(
    fields({
      question: words,
      options: v.pipe(v.array(words), v.nonEmpty("give at least one option")),
      multiple: v.optional(v.boolean()),
    }),
  ),
};

const structured = fields(payloadFields);

/** A payload that has been checked and copied, with its text under one name. */
export interface CheckedPayload extends Omit<StructuredPayload, "text" | "message"> {
  readonly text: string;
}

export function checkPayload(payload: Payload): CheckedPayload {
  if (typeof payload === "string") return { text: payload };
  if (Object.prototype.toString.call(payload) !== "[object Object]") {
    const cure = payload instanceof Promise ? " Await it first." : "";
    throw new UsageError(`A reply must be a string or an object such as { text, mediaUrl }.${cure}`);
  }
  const { text, message, ...rest } = check(structured, payload, "Invalid reply") as StructuredPayload;
  if (text && message && text !== message) {
    throw new UsageError('Invalid reply: "message" is another name for "text", so give only one of them.');
  }
  return { ...rest, text: text || message || "" };
}

/** The media and text of a tool's result. The rest is the tool's own data, which may have any shape. */
export function checkToolResult(result: unknown): CheckedPayload {
  if (typeof result !== "object" || result === null)
    return { text: typeof result === "string" ? result : "" };
  const { text, message, mediaUrl, mediaUrls, attachments, voice, silent } = result as Record<
    string,
    unknown
  >;
  const written = [text, message].find((value) => typeof value === "string");
  const flags = { voice: voice === true || undefined, silent: silent === true || undefined };
  const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const urls = [mediaUrl, ...listed(mediaUrls)].filter((url) => typeof url === "string");
  // Bytes are plainly a file, whatever else describes them. Any other shape is a mail's or a ticket's own list.
  const files = listed(attachments).flatMap((item) => {
    const { data, name, as } = (item ?? {}) as AttachmentInput;
    return [item, { data, name, as }].find((form) => v.is(attachmentSchema, form)) ?? [];
  });
  return checkPayload({ text: written, mediaUrls: urls, attachments: files, ...flags } as StructuredPayload);
}
