import type { Receipt } from "../contract/receipt.js";
import { messageOf } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import { meaningOf, type openStream } from "./model-events.js";
import type { OpenTurn } from "./turn.js";
import { Watchdog } from "../runtime/watchdog.js";

/** Writes a stream into a turn. If it throws or stalls, the turn ends with what it has. */
export function feed(
  turn: OpenTurn,
  stream: ReturnType<typeof openStream>,
  stallMs: number,
  clock: Clock,
): Promise<Receipt> {
  const stall = new Watchdog(clock, stallMs, () =>
    turn.cut({
      code: "stream-stalled",
      message: `The stream was silent for ${stallMs} ms, so the reply is unfinished.`,
    }),
  );
  let isDone = false;
  turn.onOver = () => {
    stall.stop();
    if (!isDone) stream.cancel();
  };

  if (turn.isOver) turn.onOver();

  const read = async (): Promise<void> => {
    const decoder = new TextDecoder();
    while (!turn.isOver) {
      stall.touch();
      const { done, value } = await stream.next();
      isDone = done === true;
      if (turn.isOver) return;
      if (done) {
        turn.write(decoder.decode());
        return void turn.end();
      }
      const meaning = meaningOf(value, decoder);
      if (meaning.kind === "error") throw meaning.error;
      if (meaning.kind === "text") turn.write(meaning.text);
      else turn.touch();
      if (meaning.kind === "step") turn.step();
    }
  };
  read().catch((error: unknown) =>
    turn.cut({
      code: "stream-failed",
      message: `The stream failed, so the reply is unfinished: ${describe(error)}`,
    }),
  );
  return turn.ended;
}

function describe(error: unknown): string {
  const { message } = (error ?? {}) as { message?: unknown };
  return typeof message === "string" ? message : messageOf(error);
}
