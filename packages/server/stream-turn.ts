import type { Receipt, Source, Target, Turn } from "replywire";
import { ApiError, shuttingDown } from "./api-error.js";
import { readPieces } from "./body.js";
import { checkCount, countValues, parseJson } from "./json.js";
import { forCaller } from "./receipts.js";
import { TurnEvent } from "./requests.js";
import type { Service } from "./service.js";

type Feed = (turn: Turn, pieces: AsyncIterable<string>) => Promise<void>;

const FEEDS = new Map<string, Feed>([
  ["text/plain", feedText],
  ["text/markdown", feedText],
  ["application/x-ndjson", feedEvents],
  ["application/jsonl", feedEvents],
]);

/** Delivers a request's body as one turn, while it arrives. Whatever came before a fault is still delivered. */
export async function streamTurn(
  { engine, maxBodyBytes, stopping }: Service,
  request: Request,
  target: Target,
  source: Source | undefined,
): Promise<Receipt> {
  // Guessing would post events as text, and with them what a tool said.
  const feed = FEEDS.get(request.headers.get("content-type")?.split(";")[0]!.trim().toLowerCase() ?? "");
  if (!feed) {
    throw new ApiError(
      "unsupported-type",
      "Set Content-Type to text/plain to stream text, or to application/x-ndjson to stream events.",
    );
  }
  const pieces = readPieces(request, maxBodyBytes, stopping);
  const failure = new AbortController();
  const turn = engine.turn(target, { source, signal: failure.signal });
  try {
    await feed(turn, pieces);
    return await turn.end();
  } catch (error) {
    // The receipt then says that the reply is unfinished, and half a directive is not shown.
    failure.abort();
    const { code, message, details } = stopping.aborted ? shuttingDown() : ApiError.from(error);
    throw new ApiError(code, message, { ...details, receipt: forCaller(await turn.end()) });
  }
}

async function feedText(turn: Turn, pieces: AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) turn.write(piece);
}

async function feedEvents(turn: Turn, pieces: AsyncIterable<string>): Promise<void> {
  let [number, values, hasEnded] = [0, 0, false];
  for await (const lines of linesOf(pieces)) {
    for (const line of lines) {
      number++;
      if (line.trim() === "") continue;
      if (hasEnded)
        throw new ApiError("invalid-request", `Line ${number} follows the end. Start another turn for it.`);
      const event = parseJson(TurnEvent, line, `event on line ${number}`);
      // Writes run together into one text, while every other event waits in memory for its turn.
      if (event.type !== "write") checkCount((values += countValues(line)));

      if (event.type === "write") turn.write(event.text);
      else if (event.type === "block") turn.block(event.reply);
      else if (event.type === "tool") turn.tool(event.reply, { trusted: event.trusted });
      else await turn.end(event.reply);
      hasEnded = event.type === "end";
    }
  }
}

/** The lines that each piece completes. */
async function* linesOf(pieces: AsyncIterable<string>): AsyncIterable<string[]> {
  let open = "";
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop()!;
    yield lines;
  }
  yield [open];
}
