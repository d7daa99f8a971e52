import { type Clock, type SendError, sleep } from "replywire";
import type { SlackApi } from "./api.js";

/** A file as Slack describes it. `shares` is by visibility and then by conversation. */
export interface SlackFile {
  readonly shares?: Record<string, Record<string, readonly { readonly ts?: string }[]>>;
}

/** What uploading files and polling for their message need. */
export interface Watch {
  readonly api: SlackApi;
  readonly clock: Clock;
  readonly signal: AbortSignal;
}

/** How long Slack takes to post a usual file, at most. */
export const USUAL_SHARE_MS = 3000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

/** The message that shows a file. A new file has one at most. */
export function messageOf(file: SlackFile | undefined): string | undefined {
  return Object.values(file?.shares ?? {}).flatMap((shares) => Object.values(shares).flat())[0]?.ts;
}

/** Waits until a file has been posted, or says why that was not seen. It never throws, as that could resend it. */
export async function awaitShare(
  id: string,
  patienceMs: number,
  watch: Watch,
): Promise<{ ts: string } | { why: string }> {
  const { api, signal } = watch;
  let pauseMs = FIRST_PAUSE_MS;
  for (let leftMs = patienceMs; leftMs > 0 && !signal.aborted;) {
    await pause(Math.min(pauseMs, leftMs), watch);
    leftMs -= pauseMs;
    pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
    try {
      const request = { form: { file: id }, harmless: true, signal };
      const ts = messageOf((await api.call<{ file?: SlackFile }>("files.info", request)).file);
      if (ts) return { ts };
    } catch (error) {
      const { kind, code, message, retryAfterMs = 0 } = error as SendError;
      pauseMs = Math.max(pauseMs, retryAfterMs);
      if (kind !== "rejected" || code === "file_not_found") continue;
      // The app may not call `files.info`, so it can only wait as long as a share usually takes.
      await pause(USUAL_SHARE_MS, watch);
      return { why: message };
    }
  }
  return { why: `It had not after ${patienceMs / 1000} seconds.` };
}

/** A fake clock does not skip a timer of the kind "watch", and the platform needs real time to post the file. */
function pause(ms: number, { clock, signal }: Watch): Promise<void> {
  return sleep(clock, ms, signal, "watch");
}
