import { type Adapter, type Attachment, type Format, type Part, SendError } from "replywire";

/** One call that the engine made to the adapter. */
interface Call {
  readonly method: "send" | "edit" | "delete" | "react" | "draft";
  readonly part: Part<unknown> | undefined;
  readonly outcome: PromiseSettledResult<unknown>;
}

/** Small enough that an adapter which reads only the first chunk of a file is found out. */
const CHUNK_BYTES = 16 * 1024;

/** Stands between the engine and the adapter under test, and records each call that posts or changes something. */
export class CallRecorder {
  /** In the order in which they ended. */
  readonly calls: Call[] = [];
  /** Formats that are refused on the platform's behalf, so that the engine falls back to the next. */
  readonly refusedFormats = new Set<Format>();
  /** Makes each send twice with one key, as the engine does after a lost answer. */
  repeatSends = false;
  readonly #inFlight = new Set<Promise<unknown>>();

  /** The adapter as the engine is to see it. The checks call its other methods themselves. */
  watch(adapter: Adapter<unknown>): Adapter<unknown> {
    const record = this.#record.bind(this);
    return {
      capabilities: adapter.capabilities,
      render: adapter.render?.bind(adapter),
      send: (part, context) =>
        record("send", part, async () => {
          const chunked = { ...part, media: part.media.map(inChunks) };
          if (this.repeatSends) await adapter.send(chunked, context);
          return adapter.send(chunked, context);
        }),
      edit: adapter.edit && ((...given) => record("edit", given[1], () => adapter.edit!(...given))),
      delete: adapter.delete && ((...given) => record("delete", undefined, () => adapter.delete!(...given))),
      react: adapter.react && ((...given) => record("react", undefined, () => adapter.react!(...given))),
      draft: adapter.draft && ((...given) => record("draft", given[0], () => adapter.draft!(...given))),
    };
  }

  /** Resolves once the calls that are under way have ended. */
  async idle(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #record<T>(method: Call["method"], part: Call["part"], call: () => Promise<T>): Promise<T> {
    if (part?.blocks.length && this.refusedFormats.has(part.format))
      throw new SendError("This format is not the one under test.", {
        kind: "unsupported",
        refused: "markup",
      });
    const calling = outcomeOf(call);
    this.#inFlight.add(calling);
    const outcome = await calling;
    this.#inFlight.delete(calling);
    this.calls.push({ method, part, outcome });
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }
}

/** How a call ends, whether it throws at once or rejects later. */
export async function outcomeOf<T>(call: () => T): Promise<PromiseSettledResult<Awaited<T>>> {
  const [outcome] = await Promise.allSettled([(async () => await call())()]);
  return outcome;
}

function inChunks(file: Attachment): Attachment {
  return {
    ...file,
    async *open() {
      for await (const bytes of file.open())
        for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
    },
  };
}
