import { type FakeAnswer, Refusal } from "../fake-platform.js";

/** An error as the Bot API words it. */
export function botApiError(status: number, description: string, parameters?: object): FakeAnswer {
  return { status, body: { ok: false, error_code: status, description, parameters } };
}

export function refuse(status: number, description: string, parameters?: object): never {
  throw new Refusal(description, botApiError(status, description, parameters));
}

export function badRequest(reason: string, parameters?: object): never {
  refuse(400, `Bad Request: ${reason}`, parameters);
}
