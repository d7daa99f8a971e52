import { createParser } from "eventsource-parser";
import { ApiError } from "./api-error.js";

/** How events are written: one on each line, or as server-sent events. */
export type Framing = "ndjson" | "sse";

/** An event's JSON, and the line on which it ends. */
export type Frame = readonly [json: string, line: number];

/** Cuts text into events as it arrives. With no `framing`, the first line decides. */
export async function* framesOf(
  pieces: AsyncIterable<string>,
  framing: Framing | undefined,
): AsyncGenerator<Frame> {
  const found: string[] = [];
  let number = 0;
  const sse = createParser({
    onEvent: ({ data }) => found.push(data),
    // Any other field may be skipped, but not the events of a body that was wrongly labelled.
    onError({ line }) {
      if (/^\s*[{[]/.test(line ?? ""))
        throw new ApiError(
          "invalid-body",
          `Line ${number} is bare JSON among server-sent events. Start it with "data: ", or send NDJSON.`,
        );
    },
  });
  for await (const lines of linesOf(pieces)) {
    for (const line of lines) {
      number++;
      if (/\S/.test(line)) framing ??= /^\s*[{["]/.test(line) ? "ndjson" : "sse";
      if (framing === "sse") sse.feed(`${line}\n`);
      else found.push(line);
      for (const json of found.splice(0)) if (!/^\s*(?:\[DONE\]\s*)?$/.test(json)) yield [json, number];
    }
  }
}

/** The lines that each piece completes, and then an empty one, which ends a last server-sent event. */
async function* linesOf(pieces: AsyncIterable<string>): AsyncIterable<string[]> {
  let open = "";
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop()!;
    yield lines;
  }
  yield [open, ""];
}
