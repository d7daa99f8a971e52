import { Refusal } from "../fake-platform.js";

/** A file of a request. */
export interface Upload {
  readonly field: string;
  readonly name: string;
  readonly type: string;
  readonly bytes: Buffer;
}

/** The fields of a message that the fake knows. */
export interface MessageBody {
  readonly content?: string;
  readonly nonce?: string | number;
  readonly enforce_nonce?: boolean;
  readonly flags?: number;
  readonly allowed_mentions?: {
    readonly parse?: readonly string[];
    readonly users?: readonly string[];
    readonly roles?: readonly string[];
  };
  readonly message_reference?: { readonly message_id: string; readonly fail_if_not_exists?: boolean };
  readonly attachments?: readonly {
    readonly id: number | string;
    readonly filename?: string;
    readonly description?: string;
    readonly duration_secs?: number;
    readonly waveform?: string;
  }[];
  readonly components?: readonly {
    readonly type: number;
    readonly components: readonly {
      readonly type: number;
      readonly style: number;
      readonly label: string;
      readonly custom_id?: string;
      readonly url?: string;
    }[];
  }[];
  readonly poll?: {
    readonly question: { readonly text: string };
    readonly answers: readonly { readonly poll_media: { readonly text: string } }[];
    readonly allow_multiselect?: boolean;
    readonly duration?: number;
  };
}

export const FLAGS = { noEmbeds: 4, silent: 4096, voice: 8192 };

/** Discord's answer to a call that it will not take. */
export function refusal(status: number, code: number, message: string): Refusal {
  return new Refusal(message, { status, body: { code, message } });
}

/** The answer for a field that breaks a rule. */
export function invalid(field: string, code: string, message: string): Refusal {
  const errors = { [field]: { _errors: [{ code, message }] } };
  return new Refusal(`${field}: ${message}`, {
    status: 400,
    body: { code: 50_035, message: "Invalid Form Body", errors },
  });
}

/** Throws for what Discord refuses in a message, new or edited. */
export function checkMessage(body: MessageBody, uploads: readonly Upload[], maxFileBytes: number): void {
  const { content = "", nonce = "", allowed_mentions: mentions, message_reference: reference, poll } = body;
  checkLength("content", content, 2000);
  checkLength("nonce", String(nonce), 25);
  for (const kind of ["users", "roles"] as const) {
    if (mentions?.parse?.includes(kind) && mentions[kind]?.length)
      throw invalid(
        "allowed_mentions",
        "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE",
        `${kind} is given twice.`,
      );
  }
  if (reference && !/^\d+$/.test(reference.message_id))
    throw invalid("message_reference", "NUMBER_TYPE_COERCE", "Value is not snowflake.");
  checkFiles(body, uploads, maxFileBytes);
  checkComponents(body);
  if (poll) {
    checkLength("poll", poll.question.text, 300, 1);
    checkLength("poll", poll.answers, 10, 1);
    for (const { poll_media } of poll.answers) checkLength("poll", poll_media.text, 55, 1);
    if ((poll.duration ?? 0) > 32 * 24)
      throw invalid("poll", "NUMBER_TYPE_MAX", "Must last 32 days or fewer.");
  }
}

function checkFiles(body: MessageBody, uploads: readonly Upload[], maxFileBytes: number): void {
  const { attachments = [], flags = 0 } = body;
  if (uploads.length > 10)
    throw refusal(400, 30_015, "Maximum number of attachments in a message reached (10)");
  if (uploads.some(({ bytes }) => bytes.length > maxFileBytes))
    throw refusal(413, 40_005, "Request entity too large");
  for (const { id, description = "" } of uploads.length > 0 ? attachments : []) {
    checkLength("attachments", description, 1024);
    if (!uploads.some(({ field }) => field === `files[${id}]`))
      throw invalid("attachments", "ATTACHMENT_NOT_FOUND", "Attachment data not found");
  }

  if (!(flags & FLAGS.voice)) return;
  if (body.content || body.poll || body.components?.length)
    throw refusal(400, 50_159, "Voice messages do not support additional content");
  if (uploads.length !== 1 || !uploads[0]!.type.startsWith("audio/"))
    throw refusal(400, 50_160, "Voice messages must have a single audio attachment");
  const { duration_secs: duration, waveform = "" } = attachments[0] ?? {};
  if (!duration || !waveform) throw refusal(400, 50_161, "Voice messages must have supporting metadata");
  checkLength("attachments", waveform, 400);
}

function checkComponents({ components: rows = [] }: MessageBody): void {
  const ids = new Set<string>();
  checkLength("components", rows, 5);
  for (const { type: rowType, components: buttons } of rows) {
    checkLength("components", buttons, 5, 1);
    for (const { type, style, label, custom_id: id, url } of buttons) {
      const isWhole =
        style === 5
          ? id === undefined && /^https?:\/\//i.test(url ?? "")
          : id !== undefined && url === undefined;
      if (rowType !== 1 || type !== 2 || !isWhole)
        throw invalid("components", "COMPONENT_INVALID", "Not a button in a row.");
      checkLength("components", label, 80, 1);
      checkLength("components", id ?? url!, id === undefined ? 512 : 100, 1);
      if (id === undefined) continue;
      if (ids.has(id))
        throw invalid(
          "components",
          "COMPONENT_CUSTOM_ID_DUPLICATED",
          "Component custom id cannot be duplicated",
        );
      ids.add(id);
    }
  }
}

/** Text is counted in code points. */
function checkLength(field: string, value: Iterable<unknown>, max: number, min = 0): void {
  const { length } = [...value];
  if (length > max) throw invalid(field, "BASE_TYPE_MAX_LENGTH", `Must be ${max} or fewer in length.`);
  if (length < min) throw invalid(field, "BASE_TYPE_REQUIRED", "This field is required");
}
