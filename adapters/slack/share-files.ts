import { type Attachment, type Clock, type Notice, SendError, type SendResult } from "replywire";
import { MAX_ALT_LENGTH } from "./capabilities.js";
import { codeOf } from "./classify-error.js";
import type { Connection } from "./connection.js";

/** A file as Slack describes it. `shares` is by visibility and then by conversation. */
interface SlackFile {
  readonly id: string;
  readonly shares?: Record<string, Record<string, readonly { readonly ts?: string }[]>>;
}

/** A file that Slack holds and nobody sees yet. */
export interface Upload {
  readonly id: string;
  readonly title: string;
}

const FIRST_LOOK_MS = 100;
const LONGEST_PAUSE_MS = 2000;
/** Short of the engine's default timeout, which would report a share that Slack accepted as uncertain. */
const PATIENCE_MS = 20_000;
/** Enough for a usual file, when the app may not look. */
const BLIND_WAIT_MS = 3000;

/** Uploads one file. */
export async function upload(api: Connection, file: Attachment, signal: AbortSignal): Promise<Upload> {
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

/** Nothing shows until files are shared, so whatever became of a call before that, a retry doubles nothing. */
export function beforeSharing(error: unknown): never {
  const isInDoubt = error instanceof SendError && (error.kind === "uncertain" || error.maybeDelivered);
  throw isInDoubt ? new SendError(error.message, { kind: "transient" }) : error;
}

/** Shares uploads as one message. Slack posts it some time after it answers, and this resolves only then. */
export async function share(
  api: Connection,
  params: { files: readonly Upload[]; channel_id: string; thread_ts: string | undefined },
  clock: Clock,
  signal: AbortSignal,
): Promise<SendResult> {
  const { files } = await api.call<{ files?: SlackFile[] }>("files.completeUploadExternal", params, signal);
  const pause = (ms: number): Promise<void> => wait(clock, ms, signal);

  // The files are on their way now. No failure may be thrown from here on, or they would be sent again.
  let ts = messageOf(files?.[0]);
  for (let waited = 0, ms = FIRST_LOOK_MS; !ts && waited + ms <= PATIENCE_MS && !signal.aborted;) {
    await pause(ms);
    waited += ms;
    ms = Math.min(ms * 2, LONGEST_PAUSE_MS);
    try {
      ts = messageOf(
        (await api.call<{ file?: SlackFile }>("files.info", { file: params.files[0]!.id }, signal)).file,
      );
    } catch (error) {
      const { kind, message, retryAfterMs = 0 } = error as SendError;
      ms = Math.max(ms, Math.min(retryAfterMs, PATIENCE_MS - waited));
      if (kind !== "rejected" || codeOf(error) === "file_not_found") continue;
      await pause(BLIND_WAIT_MS);
      return unconfirmed(message);
    }
  }
  return ts ? { messageIds: [ts] } : unconfirmed(`It had not after ${PATIENCE_MS / 1000} seconds.`);
}

/** Says which descriptions were longer than Slack takes. */
export function shortenedAlts(files: readonly Attachment[]): Notice[] {
  return files
    .filter(({ alt = "" }) => alt.length > MAX_ALT_LENGTH)
    .map(({ name }) => ({
      code: "alt-shortened",
      message: `The description of "${name}" was cut to Slack's ${MAX_ALT_LENGTH} characters.`,
    }));
}

/** A new file has one share at most. */
function messageOf(file: SlackFile | undefined): string | undefined {
  return Object.values(file?.shares ?? {}).flatMap((shares) => Object.values(shares).flat())[0]?.ts;
}

function unconfirmed(why: string): SendResult {
  const message = `Slack accepted a file but was not seen to post it, so later text may stand above it. ${why}`;
  return { messageIds: [], notices: [{ code: "share-unconfirmed", message }] };
}

function wait(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const end = (): void => {
      cancel();
      signal.removeEventListener("abort", end);
      resolve();
    };
    // A test clock must not skip this: it is Slack's time that has to pass.
    const cancel = clock.after(ms, end, "watch");
    signal.addEventListener("abort", end);
  });
}
