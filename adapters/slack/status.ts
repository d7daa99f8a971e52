import { type CallContext, SendError } from "replywire";
import type { SlackApi } from "./api.js";
import { doWithout } from "./errors.js";
import { defuse } from "./mentions.js";

const MAX_LENGTH = 50;

/** Shows a line under a thread, or takes it away. `agents.sessions.setStatus` is newer, but takes no text. */
export async function setStatus(
  api: SlackApi,
  channel: string,
  text: string | null,
  { thread, signal }: CallContext,
): Promise<void> {
  const status = shortened(defuse(text ?? ""));
  // Without `loading_messages`, the thread itself shows words of Slack's choosing.
  const loading_messages = status ? JSON.stringify([status]) : undefined;
  const form = { channel_id: channel, thread_ts: thread, status, loading_messages };
  await api
    .call("assistant.threads.setStatus", { form, harmless: true, signal })
    .catch((error: SendError) => {
      // A wait would hold the whole conversation, and a status is not worth that.
      if (error.kind === "rate-limited") throw new SendError(error.message, { ...error, kind: "transient" });
      throw doWithout(error);
    });
}

function shortened(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  return `${text.slice(0, MAX_LENGTH - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
