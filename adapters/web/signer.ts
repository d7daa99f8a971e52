import { createHmac, timingSafeEqual } from "node:crypto";
import type { ChannelContext, Clock } from "replywire";

/** What a signature opens. Its first word keeps one kind from passing as another. */
export type Subject =
  | readonly ["conversation", conversation: string]
  | readonly ["file", conversation: string, messageId: string, digest: string]
  | readonly ["canvas", ref: string];

/** The form of a signature: when it expires, a dot, and a MAC. It is safe anywhere in a URL. */
export const SIGNATURE = String.raw`\d{1,16}\.[\w-]{43}`;

const WELL_FORMED = new RegExp(`^${SIGNATURE}$`);

/** Makes and checks expiring signatures, which hold on every worker that shares the store. */
export class Signer {
  readonly #key: string;
  readonly #clock: Clock;

  static async open({ name, journal, clock }: ChannelContext): Promise<Signer> {
    return new Signer(`${await journal.secret()}:${name}`, clock);
  }

  private constructor(key: string, clock: Clock) {
    this.#key = key;
    this.#clock = clock;
  }

  sign(subject: Subject, expiresAt: number): string {
    const whole = Math.min(Math.ceil(expiresAt), Number.MAX_SAFE_INTEGER);
    const mac = createHmac("sha256", this.#key).update(JSON.stringify([whole, ...subject]));
    return `${whole}.${mac.digest("base64url")}`;
  }

  /** When a signature expires, or nothing if it is not one for this subject or already has. */
  validUntil(subject: Subject, signature: string | null | undefined): number | undefined {
    if (!signature || !WELL_FORMED.test(signature)) return undefined;
    const expiresAt = Number.parseInt(signature);
    const given = Buffer.from(signature);
    const right = Buffer.from(this.sign(subject, expiresAt));
    const isGenuine = given.length === right.length && timingSafeEqual(given, right);
    return isGenuine && this.#clock.now() < expiresAt ? expiresAt : undefined;
  }
}
