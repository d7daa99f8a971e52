import { createHash } from "node:crypto";
import type { Button, MediaKind, Poll } from "replywire";

/** A file as a recipient got it. */
export interface ReceivedFile {
  readonly kind: MediaKind;
  readonly name: string;
  readonly size: number;
  /** The SHA-256 of the bytes, in hex. */
  readonly digest: string;
  readonly alt?: string;
  /** Where the platform was told to fetch it. A fake fetches nothing, so it then knows no size and no digest. */
  readonly url?: string;
}

/** A message as a recipient sees it now, whatever the platform. */
export interface ReceivedMessage {
  readonly id: string;
  readonly to: string;
  readonly thread?: string;
  readonly subject?: string;
  /** The visible text or caption, without markup. */
  readonly text: string;
  /** The same with its formatting, as safe HTML. Absent where there is no formatting to show. */
  readonly html?: string;
  readonly files: readonly ReceivedFile[];
  readonly replyTo?: string;
  readonly silent?: boolean;
  readonly linkPreview?: boolean;
  readonly buttons?: readonly (readonly Button[])[];
  readonly poll?: Poll;
  readonly reactions?: readonly string[];
}

/** Describes bytes that arrived. */
export function receivedFile(kind: MediaKind, name: string, bytes: Uint8Array, alt?: string): ReceivedFile {
  return { kind, name, size: bytes.length, digest: createHash("sha256").update(bytes).digest("hex"), alt };
}

/** Describes a file that arrived as a URL. */
export function linkedFile(kind: MediaKind, url: string, alt?: string): ReceivedFile {
  return { kind, name: new URL(url).pathname.split("/").at(-1)!, size: 0, digest: "", alt, url };
}

/** The messages of a mock or fake, in the order in which they were posted. */
export class ChatLog<Message extends ReceivedMessage = ReceivedMessage> {
  readonly #messages = new Map<string, Message>();

  /** Adds a message, or replaces the one with its id where it stands. */
  put(message: Message): void {
    this.#messages.set(`${message.to} ${message.id}`, message);
  }

  get(to: string, id: string): Message | undefined {
    return this.#messages.get(`${to} ${id}`);
  }

  /** Says whether there was such a message. */
  delete(to: string, id: string): boolean {
    return this.#messages.delete(`${to} ${id}`);
  }

  /** Those of one recipient, or of all. */
  list(to?: string | number): Message[] {
    return [...this.#messages.values()].filter((message) => to === undefined || message.to === String(to));
  }

  clear(): void {
    this.#messages.clear();
  }
}
