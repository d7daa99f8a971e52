import type { ReaderEvent } from "./reader.js";

/** A piece of a call whose input is still being written. */
export interface CallFragment {
  readonly id?: string | null;
  readonly tool?: string | null;
  readonly json?: unknown;
}

/** One stream's tool calls. It joins their fragments, and reports each start and end once however often they come. */
export class ToolCalls {
  readonly #started = new Map<string, { readonly tool: string; readonly input: unknown }>();
  readonly #ended = new Set<string>();
  readonly #unfinished = new Map<unknown, { id?: string; tool: string; json: unknown }>();

  /** Adds to the call at this place in its message. */
  add(place: unknown, { id, tool, json }: CallFragment): void {
    const call = this.#unfinished.get(place) ?? { tool: "", json: "" };
    call.id ||= id ?? undefined;
    call.tool ||= tool ?? "";
    call.json = typeof json === "string" ? `${call.json}${json}` : (json ?? call.json);
    this.#unfinished.set(place, call);
  }

  /** Starts the calls that were given in fragments, which are now whole: the one at a place, or all. */
  flush(only?: unknown): ReaderEvent[] {
    return [...this.#unfinished].flatMap(([place, { id, tool, json }]) =>
      (only ?? place) === place && this.#unfinished.delete(place)
        ? this.start(id, tool, parseInput(json))
        : [],
    );
  }

  start(given: string | null | undefined, tool: string | undefined, input: unknown): ReaderEvent[] {
    const id = given ?? `call-${this.#started.size + 1}`;
    if (this.#started.has(id)) return [];
    this.#started.set(id, { tool: tool ?? "", input });
    return [{ type: "tool-start", tool: tool ?? "", id, input }];
  }

  /** A result with no id is that of the tool's oldest open call. */
  end(given: string | null | undefined, output: unknown, tool?: string): ReaderEvent[] {
    const id =
      given ??
      [...this.#started].find(([open, call]) => call.tool === tool && !this.#ended.has(open))?.[0] ??
      "";
    if (this.#ended.has(id)) return [];
    this.#ended.add(id);
    return [{ type: "tool-end", tool: this.#started.get(id)?.tool ?? tool ?? "", id, output }];
  }

  /** Asks for approval of a call that has started, or of the one described. */
  approval(
    id: string,
    callId: string | undefined,
    described: { tool?: string; input?: unknown } = {},
  ): ReaderEvent {
    const { tool = "", input } = this.#started.get(callId ?? id) ?? described;
    return { type: "approval", tool, id, input };
  }
}

/** A tool's input, which most APIs give as JSON text. One that was cut short stays text. */
export function parseInput(json: unknown): unknown {
  try {
    return typeof json === "string" ? JSON.parse(json || "{}") : json;
  } catch {
    return json;
  }
}
