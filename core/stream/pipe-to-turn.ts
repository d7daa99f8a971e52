import type { Notice } from "../contract/notice.js";
import { type CheckedPayload, checkPayload, type Payload } from "../contract/payload.js";
import { messageOf } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import { Watchdog } from "../runtime/watchdog.js";
import type { ModelEvent } from "./model-event.js";
import type { OpenTurn } from "./open-turn.js";
import { EventReader } from "./readers/event-reader.js";
import type { ReaderEvent } from "./readers/reader.js";
import type { OpenStream } from "./reply-stream.js";
import type { Turn } from "./turn.js";

/** Sees each event of a stream, after the turn has. If it gives a promise, the stream waits for that. */
export type OnEvent = (event: ModelEvent, turn: Turn) => unknown;

/** An item of a stream that acts on its turn, in its place among the others. What it gives is the final payload. */
export type TurnCall = (turn: Omit<Turn, "end">) => Payload | undefined | void;

/** How a stream is written into its turns. */
export interface PipeOptions {
  /** What the reply has besides its text. */
  readonly payload: CheckedPayload | undefined;
  readonly onEvent: OnEvent | undefined;
  readonly stallMs: number;
  readonly clock: Clock;
}

const ENDINGS = {
  length: {
    code: "model-truncated",
    message: "The model reached its token limit, so the reply is unfinished.",
  },
  filter: {
    code: "model-filtered",
    message: "A content filter stopped the model, so the reply is unfinished.",
  },
  stop: undefined,
};
const UNRECOGNIZED = {
  code: "stream-unrecognized",
  message: "The stream gave no text and no event of a known SDK. It may have been read before.",
};
const UNHANDLED = {
  code: "approval-unhandled",
  message: "The model asks for approval of a tool call, and nobody was asked. Give send an onEvent.",
};

/** Writes a stream into each of some turns, and ends them. If it throws or stalls, they end with what they have. */
export function pipeToTurns(stream: OpenStream, turns: readonly OpenTurn[], options: PipeOptions): void {
  void new Pipe(stream, turns, options).run();
}

class Pipe {
  readonly #stream: OpenStream;
  readonly #turns: readonly OpenTurn[];
  readonly #options: PipeOptions;
  readonly #reader = new EventReader();
  #open: number;
  #isDone = false;
  /** A call to the model has started and not finished. */
  #isInCall = false;
  #hasOutput = false;
  #isInDoubt = false;
  #hasText = false;
  /** What the stream last said its whole answer was. */
  #whole: string | undefined;
  #ending: Notice | undefined;
  #payload: CheckedPayload | undefined;

  constructor(stream: OpenStream, turns: readonly OpenTurn[], options: PipeOptions) {
    this.#stream = stream;
    this.#turns = turns;
    this.#options = options;
    this.#open = turns.length;
    this.#payload = options.payload;
  }

  async run(): Promise<void> {
    const { stallMs, clock } = this.#options;
    const stalled = {
      code: "stream-stalled",
      message: `The stream was silent for ${stallMs} ms, so the reply is unfinished.`,
    };
    const stall = new Watchdog(clock, stallMs, () => this.#cut(stalled));
    for (const turn of this.#turns) {
      turn.whenOver(() => {
        if (--this.#open > 0) return;
        stall.stop();
        if (!this.#isDone) this.#stream.cancel();
      });
    }
    try {
      while (this.#open > 0 && !this.#isDone) {
        stall.touch();
        const { done, value } = await this.#stream.next();
        this.#isDone = done === true;
        for (const turn of this.#turns) turn.touch();
        for (const event of done ? this.#reader.end() : this.#reader.read(value)) {
          const told =
            this.#open > 0 && this.#take(event) && this.#options.onEvent && this.#tell(event as ModelEvent);
          if (told) await told;
        }
        if (!done && typeof value === "function") this.#call(value as TurnCall);
      }
      if (this.#open > 0) await this.#end();
    } catch (error) {
      // Some SDKs throw as well when the model was cut off, and the reason that they gave first is the better one.
      this.#cut(this.#ending ?? failure(messageOf(error)));
    }
  }

  #call(call: TurnCall): void {
    for (const turn of this.#turns) {
      const final = turn.isOver ? undefined : call(turn);
      this.#hasOutput ||= turn.hasContent || final !== undefined;
      if (final !== undefined) this.#payload = { ...this.#payload, ...checkPayload(final) };
    }
  }

  /** Does what an event means for the answer. Says whether it is one for the host. */
  #take(event: ReaderEvent): boolean | undefined {
    if (event.type === "error") throw event.error;
    if (event.type === "whole") return void (this.#whole = event.text);
    this.#hasText ||= event.type === "text";
    if (event.type === "doubt") this.#isInDoubt = true;
    if (event.type === "start" || event.type === "finish") this.#isInCall = event.type === "start";
    if (event.type === "finish") this.#ending = ENDINGS[event.reason];
    this.#hasOutput ||= event.type !== "start" && event.type !== "step" && event.type !== "break";
    for (const turn of this.#turns) {
      if (turn.isOver) continue;
      if (event.type === "approval" && !this.#options.onEvent) turn.note(UNHANDLED);
      turn.apply(event);
    }
    return event.type !== "start" && event.type !== "break" && event.type !== "doubt";
  }

  async #tell(event: ModelEvent): Promise<void> {
    for (const turn of this.#turns) {
      try {
        if (!turn.isOver) await this.#options.onEvent!(event, turn);
      } catch (error) {
        turn.note({
          code: "hook-failed",
          message: `onEvent threw, and the answer went on: ${messageOf(error)}`,
        });
      }
    }
  }

  async #end(): Promise<void> {
    const { hasKnown, hasUnknown } = this.#reader;
    if (this.#whole && !this.#hasText) this.#take({ type: "text", text: this.#whole });
    if (!hasKnown || (hasUnknown && !this.#hasOutput)) return this.#cut(UNRECOGNIZED);
    if (this.#isInCall) return this.#cut(failure("it stopped before its last event"));
    if (this.#ending) return this.#cut(this.#ending);
    const text = this.#isInDoubt ? await this.#stream.wholeText?.() : undefined;
    const payload = text ? { ...this.#payload, text } : this.#payload;
    await Promise.all(this.#turns.map((turn) => turn.isOver || turn.end(payload)));
  }

  #cut(why: Notice): void {
    for (const turn of this.#turns) turn.cut(why, this.#payload);
  }
}

function failure(reason: string): Notice {
  return { code: "stream-failed", message: `The stream failed, so the reply is unfinished: ${reason}` };
}
