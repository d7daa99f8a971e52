import { isDeepStrictEqual } from "node:util";
import type { CheckedPayload } from "../contract/payload.js";
import type { Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";
import { newDelivery, newId, receiptOf } from "../delivery/delivery.js";
import type { Observer } from "../delivery/observer.js";
import type { OpenFiles } from "../media/open-files.js";
import type { Enqueued } from "../outbox/outbox.js";
import type { ChannelPipeline, Destination } from "../pipeline/channel-pipeline.js";
import type { Claim } from "../pipeline/conversations.js";
import type { DeliverOptions } from "../pipeline/dispatcher.js";
import type { Plan } from "../plan/steps.js";
import { isUrl } from "../protocol/media-source.js";
import { Stopped } from "../protocol/reply.js";
import { deferred, forEachLimited } from "../runtime/waiting.js";
import type { BroadcastOptions } from "./call-options.js";
import type { EngineParts } from "./engine.js";
import { fingerprintOf } from "./fingerprint.js";

/** The plan that one channel's targets share. */
interface SharedPlan {
  readonly payload: CheckedPayload | Stopped;
  readonly files: OpenFiles;
  /** Absent if it names a path, and each target has a workspace of its own. */
  readonly planned: Promise<{ readonly plan: Plan; readonly filesOwner: string | undefined } | undefined>;
}

/** How many targets are in hand at once. The others cost only their place in a list. */
const WINDOW = 1000;

/** Delivers one payload to many targets. It is planned, and its files are opened and stored, once for each channel. */
export class Broadcast {
  readonly #parts: EngineParts;
  readonly #destinations: Destination[] = [];
  readonly #claim: Claim;
  /** Nothing goes until every target's channel is known to be there, and to take the payload. */
  readonly #mayGo = deferred<boolean>();
  readonly #payload: CheckedPayload;
  readonly #options: BroadcastOptions & DeliverOptions;
  readonly #receipts: Receipt[] = [];
  readonly #shared = new Map<ChannelPipeline, SharedPlan>();
  /** The targets that have not joined their conversations yet. */
  readonly #waiting = new Map<string, number[]>();
  readonly #started = new Map<number, Promise<void>>();
  /** With a store: the replies that are stored, and have yet to be waited for. */
  readonly #stored: (Enqueued & { readonly isOwn: boolean })[] = [];

  constructor(parts: EngineParts, payload: CheckedPayload, options: BroadcastOptions) {
    this.#parts = parts;
    this.#payload = payload;
    const fingerprint = options.key === undefined ? undefined : fingerprintOf(payload);
    this.#options = { ...options, priority: options.priority ?? "low", fingerprint };
    this.#claim = parts.conversations.claim((conversation) => this.#start(conversation));
  }

  /** From now on, a later reply to this target comes after this one. */
  add(destination: Destination, index: number): void {
    const conversation = destination.channel.conversationOf(destination.address);
    this.#destinations[index] = destination;
    this.#waiting.set(conversation, [...(this.#waiting.get(conversation) ?? []), index]);
  }

  /** Gives up the places that it has taken, if it never ran. */
  end(): void {
    this.#claim.end();
    this.#mayGo.resolve(false);
  }

  /** Call it once every target has been added. */
  async run(): Promise<Receipt[]> {
    const { outbox } = this.#parts;
    for (const channel of new Set(this.#destinations.map((to) => to.channel)))
      channel.checkExtras(this.#payload.extras);
    this.#mayGo.resolve(true);
    try {
      await forEachLimited(this.#destinations, WINDOW, async ({ channel, address }, index) => {
        this.#start(channel.conversationOf(address));
        await this.#started.get(index);
        this.#started.delete(index);
      });
    } finally {
      this.#claim.end();
      await Promise.all([...this.#shared.values()].map(({ files }) => files.close()));
    }
    if (!outbox) return this.#receipts;

    // All were stored first, so that a crash in a long broadcast loses none of them.
    await forEachLimited(this.#destinations, WINDOW, async ({ channel, address }, index) => {
      const stored = this.#stored[index];
      if (stored)
        this.#tell(
          index,
          receiptOf(await outbox.ended(channel, address, stored, stored.isOwn, this.#options.signal)),
        );
    });
    if (this.#receipts.some(({ status }) => status !== "sent")) return this.#receipts;
    for (const { planned } of this.#shared.values()) await outbox.dropFiles((await planned)?.filesOwner);
    return this.#receipts;
  }

  #start(conversation: string): void {
    const indexes = this.#waiting.get(conversation) ?? [];
    this.#waiting.delete(conversation);
    for (const index of indexes) this.#started.set(index, this.#deliver(index, conversation));
  }

  async #deliver(index: number, conversation: string): Promise<void> {
    const { dispatcher, outbox, clock } = this.#parts;
    const { channel, address } = this.#destinations[index]!;
    const { source = "final", signal } = this.#options;
    const ticket = this.#claim.join(conversation);
    const files = channel.openFiles(address);
    try {
      if (!(await this.#mayGo.promise)) return;
      await ticket.reached(signal);
      const payload = await channel.screen.pass(this.#payload, { target: address, source }, signal);
      const shared = await this.#sharedPlan(channel, address, payload);
      const plan = shared?.plan ?? channel.plan(await channel.read(address, payload, files, this.#options));
      // It is the caller's, so it comes back even if a hook has replaced or stopped the payload.
      const metadata = plan.metadata ?? this.#payload.metadata;
      const delivery = newDelivery(newId(clock.now()), address, { ...plan, metadata });
      const options = { ticket, filesOwner: shared?.filesOwner, ...this.#options };
      if (!outbox) return this.#tell(index, receiptOf(await dispatcher.deliver(channel, delivery, options)));
      await outbox.enqueue(channel, delivery, options).then(
        (stored) => (this.#stored[index] = { ...stored, isOwn: stored.id === delivery.id }),
        (error: unknown) => this.#tell(index, receiptOf(outbox.failUnstored(delivery, error))),
      );
    } finally {
      ticket.leave();
      await files.close();
    }
  }

  /** Nothing is shared with a target that has a message to answer or a notice of its own, or for which a hook has written something else. */
  #sharedPlan(
    channel: ChannelPipeline,
    address: Address,
    payload: CheckedPayload | Stopped,
  ): SharedPlan["planned"] | undefined {
    if (address.currentMessageId !== undefined || channel.noticeOf(address) || payload instanceof Stopped)
      return undefined;
    let shared = this.#shared.get(channel);
    if (!shared) {
      const files = channel.openFiles(address);
      this.#shared.set(
        channel,
        (shared = { payload, files, planned: this.#plan(channel, address, payload, files) }),
      );
    }
    return shared.payload === payload || isDeepStrictEqual(shared.payload, payload)
      ? shared.planned
      : undefined;
  }

  async #plan(
    channel: ChannelPipeline,
    address: Address,
    payload: CheckedPayload,
    files: OpenFiles,
  ): SharedPlan["planned"] {
    const { outbox, observer } = this.#parts;
    const reply = await channel.read(address, payload, files, this.#options);
    if (channel.hasOwnWorkspaces && reply.media.some(({ source }) => !isUrl(source))) return undefined;
    const plan = channel.plan(reply);
    // If the files cannot be stored for all, each delivery tries for itself and reports what it meets.
    const filesOwner = await outbox
      ?.shareFiles(address, plan)
      .catch((error: unknown) => void observer.failed("storing files", error));
    return { plan, filesOwner };
  }

  #tell(index: number, receipt: Receipt): void {
    this.#receipts[index] = receipt;
    tellProgress(this.#options, receipt, index, this.#parts.observer);
  }
}

export function tellProgress(
  { onReceipt }: BroadcastOptions,
  receipt: Receipt,
  index: number,
  observer: Observer,
): void {
  if (onReceipt)
    (async () => onReceipt(receipt, index))().catch((error: unknown) => observer.failed("onReceipt", error));
}
