import { type Attachment, type Notice, SendError, type SendResult } from "replywire";
import { awaitShare, messageOf, type SlackFile, USUAL_SHARE_MS, type Watch } from "./await-share.js";
import { MAX_ALT_LENGTH } from "./capabilities.js";

/** Short of the engine's default timeout, which would report a share that Slack accepted as uncertain. */
const PATIENCE_MS = 20_000;

/** Sends files as one message. Slack posts it some time after it answers, and this resolves only then. */
export async function shareFiles(
  media: readonly Attachment[],
  where: { channel_id: string; thread_ts: string | undefined },
  watch: Watch,
): Promise<SendResult> {
  const { api, signal } = watch;
  const files = [];
  for (const file of media) files.push(await upload(file, watch).catch(beforeSharing));
  const { id } = files[0]!;
  const notices = media.flatMap(noteShortenedAlt);

  let ts: string | undefined;
  try {
    const answer = await api.call<{ files?: SlackFile[] }>(
      "files.completeUploadExternal",
      { files, ...where },
      signal,
    );
    ts = messageOf(answer.files?.[0]);
  } catch (error) {
    // Unlike a post, a share whose answer was lost can be looked up.
    const seen = isInDoubt(error) && (await awaitShare(id, USUAL_SHARE_MS, watch));
    if (!seen || "why" in seen) throw error;
    ts = seen.ts;
  }

  const seen = ts ? { ts } : await awaitShare(id, PATIENCE_MS, watch);
  if ("ts" in seen) return { messageIds: [seen.ts], notices };
  const message = `Slack accepted a file but was not seen to post it, so later text may stand above it. ${seen.why}`;
  return { messageIds: [], notices: [...notices, { code: "share-unconfirmed", message }] };
}

/** Nothing shows until files are shared, so whatever became of a call before that, a retry doubles nothing. */
export function beforeSharing(error: Error): never {
  throw isInDoubt(error) ? new SendError(error.message, { kind: "transient" }) : error;
}

async function upload(file: Attachment, { api, signal }: Watch): Promise<{ id: string; title: string }> {
  const { name, size, alt } = file;
  // Slack takes alt text for images only. Any other file shows it as its title.
  const isImage = file.mimeType.startsWith("image/");
  const description = alt?.slice(0, MAX_ALT_LENGTH).toWellFormed() || undefined;
  const { upload_url, file_id } = await api.call<{ upload_url: string; file_id: string }>(
    "files.getUploadURLExternal",
    { filename: name, length: size, alt_txt: isImage ? description : undefined },
    signal,
  );
  await api.upload(upload_url, file, signal);
  return { id: file_id, title: (!isImage && description) || name };
}

function isInDoubt(error: unknown): boolean {
  return error instanceof SendError && (error.kind === "uncertain" || error.maybeDelivered);
}

function noteShortenedAlt({ name, alt = "" }: Attachment): Notice[] {
  if (alt.length <= MAX_ALT_LENGTH) return [];
  const message = `The description of "${name}" was cut to Slack's ${MAX_ALT_LENGTH} characters.`;
  return [{ code: "alt-shortened", message }];
}
