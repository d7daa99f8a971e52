import { createCipheriv, createDecipheriv, createHmac, timingSafeEqual } from "node:crypto";
import type { ChannelContext, Clock } from "replywire";

/** What a signature opens. Its first word keeps one kind from passing as another. */
export type Subject =
  | readonly ["conversation", conversation: string, forgottenAt?: number]
  | readonly ["file", conversation: string, messageId: string, digest: string]
  | readonly ["canvas", ref: string, contents: string];

/** What a token is for. Forgetting the conversation changes that, and so ends every earlier token. */
export function readerOf(conversation: string, forgottenAt: number): Subject {
  return forgottenAt > 0 ? ["conversation", conversation, forgottenAt] : ["conversation", conversation];
}

/** The form of a signature: when it expires, a dot, and a MAC. It is safe anywhere in a URL. */
const SIGNATURE = String.raw`\d{1,16}\.[\w-]{43}`;

/** The form of a seal: a signature, and then what it holds, encrypted. */
export const SEAL = String.raw`${SIGNATURE}[\w-]*`;

const STARTS_SIGNED = new RegExp(`^${SIGNATURE}`);
const CIPHER = "aes-256-ctr";
const ZERO = new Uint8Array(16);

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
    if (!signature || !STARTS_SIGNED.test(signature)) return undefined;
    const expiresAt = Number.parseInt(signature);
    const given = Buffer.from(signature);
    const right = Buffer.from(this.sign(subject, expiresAt));
    const isGenuine = given.length === right.length && timingSafeEqual(given, right);
    return isGenuine && this.#clock.now() < expiresAt ? expiresAt : undefined;
  }

  /** A canvas document's signature, with some contents that only {@link unseal} can read. */
  seal(ref: string, contents: string, expiresAt: number): string {
    const signature = this.sign(["canvas", ref, contents], expiresAt);
    const cipher = createCipheriv(CIPHER, this.#keyOf(signature), ZERO);
    return signature + cipher.update(contents).toString("base64url");
  }

  /** A seal's contents, or nothing if it is not one for this document or has expired. */
  unseal(ref: string, seal: string): string | undefined {
    const [signature = ""] = STARTS_SIGNED.exec(seal) ?? [];
    const decipher = createDecipheriv(CIPHER, this.#keyOf(signature), ZERO);
    const contents = decipher.update(Buffer.from(seal.slice(signature.length), "base64url")).toString();
    return this.validUntil(["canvas", ref, contents], signature) ? contents : undefined;
  }

  /** The signature covers the contents, so no two contents share a key and the counter may start at zero. */
  #keyOf(signature: string): Buffer {
    return createHmac("sha256", this.#key).update(`seal:${signature}`).digest();
  }
}
