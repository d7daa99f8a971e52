import { createHash, randomUUID } from "node:crypto";
import type { Listener } from "./listener.js";
import type { Session } from "./session.js";

/** A notification holds under 8,000 bytes. */
const PIECE_CHARS = 7800;

/** Messages of any size between the processes that share a store, over LISTEN and NOTIFY. */
export class Broadcast {
  readonly #listener: Listener;
  readonly #secret: () => Promise<string>;
  readonly #origin = randomUUID();

  constructor(listener: Listener, secret: () => Promise<string>) {
    this.#listener = listener;
    this.#secret = secret;
  }

  /** Any role may listen on any channel, so the name is one that only those who can read the store know. */
  async channel(): Promise<string> {
    const digest = createHash("sha256")
      .update(`broadcast ${await this.#secret()}`)
      .digest("hex");
    return `replywire_${digest.slice(0, 32)}`;
  }

  /** Sends when the transaction commits. Its pieces then arrive together and in order. */
  async send(session: Session, channel: string, message: string): Promise<void> {
    const text = Buffer.from(message).toString("base64");
    const count = Math.ceil(text.length / PIECE_CHARS);
    const pieces = Array.from(
      { length: count },
      (_, index) =>
        `${this.#origin} ${count - index} ${text.slice(index * PIECE_CHARS, (index + 1) * PIECE_CHARS)}`,
    );
    await session.query("SELECT pg_notify($1, piece) FROM unnest($2::text[]) AS piece", [channel, pieces]);
  }

  /** Hears other processes from now on. `onGap` is called whenever messages may have been missed. */
  listen(onMessage: (message: string) => void, onGap: () => void): void {
    let text = "";
    const onPiece = (payload: string): void => {
      const [origin, remaining, piece] = payload.split(" ");
      if (origin === this.#origin) return;
      text += piece;
      if (remaining !== "1") return;
      const message = Buffer.from(text, "base64").toString();
      text = "";
      onMessage(message);
    };
    const onConnected = (): void => {
      text = "";
      onGap();
    };
    this.#listener.listen({ channel: () => this.channel(), onNotification: onPiece, onConnected });
  }
}
