import { checkPayload, checkToolResult } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import { type Address, isFor } from "../contract/target.js";
import { FORGOTTEN } from "../delivery/delivery.js";
import type { ChannelPipeline, Destination } from "../pipeline/channel-pipeline.js";
import { OpenTurn } from "./open-turn.js";
import { type PipeOptions, pipeToTurns } from "./pipe-to-turn.js";
import type { OpenStream } from "./reply-stream.js";
import { checkDelta, type OpenTurnOptions, type Turn, type TurnContext } from "./turn.js";

const CLOSED = { code: "engine-closed", message: "The engine was closed before the turn had ended." };

/** An engine's open turns. */
export class Turns {
  readonly #context: TurnContext;
  /** Turns that only their caller can end. */
  readonly #driven = new Set<OpenTurn>();
  readonly #open = new Map<OpenTurn, Address>();
  /** The receipts to come of the open turns that have a key. */
  readonly #keyed = new Map<string, Promise<Receipt>>();

  constructor(context: TurnContext) {
    this.#context = context;
  }

  /** Opens a turn for its caller to write and end. A repeat of an open turn's key takes every call and does nothing. */
  open(
    channel: ChannelPipeline,
    target: Address,
    options: OpenTurnOptions,
  ): Turn & { readonly ended: Promise<Receipt> } {
    const turn = this.#start(channel, target, options);
    if (turn instanceof Promise)
      return { write() {}, block() {}, tool() {}, status() {}, end: () => turn, ended: turn };
    this.#driven.add(turn);
    turn.whenOver(() => this.#driven.delete(turn));
    return turn;
  }

  /** Writes one stream to each target, and gives their receipts in order. */
  pipe(
    stream: OpenStream,
    targets: readonly Destination[],
    options: OpenTurnOptions & Pick<PipeOptions, "payload" | "onEvent">,
  ): Promise<Receipt>[] {
    const { payload, onEvent } = options;
    // All are checked before any is opened, as an open turn would wait for a stream that nobody reads.
    for (const { channel } of targets) channel.checkExtras(options.extras);
    const started = targets.map(({ channel, address }) => this.#start(channel, address, options));
    const turns = started.filter((turn) => turn instanceof OpenTurn);
    if (turns.length === 0) stream.cancel();
    pipeToTurns(stream, turns, {
      payload,
      onEvent,
      stallMs: this.#context.options.stallMs,
      clock: this.#context.clock,
    });
    return started.map((turn) => (turn instanceof OpenTurn ? turn.ended : turn));
  }

  /** Ends each turn that nobody has ended, with what it has. */
  cutAll(): void {
    for (const turn of this.#driven) turn.cut(CLOSED);
  }

  /** Ends a recipient's turns where they stand. */
  async withdraw(channel: string, to: string): Promise<void> {
    const turns = [...this.#open].flatMap(([turn, target]) => (isFor(target, channel, to) ? turn : []));
    for (const turn of turns) turn.withdraw(FORGOTTEN);
    await Promise.all(turns.map(({ ended }) => ended));
  }

  #start(channel: ChannelPipeline, target: Address, options: OpenTurnOptions): OpenTurn | Promise<Receipt> {
    const key = options.key === undefined ? undefined : channel.conversationOf(target) + options.key;
    const first = key && this.#keyed.get(key);
    if (first) return first;
    const turn = new OpenTurn(channel, target, options, this.#context);
    this.#open.set(turn, target);
    void turn.ended.then(() => this.#open.delete(turn));
    if (key)
      this.#keyed.set(
        key,
        turn.ended.finally(() => this.#keyed.delete(key)),
      );
    return turn;
  }
}

/** A turn whose channel is still being resolved. It keeps each call until `open` has opened the real one. */
export function deferredTurn(open: (replay: (turn: Turn) => void) => Promise<Receipt>): Turn {
  const calls: ((turn: Turn) => unknown)[] = [];
  let real: Turn | undefined;
  const call = (make: (turn: Turn) => unknown): void => void (real ? make(real) : calls.push(make));
  const ended = open((turn) => {
    real = turn;
    for (const make of calls.splice(0)) make(turn);
  });
  // A channel that cannot be resolved is reported by `end`, which may be called much later.
  ended.catch(() => {});
  return {
    write(delta) {
      checkDelta(delta);
      call((turn) => turn.write(delta));
    },
    block(payload) {
      const checked = checkPayload(payload);
      call((turn) => turn.block(checked));
    },
    tool(result, options) {
      const checked = checkToolResult(result);
      call((turn) => turn.tool(checked, options));
    },
    status: (text) => call((turn) => turn.status(text)),
    end: (payload) =>
      new Promise((resolve, reject) => {
        call((turn) => resolve(turn.end(payload)));
        ended.catch(reject);
      }),
  };
}
