import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Receipt } from "../contract/receipt.js";
import { type Address, isFor, type Target, targetSchema } from "../contract/target.js";
import { forgotten } from "../delivery/delivery.js";
import type { Observer } from "../delivery/observer.js";
import type { Outbox } from "../outbox/outbox.js";
import type { ChannelPipeline, Destination } from "../pipeline/channel-pipeline.js";
import { type ChannelRegistry, UnknownChannel } from "../pipeline/channel-registry.js";
import { check, UsageError } from "../runtime/check.js";
import type { DeliveryOptions } from "./call-options.js";

/** What every call to an engine goes through: it is checked, given its channel, and counted until it has ended. */
export class Calls {
  /** From then on, a call that would deliver is refused. */
  isClosed = false;
  readonly #channels: ChannelRegistry;
  readonly #outbox: Outbox | undefined;
  readonly #observer: Observer;
  /** The targets of the calls that have not ended. */
  readonly #inHand = new Set<readonly Destination[]>();

  constructor(channels: ChannelRegistry, outbox: Outbox | undefined, observer: Observer) {
    this.#channels = channels;
    this.#outbox = outbox;
    this.#observer = observer;
  }

  refuseIfClosed(): void {
    if (this.isClosed) throw new UsageError("The engine is closed. Create another to send more.");
  }

  needOutbox(what: string): Outbox {
    if (this.#outbox) return this.#outbox;
    throw new UsageError(
      `${what} needs a store. Give createEngine one, such as store: sqlite("replywire.db").`,
    );
  }

  checkTarget(target: Target): Address {
    this.refuseIfClosed();
    return check(targetSchema, target, "Invalid target");
  }

  checkOptions<Options extends object>(
    schema: StandardSchemaV1<unknown, Options>,
    given: unknown,
    method: string,
  ): Partial<Options> {
    const options = given === undefined ? {} : check(schema, given, `Invalid options for ${method}`);
    if ((options as DeliveryOptions).key !== undefined) this.needOutbox("An idempotency key");
    return options;
  }

  /** Does some work for a target, once its channel is open. */
  use<T>(target: Target, work: (to: Destination) => Promise<T>): Promise<T> {
    const given = this.checkTarget(target);
    return this.#channels.use(given.channel, (channel) => {
      const to = { channel, address: channel.normalize(given) };
      return this.#keepInHand([to], () => work(to));
    });
  }

  /** As {@link use}, in a span of this name. */
  deliver(name: string, target: Target, work: (to: Destination) => Promise<Receipt>): Promise<Receipt> {
    return this.use(target, (to) => this.trace(name, to.address, () => work(to)));
  }

  trace(name: string, address: Address, work: () => Promise<Receipt>): Promise<Receipt> {
    return this.#observer.trace(`reply.${name}`, address, work, describe);
  }

  /** `onOpen` gets each destination as soon as its own channel is open, which may be long before the others are. */
  useAll<T>(
    addresses: readonly Address[],
    work: (destinations: Destination[]) => Promise<T>,
    onOpen?: (destination: Destination, index: number) => void,
  ): Promise<T> {
    const indexesOf = new Map(addresses.map(({ channel }): [string, number[]] => [channel, []]));
    addresses.forEach(({ channel }, index) => indexesOf.get(channel)!.push(index));
    const destinations = Array.from<Destination>({ length: addresses.length });
    const open = (name: string, channel: ChannelPipeline): void => {
      for (const index of indexesOf.get(name)!) {
        destinations[index] = { channel, address: channel.normalize(addresses[index]!) };
        onOpen?.(destinations[index], index);
      }
    };
    return this.#channels.useAll([...indexesOf.keys()], open, () =>
      this.#keepInHand(destinations, () => work(destinations)),
    );
  }

  /** A recipient in its one spelling. With a store, that of a channel that is gone is taken as it is. */
  normalized<Ref extends { readonly channel: string; readonly to: string }>(ref: Ref): Promise<Ref> {
    return this.#channels
      .use(ref.channel, async (channel) => ({ ...ref, to: channel.normalize(ref).to }))
      .catch((error: unknown) =>
        this.#outbox && error instanceof UnknownChannel ? ref : Promise.reject(error),
      );
  }

  /** Sees that the calls in hand deliver nothing more to a recipient. */
  withdraw(channel: string, to: string): void {
    for (const destinations of this.#inHand)
      for (const { address } of destinations) if (isFor(address, channel, to)) forgotten.add(address);
  }

  async #keepInHand<T>(destinations: readonly Destination[], work: () => Promise<T>): Promise<T> {
    this.#inHand.add(destinations);
    try {
      return await work();
    } finally {
      this.#inHand.delete(destinations);
    }
  }
}

function describe({ id, status, parts }: Receipt): [Record<string, string | number>, string?] {
  return [
    { "replywire.id": id, "replywire.status": status, "replywire.parts": parts.length },
    status === "sent" || status === "skipped" ? undefined : status,
  ];
}
