import { createParser } from "eventsource-parser";

/** Text that may still turn out to be the start of server-sent events, or of lines of JSON. */
const SSE_START = /^(?:(?:event|id|retry|):[^\n]*\n|\r?\n)*(?:data: ?[{["]|$)/;
/** An object, or one of LangGraph's tuples. A link or a directive starts with brackets too, and must not wait. */
const LINES_START = /^(?:\{|\[(?:[{"]|\[[\]"]|\[?$))/;
const UNFINISHED_FIELD =
  /(?<=^|\n)(?:d(?:a(?:t(?:a(?:: ?)?)?)?)?|e(?:v(?:e(?:nt?)?)?)?|id?|r(?:e(?:t(?:ry?)?)?)?|(?:event|id|retry|):[^\n]*|\r)$/;
/** A first line that is longer than this is taken to be text. */
const MAX_UNDECIDED = 1_000_000;

/** Finds out whether text or bytes are an answer, or events on the wire, and gives the text or each event. */
export class Frames {
  readonly #isEvent: (item: unknown) => boolean;
  readonly #decoder = new TextDecoder();
  readonly #parsed: unknown[] = [];
  readonly #sse = createParser({ onEvent: ({ data }) => this.#parse(data) });
  #framing: "text" | "sse" | "lines" | undefined;
  #buffer = "";

  constructor(isEvent: (item: unknown) => boolean) {
    this.#isEvent = isEvent;
  }

  push(chunk: string | Uint8Array): unknown[] {
    const isBytes = typeof chunk !== "string";
    const text = isBytes ? this.#decoder.decode(chunk, { stream: true }) : chunk;
    if (this.#framing === "text") return [text];
    this.#buffer += text;
    this.#framing ??= this.#decide(isBytes, text.includes("\n"));
    return this.#take(text.includes("\n"));
  }

  /** Gives the text that was being held, now that an item of another kind shows it to be no events on the wire. */
  asText(): unknown[] {
    if (this.#framing !== undefined || this.#buffer === "") return [];
    this.#framing = "text";
    return this.#take(true);
  }

  end(): unknown[] {
    this.#buffer += this.#decoder.decode();
    this.#framing ??= this.#isEvent(parseJson(this.#buffer.replace(/^data:/, "")))
      ? LINES_START.test(this.#buffer)
        ? "lines"
        : "sse"
      : "text";
    if (this.#framing !== "text") this.#buffer += "\n\n";
    return this.#take(true);
  }

  /** A model's own text may be JSON, so lines are events only in bytes, and only if the first is an SDK's. */
  #decide(isBytes: boolean, hasNewLine: boolean): "text" | "sse" | "lines" | undefined {
    const start = this.#buffer;
    const isLines = isBytes && LINES_START.test(start);
    const fields = isLines
      ? undefined
      : SSE_START.exec(start.slice(0, 1000).replace(UNFINISHED_FIELD, ""))?.[0];
    if ((!isLines && fields === undefined) || start.length > MAX_UNDECIDED) return "text";
    if (fields !== undefined && !/data: ?.$/.test(fields)) return start.length < 1000 ? undefined : "text";
    const from = isLines ? 0 : fields!.length - 1;
    const end = hasNewLine ? start.indexOf("\n", from) : -1;
    if (end < 0) return undefined;
    const first = parseJson(start.slice(from, end));
    if (isLines) return this.#isEvent(first) ? "lines" : "text";
    // Events that nobody understands must not be posted either.
    return first !== undefined && (isBytes || this.#isEvent(first)) ? "sse" : "text";
  }

  #take(hasNewLine: boolean): unknown[] {
    const buffer = this.#buffer;
    if (this.#framing === undefined) return [];
    const end = this.#framing !== "lines" ? buffer.length : hasNewLine ? buffer.lastIndexOf("\n") + 1 : 0;
    this.#buffer = buffer.slice(end);
    if (this.#framing === "text") return buffer ? [buffer] : [];
    if (this.#framing === "sse") this.#sse.feed(buffer);
    else for (const line of buffer.slice(0, end).split("\n")) this.#parse(line);
    return this.#parsed.splice(0);
  }

  #parse(data: string): void {
    if (!/^\s*(?:\[DONE\])?\s*$/.test(data))
      this.#parsed.push(parseJson(data) ?? { error: "one of its events is not JSON" });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
