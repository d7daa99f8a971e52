/** The body of a response that is written as things happen. It holds only what its reader has yet to take. */
export class Outlet {
  readonly body: ReadableStream<Uint8Array>;
  readonly #onEnd: () => void;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  // Kept here and not in the stream, whose own queue could only be let go by failing the response.
  #backlog: Uint8Array[] = [];
  #backlogBytes = 0;
  #isWanted = false;
  #isEnded = false;

  /** `onIdle` is called when the reader has taken everything and wants more. */
  constructor(onIdle: () => void, onEnd: () => void) {
    this.#onEnd = onEnd;
    this.body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => void (this.#controller = controller),
        pull: () => {
          this.#isWanted = this.#backlog.length === 0;
          if (this.#isWanted) onIdle();
          else this.#controller.enqueue(Buffer.concat(this.#takeBacklog()));
        },
        cancel: () => this.#release(),
      },
      { highWaterMark: 0 },
    );
  }

  get backlogBytes(): number {
    return this.#backlogBytes;
  }

  get isEnded(): boolean {
    return this.#isEnded;
  }

  write(chunk: Uint8Array): void {
    if (this.#isEnded) return;
    if (this.#isWanted) {
      this.#isWanted = false;
      this.#controller.enqueue(chunk);
    } else {
      this.#backlog.push(chunk);
      this.#backlogBytes += chunk.length;
    }
  }

  /** Ends the response without what is still unread, and with a last chunk if one is given. */
  end(last?: Uint8Array): void {
    if (!this.#isEnded && last) this.#controller.enqueue(last);
    if (!this.#isEnded) this.#controller.close();
    this.#release();
  }

  #release(): void {
    if (this.#isEnded) return;
    this.#isEnded = true;
    this.#takeBacklog();
    this.#onEnd();
  }

  #takeBacklog(): Uint8Array[] {
    this.#backlogBytes = 0;
    return this.#backlog.splice(0);
  }
}
