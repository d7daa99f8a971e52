import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import {
  type Adapter,
  type CallContext,
  type Capabilities,
  type Channel,
  type ChannelContext,
  type ChannelOptions,
  type Engine,
  type Logger,
  type Part,
  type Payload,
  type Receipt,
  type Target,
} from "replywire";
import type { FakeClock } from "../fake-clock.js";
import { samples } from "../samples.js";
import type { Failure } from "../script.js";
import { testEngine } from "../test-engine.js";
import { CallRecorder, outcomeOf } from "./call-recorder.js";
import { describeError, kindOf, quote } from "./expectations.js";
import type { Arrived, ChannelHarness } from "./harness.js";
import { asShown } from "./markup.js";
import { need } from "./report.js";

/** A reply that the platform took as it was planned. */
export interface Delivered {
  readonly receipt: Receipt;
  readonly parts: readonly Part<unknown>[];
  /** What it added to the chat. */
  readonly messages: readonly Arrived[];
}

/** How one trial differs from the usual. */
export interface Setting extends Pick<ChannelOptions, "maxParts" | "streaming"> {
  readonly proxy?: string;
}

/** A deployment may lift an adapter's default `maxParts` and `streaming`, so most checks run with them lifted. */
const UNRESTRAINED: Setting = { maxParts: 100_000, streaming: "preview" };
/** What the engine puts before each message of a split text, where the channel is `numbered`. */
export const PART_NUMBER = /^\s*\(\d+\/\d+\)/;

/** One check's own engine and adapter, with a record of what passes between them. */
export class Trial {
  readonly harness: ChannelHarness;
  readonly engine: Engine;
  readonly clock: FakeClock;
  /** The adapter itself, for checks that must see what the engine would hide. */
  readonly adapter: Adapter<unknown>;
  /** Makes a second adapter, on which nothing has been called. */
  readonly unopened: () => Adapter<unknown>;
  readonly capabilities: Capabilities;
  readonly target: Target & { readonly to: string };
  readonly otherRecipient: string;
  readonly recorder = new CallRecorder();
  readonly logged: unknown[] = [];
  readonly #timeoutMs: number;
  readonly #earlier = new Map<string, number>();
  readonly #kept: { close(): Promise<void> }[] = [];

  constructor(harness: ChannelHarness, clock: FakeClock, timeoutMs: number, setting: Setting = {}) {
    const { proxy, ...options } = { ...UNRESTRAINED, ...setting };
    const { channel, recipients: [to, other] = ["1001", "1002"] } = harness;
    const log = (...entry: unknown[]): void => void this.logged.push(entry);
    const logger: Logger = { debug: log, info: log, warn: log, error: log };
    let adapter!: Adapter<unknown>;
    let channelContext!: Omit<ChannelContext, "addSecret">;

    this.engine = testEngine(
      {
        tested: {
          plugin: channel.plugin,
          // A deployment's choices are left out: they are the core's to honour, and not the adapter's.
          options: { timeoutMs, retryForMs: 0, markdownImages: true, ...options },
          extras: channel.extras,
          normalizeTarget: channel.normalizeTarget,
          redact: (text) => channel.redact(text),
          create: (context) =>
            this.recorder.watch((adapter = channel.create((channelContext = { ...context, proxy })))),
        },
      },
      {
        clock,
        logger,
        media: {
          fetch: async (url) => new Response(url.endsWith(".pdf") ? samples.pdf() : samples.png()),
          publish: ({ digest, name }) =>
            `https://example.com/${digest.slice(0, 16)}/${encodeURIComponent(name)}`,
        },
      },
    );
    this.harness = harness;
    this.clock = clock;
    this.adapter = adapter;
    this.unopened = () => channel.create(channelContext);
    this.capabilities = adapter.capabilities;
    this.target = { channel: "tested", to };
    this.otherRecipient = other;
    this.#timeoutMs = timeoutMs;
  }

