import { Refusal } from "../fake-platform.js";

/** Refuses a call as Slack does: with HTTP 200 and a code. */
export function refuse(error: string, detail?: string): never {
  const response_metadata = detail === undefined ? undefined : { messages: [`[ERROR] ${detail}`] };
  throw new Refusal(detail === undefined ? error : `${error}: ${detail}`, {
    status: 200,
    body: { ok: false, error, response_metadata },
  });
}
