import { randomUUID } from "node:crypto";
import type { Clock } from "replywire";
import { type FakeAnswer, type FakeRequest, Refusal } from "./fake-platform.js";

const LIFE_SECONDS = 3599;

/** A fake's OAuth 2 token endpoint, with the tokens that it has given out. */
export class TokenIssuer {
  /** Every access token so far. Like the credentials, they must appear in no error or receipt. */
  readonly issued: string[] = [];
  readonly #expiries = new Map<string | undefined, number>();
  readonly #clock: Pick<Clock, "now">;

  constructor(clock: Pick<Clock, "now">) {
    this.#clock = clock;
  }

  /** Answers a request for a token, unless `faultIn` finds something wrong with its form. */
  grant({ body }: FakeRequest, faultIn: (form: Record<string, string>) => string | undefined): FakeAnswer {
    const fault = faultIn(Object.fromEntries(new URLSearchParams(body.toString())));
    if (fault)
      throw new Refusal(fault, { status: 400, body: { error: "invalid_grant", error_description: fault } });
    const token = `issued.${randomUUID()}`;
    this.issued.push(token);
    this.#expiries.set(`Bearer ${token}`, this.#clock.now() + LIFE_SECONDS * 1000);
    return { status: 200, body: { token_type: "Bearer", expires_in: LIFE_SECONDS, access_token: token } };
  }

  /** Whether a request bears a token that is still good. */
  accepts({ headers }: FakeRequest): boolean {
    return this.#clock.now() < (this.#expiries.get(headers.authorization) ?? -Infinity);
  }

  /** Ends every token so far, before its time. */
  revoke(): void {
    this.#expiries.clear();
  }
}