  /** Opens the adapter here and not in the engine, since some checks call it directly. */
  async open(): Promise<void> {
    await this.ignoreEarlier();
    await this.adapter.open?.(AbortSignal.timeout(this.#timeoutMs));
  }

  /** A trial of another channel on the same platform, not yet opened. It is closed with this one. */
  fork(channel: Channel, setting?: Setting): Trial {
    const trial = new Trial({ ...this.harness, channel }, this.clock, this.#timeoutMs, setting);
    this.#kept.push(trial);
    return trial;
  }

  /** Has a server closed with this trial. */
  async keep<T extends { close(): Promise<void> }>(starting: Promise<T>): Promise<T> {
    const server = await starting;
    this.#kept.push(server);
    return server;
  }

  /** From here on, `arrived` leaves out what a recipient already has. */
  async ignoreEarlier(to = this.target.to): Promise<void> {
    this.#earlier.set(to, (await this.harness.messages(to, this.adapter)).length);
  }

  /** What a recipient has been sent in this check, as it stands now, less the numbers of a split text. */
  async arrived(to = this.target.to): Promise<Arrived[]> {
    const messages = await this.arrivedWithNumbers(to);
    if (!this.capabilities.numbered) return messages;
    return messages.map((message) => ({ ...message, text: message.text.replace(PART_NUMBER, "") }));
  }

  async arrivedWithNumbers(to = this.target.to): Promise<Arrived[]> {
    const all = await this.harness.messages(to, this.adapter);
    const { markup } = this.harness;
    const messages = all
      .slice(this.#earlier.get(to))
      .map((text) => (typeof text === "string" ? { text } : text));
    return markup ? messages.map((message) => asShown(message, markup)) : messages;
  }

  /** Sends a reply, which the platform must take with no fallback. `cure` says what to change if it does not. */
  async send(reply: Payload, cure = "", thread?: string): Promise<Delivered> {
    const { calls } = this.recorder;
    const [earlierCalls, earlierMessages] = [calls.length, (await this.arrived()).length];
    const receipt = await this.accepted(this.engine.send({ ...this.target, thread }, reply), cure);
    const messages = (await this.arrived()).slice(earlierMessages);
    // Otherwise each check that looks only for faults in the messages would pass on an empty chat.
    assert.ok(
      typeof reply !== "string" || messages.length > 0,
      `send succeeded with ${quote(reply)}, but the recipient has no new message. ${cure}`,
    );
    const parts = calls
      .slice(earlierCalls)
      .flatMap(({ part, outcome }) => (outcome.status === "fulfilled" && part) || []);
    return { receipt, parts, messages };
  }

  /** Sends a short text, and gives the id of its message. */
  async post(text: string): Promise<string> {
    const [id] = (await this.send(text)).receipt.parts[0]!.messageIds;
    assert.ok(id, "send gave no message id. Return { messageIds } with the platform's id of each message.");
    return id;
  }

  /** A thread of the recipient, if the harness has any. */
  async thread(): Promise<string | undefined> {
    const given = this.harness.thread;
    if (!given) return undefined;
    // The first id of a chat is often special, as that of its main thread.
    if (given === true) await this.post("First");
    const thread = given === true ? await this.post("Topic") : given;
    await this.harness.addThread?.(this.target.to, thread);
    return thread;
  }

  /** The message with this id, if the recipient still has it. */
  async message(id: string): Promise<Arrived | undefined> {
    const messages = await this.arrived();
    assert.ok(
      messages.every((message) => message.id !== undefined),
      "The harness reports no message ids. Give each of messages() its `id`.",
    );
    return messages.find((message) => String(message.id) === id);
  }

  expectNoFailure(cure: string): void {
    for (const { method, outcome } of this.recorder.calls) {
      if (outcome.status === "fulfilled" || kindOf(outcome.reason) === "rate-limited") continue;
      // Some platforms have drafts only in some conversations.
      if (method === "draft" && kindOf(outcome.reason) === "unsupported") continue;
      assert.fail(`${method} threw ${describeError(outcome.reason)}. ${cure}`);
    }
  }

  /** Waits for something that the engine is doing, of which no call may fail. */
  async accepted(doing: Promise<Receipt>, cure = ""): Promise<Receipt> {
    const receipt = await doing;
    this.expectNoFailure(cure);
    const notices = receipt.notices.map(({ message }) => message).join(" ");
    assert.ok(receipt.status === "sent", `The reply ended as "${receipt.status}". ${notices} ${cure}`);
    return receipt;
  }

  /** The first part of a text, to hand to the adapter directly. */
  async part(reply: Payload): Promise<Part<unknown>> {
    return (await this.engine.plan(this.target, reply)).parts[0]!;
  }

  /** A part with no text, as a draft that is taken away has. */
  async blankPart(): Promise<Part<unknown>> {
    const part = await this.part("Hello");
    const rendered = this.adapter.render?.([], part.format) ?? "";
    return { ...part, blocks: [], body: typeof rendered === "string" ? rendered : rendered.body };
  }

  /** What a direct call to the adapter is told. */
  context(changes: Partial<CallContext> = {}): CallContext {
    const { signal } = new AbortController();
    return { to: this.target.to, thread: undefined, key: `${randomUUID()}.0`, signal, ...changes };
  }

  /** How a direct call to the adapter ends. It fails the check with `ifStuck` if it does not. */
  async settle<T>(call: () => T, ifStuck = "A call never ended."): Promise<PromiseSettledResult<Awaited<T>>> {
    let timer: NodeJS.Timeout | undefined;
    const stuck = new Promise<undefined>(
      (resolve) => (timer = setTimeout(resolve, this.#timeoutMs, undefined)),
    );
    const outcome = await Promise.race([outcomeOf(call), stuck]);
    clearTimeout(timer);
    assert.ok(outcome, `${ifStuck} (Waited ${this.#timeoutMs} ms.)`);
    return outcome;
  }

  /** Makes a direct call that must succeed. `what` describes it, as the subject of a sentence. */
  async succeed<T>(what: string, call: () => T, cure = ""): Promise<Awaited<T>> {
    const outcome = await this.settle(call, `${what} never ended.`);
    if (outcome.status === "rejected") assert.fail(`${what} threw ${describeError(outcome.reason)}. ${cure}`);
    return outcome.value;
  }

  /** Makes the platform fail its next message, or skips the check if the harness cannot. */
  async stage(failure: Failure): Promise<void> {
    need(this.harness.fail, "The harness has no fail(), with which to stage a failure.");
    need(
      (await this.harness.fail(failure)) !== false,
      `The harness cannot stage a "${failure.kind}" failure.`,
    );
  }

  /** Deletes a message behind the engine's back, or skips the check if nothing can. */
  async remove(id: string): Promise<void> {
    const { harness, adapter } = this;
    need(harness.remove ?? adapter.delete, "The harness has no remove(), with which to delete a message.");
    if (harness.remove) await harness.remove(this.target.to, id);
    else await this.succeed("delete", () => adapter.delete!(id, this.context()));
  }

  /** Resolves once no call to the adapter is under way. */
  async idle(): Promise<void> {
    await this.settle(() => this.recorder.idle());
  }

  async close(): Promise<void> {
    for (const kept of this.#kept.toReversed()) await kept.close();
    await this.engine.close();
    // The check of `close` reports a fault in it, once.
    await this.settle(() => this.adapter.close?.()).catch(() => {});
  }
}
