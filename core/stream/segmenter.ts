import type { Notice } from "../contract/notice.js";
import { finishedEnds, type Fragment, innerCut } from "../markdown/partial/finished.js";
import { showable } from "../markdown/partial/unfinished.js";
import { Directives, type ReadOptions } from "../protocol/directives.js";
import { holdBackFor, mayStillOpen } from "../protocol/hold-back.js";
import { mediaLineAt, USUAL_NAME } from "../protocol/media-line.js";
import { stripOpening } from "../protocol/opening.js";
import { PERMISSIONS } from "../protocol/permissions.js";
import { cleanText, readBody } from "../protocol/read-text.js";
import { SILENCE } from "../protocol/silence.js";

/** A stretch of source taken off the front of a growing text. */
export interface Cutting {
  readonly fragment: Fragment;
  /** Whole finished blocks that end with the fragment. They start before it if it `continues`. */
  readonly finished: string | undefined;
}

/** Past this, even an unfinished block is taken off in fragments, so that no refresh reads all of it. */
const MAX_WINDOW = 2048;
const SECTION_EDGE = 150;
/** A CR may be half of a CRLF, and a high surrogate half of a character. */
const HALF = /[\r\ud800-\udbff]/;

/** A stop after a digit may be a decimal point or part of a time, and no URL ends before its host is whole. */
const STOP_IN_WORD = /(?:\d[.:]|\bhttps?:|(?:\/\/|\bwww\.)[\w-]+\.|\bwww\.)$/;
/** How much of a text's end tells whether its last word has ended. */
export const WORD_END = 80;
const ENDS_CLAUSE = /[.!?:…。！？：\p{Extended_Pictographic}]\ufe0f?["'”’)*_]*$/u;
/** Scripts without spaces can be cut anywhere. */
const WORD_CHARACTER = /[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\uff00-\uffef]/u;

/** Whether more text could still be part of a text's last word. */
export function endsInWord(text: string): boolean {
  const end = text.slice(-WORD_END);
  return WORD_CHARACTER.test(end.slice(-1)) && (!ENDS_CLAUSE.test(end) || STOP_IN_WORD.test(end));
}

/** How many characters at the start of a text are part of the word before it. */
export function restOfWord(text: string): number {
  let length = 0;
  while (WORD_CHARACTER.test(text.charAt(length))) length++;
  return length;
}

/** A text less its last word, unless that has plainly ended. */
export function withoutOpenWord(text: string): string {
  let end = text.length;
  if (endsInWord(text)) while (end > 0 && WORD_CHARACTER.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Cuts a growing text into blocks as they finish. It finds their edges and reads nothing inside them. */
export class Segmenter {
  readonly notices: Notice[] = [];
  readonly #options: ReadOptions;
  #arrived = "";
  #window = "";
  #reopened = 0;
  #continues = false;
  /** The start of the open block, already taken off in fragments. */
  #openStart = "";
  #isOpening: boolean;
  #isStart = true;

  constructor(options: ReadOptions) {
    this.#options = options;
    this.#isOpening = PERMISSIONS[options.source].assistant;
  }

  /** About how many characters the next refresh will have to parse. */
  get backlog(): number {
    return this.#window.length;
  }

  /** All that has not been taken off. */
  get unread(): string {
    return this.#window + this.#arrived;
  }

  push(text: string): void {
    this.#arrived += text;
  }

  /** Takes off what has finished since the last call. */
  cut(): Cutting[] {
    const cuttings: Cutting[] = [];
    if (!this.#admit(false)) return cuttings;
    const ends = finishedEnds(this.#window, this.#dialect());
    let taken = 0;
    // Where silence is asked for, only the last end is tried, as each try reads all the text before it.
    for (const end of this.#window.includes(SILENCE) ? ends.slice(-1) : ends) {
      if (this.#endsInSilence(end - taken)) break;
      cuttings.push(this.#take(end - taken, true));
      taken = end;
    }
    const inner = this.#window.length > MAX_WINDOW && innerCut(this.#window, this.#dialect());
    if (inner && !this.#endsInSilence(inner.at))
      cuttings.push(this.#take(inner.at, false, inner.reopen, inner.continues));
    return cuttings;
  }

  /** What may be shown of the rest. Call it after {@link cut}. */
  tail(): Fragment {
    const source = this.#isOpening ? "" : this.#showable(false);
    return { source, reopened: this.#reopened, continues: this.#continues };
  }

  /** The start of the open block that has left the window. */
  get openStart(): string {
    return this.#openStart;
  }

  /** All of the open block that may be shown. With `mayBeInWord`, that is less its last word. */
  unfinished(mayBeInWord: boolean): string {
    const window = mayBeInWord ? withoutOpenWord(this.#window) : this.#window;
    return this.#isOpening ? "" : this.#openStart + this.#showable(false, window).slice(this.#reopened);
  }

  /** Whether the text could end here: it is not in the middle of a sentence, a directive or any markup. */
  isAtRest(): boolean {
    if (!this.#admit(false)) return this.unread.trim() === "";
    const text = this.#window.trimEnd();
    if (text === "") return true;
    if (finishedEnds(`${text}\n\nx`, this.#dialect()).at(-1) !== text.length + 2) return false;
    const hasLineEnded = this.#window.includes("\n", text.length);
    const lineStart = text.lastIndexOf("\n") + 1;
    if (mediaLineAt(text, lineStart)) return hasLineEnded || USUAL_NAME.test(text.slice(-20));
    const ending = hasLineEnded ? "\n" : " ";
    return (
      (hasLineEnded || ENDS_CLAUSE.test(text.slice(-8))) &&
      this.#showable(false, text + ending).trimEnd() === text
    );
  }

  /** Takes off all the rest. What is pushed next starts a new reply. `isCutShort` mends a text that broke off. */
  end(isCutShort: boolean): Cutting {
    const isPastOpening = this.#admit(true);
    if (isCutShort) this.#window = isPastOpening ? this.#showable(true) : "";
    const cutting = this.#take(this.#window.length, true);
    this.#isOpening = PERMISSIONS[this.#options.source].assistant;
    return cutting;
  }

  /** Moves what has arrived into the window. Says whether the reply's opening is behind. */
  #admit(isEnd: boolean): boolean {
    const kept = !isEnd && HALF.test(this.#arrived.slice(-1)) ? 1 : 0;
    const ready = this.#arrived.slice(0, this.#arrived.length - kept);
    this.#arrived = this.#arrived.slice(ready.length);
    this.#window += cleanText(ready, this.#isStart);
    this.#isStart &&= ready === "";
    if (!this.#isOpening) return true;

    const { body, notices, unclosedAt } = stripOpening(this.#window, !isEnd);
    const isPast = !mayStillOpen(body);
    if (isPast || isEnd) {
      this.#window = body;
      this.#isOpening = false;
      this.notices.push(...notices);
    } else if (
      unclosedAt !== undefined &&
      this.#window.length > unclosedAt + MAX_WINDOW &&
      stripOpening(this.#window).unclosedAt !== undefined
    ) {
      // It will never be shown, so only enough of it is kept to see its closing tag arrive.
      this.#window = this.#window.slice(0, unclosedAt + SECTION_EDGE) + this.#window.slice(-SECTION_EDGE);
    }
    return isPast;
  }

  #take(length: number, isFinished: boolean, reopen = "", continues = false): Cutting {
    const fragment = {
      source: this.#window.slice(0, length),
      reopened: this.#reopened,
      continues: this.#continues,
    };
    const whole = this.#openStart + fragment.source.slice(this.#reopened);
    this.#openStart = isFinished ? "" : whole;
    this.#window = reopen + this.#window.slice(length);
    this.#reopened = reopen.length;
    this.#continues = continues;
    return { fragment, finished: isFinished ? whole : undefined };
  }

  /** Such a block is not finished: whether its last line is shown depends on whether more follows. */
  #endsInSilence(length: number): boolean {
    const source = this.#window.slice(0, length);
    return source.includes(SILENCE) && readBody(source, this.#options).silenced;
  }

  #showable(isOver: boolean, source = this.#window): string {
    return showable(source, this.#dialect(), holdBackFor(this.#options.source, isOver), isOver);
  }

  /** Directive rules that are used only to find the edges of blocks. */
  #dialect(): Directives {
    return new Directives(this.#window, { ...this.#options, isGrowing: true });
  }
}
