import type { Attachment, SendError, SendResult } from "replywire";
import { awaitShare, messageOf, type SlackFile, USUAL_SHARE_MS, type Watch } from "./await-share.js";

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
  for (const file of media) files.push(await upload(file, watch));
  const { id } = files[0]!;

  const form = { files: JSON.stringify(files), ...where };
  const ts = await api.call<{ files?: SlackFile[] }>("files.completeUploadExternal", { form, signal }).then(
    (answer) => messageOf(answer.files?.[0]),
    async (error: SendError) => {
      // Unlike a post, a share whose answer was lost can be looked up.
      const isInDoubt = error.kind === "uncertain" || error.maybeDelivered;
      const seen = isInDoubt && (await awaitShare(id, USUAL_SHARE_MS, watch));
      if (!seen || "why" in seen) throw error;
      return seen.ts;
    },
  );

  const seen = ts ? { ts } : await awaitShare(id, PATIENCE_MS, watch);
  if ("ts" in seen) return { messageIds: [seen.ts] };
  const message = `Slack accepted a file but was not seen to post it, so later text may stand above it. ${seen.why}`;
  return { messageIds: [], notices: [{ code: "share-unconfirmed", message }] };
}

async function upload(file: Attachment, { api, signal }: Watch): Promise<{ id: string; title: string }> {
  const { name, size, alt } = file;
  // Slack takes alt text for images only. Any other file shows it as its title.
  const isImage = file.mimeType.startsWith("image/");
  const form = { filename: name, length: size, alt_txt: (isImage && alt) || undefined };
  const { upload_url, file_id } = await api.call<{ upload_url: string; file_id: string }>(
    "files.getUploadURLExternal",
    { form, harmless: true, signal },
  );
  await api.upload(upload_url, file, signal);
  return { id: file_id, title: (!isImage && alt) || name };
}
