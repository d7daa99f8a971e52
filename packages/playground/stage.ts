import { setTimeout as sleep } from "node:timers/promises";
import {
  type Clock,
  createEngine,
  type Engine,
  normalize,
  type Receipt,
  type Source,
  type StructuredPayload,
  type Turn,
  UsageError,
} from "replywire";
import { SETUPS } from "../config/catalogue.js";
import { type Pane, platformPane, webPane } from "./pane.js";
import { fetchSample, writeSamples } from "./sample-files.js";

export const ACTIONS = ["send", "stream", "edit", "react", "delete"] as const;

/** What a button on the page does. */
export type Action = (typeof ACTIONS)[number];

/** One press of a button. */
export interface Order {
  readonly action: Action;
  readonly reply: StructuredPayload & { readonly text: string };
  readonly source: Source;
}

/** A stream comes at about a model's pace, but a long one in larger pieces, so that it ends within seconds. */
const STREAM = { pauseMs: 50, minPiece: 4, maxPieces: 100 };

/** A real engine with a pane for each channel, which shows one reply at a time. */
export class Stage {
  readonly engine: Engine;
  /** In the order of the page. */
  readonly panes: readonly Pane[];
  #last: Promise<unknown> = Promise.resolve();
  #shown = new AbortController();

  /** Starts the fakes. `folder` is an empty one, for the sample files. */
  static async open(folder: string, clock: Clock | undefined): Promise<Stage> {
    const { workspace, canvasDir } = await writeSamples(folder);
    const platforms = await Promise.all(SETUPS.map(platformPane));
    return new Stage([...platforms, webPane(canvasDir)], workspace, clock);
  }

  private constructor(panes: readonly Pane[], workspace: string, clock: Clock | undefined) {
    this.panes = panes;
    this.engine = createEngine({
      channels: Object.fromEntries(this.panes.map(({ name, channel }) => [name, channel])),
      workspace,
      clock,
      media: { fetch: fetchSample },
    });
  }

  /** Carries out an order on every channel, after those before it. A new reply cuts the last one short. */
  async perform(order: Order): Promise<void> {
    // Throws on a wrong field before anything is cleared.
    normalize(order.reply);
    if (isNew(order)) {
      this.#shown.abort();
      this.#shown = new AbortController();
    }
    const { signal } = this.#shown;
    const done = this.#last.then(() =>
      Promise.all(this.panes.map((pane) => this.#play(pane, order, signal))),
    );
    this.#last = done.catch(() => {});
    await done;
  }

  async close(): Promise<void> {
    this.#shown.abort();
    await this.#last;
    await this.engine.close();
    await Promise.all(this.panes.map((pane) => pane.close()));
  }

  async #play(pane: Pane, order: Order, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (isNew(order)) {
      pane.target = pane.lastReceipt = pane.reply = undefined;
      pane.target = await pane.begin(this.engine);
    }
    pane.lastReceipt = await this.#call(pane, order, signal);
    if (order.action !== "react") pane.reply = order.action === "delete" ? undefined : pane.lastReceipt;
  }

  #call(
    { target, reply: shown }: Pane,
    { action, reply, source }: Order,
    signal: AbortSignal,
  ): Promise<Receipt> {
    const { engine } = this;
    const options = { source, signal };
    if (target && action === "send") return engine.send(target, reply, options);
    if (target && action === "stream") return stream(engine.turn(target, options), reply, signal);
    if (target && action === "react") return engine.react(target, target.currentMessageId, "👍");
    if (shown) return action === "edit" ? engine.edit(shown, reply, options) : engine.delete(shown);
    throw new UsageError("There is no reply to change. Send one first.");
  }
}

function isNew({ action }: Order): boolean {
  return action === "send" || action === "stream";
}

async function stream(turn: Turn, reply: Order["reply"], signal: AbortSignal): Promise<Receipt> {
  const size = Math.max(STREAM.minPiece, Math.ceil(reply.text.length / STREAM.maxPieces));
  for (let at = 0; at < reply.text.length && !signal.aborted; at += size) {
    turn.write(reply.text.slice(at, at + size));
    await sleep(STREAM.pauseMs);
  }
  return turn.end(reply);
}
