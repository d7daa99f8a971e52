import type { Clock } from "../runtime/clock.js";
import { endsInWord, restOfWord, WORD_END } from "./segmenter.js";

/** How long a block or a file waits for the rest of a word. */
const WAIT_MS = 1000;
/** After a stop or an emoji the word has most likely ended, and only the model's very next token can say that it has not. */
const NEXT_TOKEN_MS = 50;
/** What goes on from there: `report.pdf`, or an emoji that is joined to another. */
const GOES_ON = /^(?:[\p{Ll}\p{Emoji_Modifier}]|\u200d|\ufe0f)/u;

/** Keeps a message from cutting a word in two: it waits for the text that ends the word, which then goes before it. */
export class WordGate {
  readonly #write: (text: string) => void;
  readonly #clock: Clock;
  readonly #waiting: ((mayBeInWord: boolean) => void)[] = [];
  /** The end of what has been written. */
  #end = "";
  #stopTimer: (() => void) | undefined;

  constructor(write: (text: string) => void, clock: Clock) {
    this.#write = write;
    this.#clock = clock;
  }

  write(text: string): void {
    if (this.#waiting.length === 0) return this.#pass(text);
    // A capital after a small letter starts a sentence, whose writer took the message for the gap.
    const hasEnded = endsInWord(this.#end)
      ? /\p{Ll}$/u.test(this.#end) && /^\p{Lu}/u.test(text)
      : !GOES_ON.test(text);
    const length = hasEnded ? 0 : restOfWord(text);
    this.#pass(text.slice(0, length));
    if (length === text.length) return;
    this.open();
    this.#pass(text.slice(length));
  }

  /** Calls `send` at the next end of a word. If none comes soon, `send` is told to leave the last word for later. */
  atWordEnd(send: (mayBeInWord: boolean) => void): void {
    if (this.#waiting.length === 0 && restOfWord(this.#end.slice(-1)) === 0) return send(false);
    this.#waiting.push(send);
    this.#stopTimer ??= this.#clock.after(NEXT_TOKEN_MS, () => {
      if (!endsInWord(this.#end)) return this.#release(false);
      this.#stopTimer = this.#clock.after(WAIT_MS - NEXT_TOKEN_MS, () => this.#release(true));
    });
  }

  /** Says that the word has ended. */
  open(): void {
    this.#end = "";
    this.#release(false);
  }

  /** Sends what is waiting now, and leaves an open word for later. */
  stopWaiting(): void {
    this.#release(endsInWord(this.#end));
  }

  #pass(text: string): void {
    if (text === "") return;
    this.#end = this.#end.length > 2 * WORD_END ? this.#end.slice(-WORD_END) + text : this.#end + text;
    this.#write(text);
  }

  #release(mayBeInWord: boolean): void {
    this.#stopTimer?.();
    this.#stopTimer = undefined;
    for (const send of this.#waiting.splice(0)) send(mayBeInWord);
  }
}
