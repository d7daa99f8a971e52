import type { Delivery, Order } from "../delivery/delivery.js";
import type { PartReceipt } from "../contract/receipt.js";
import type { MediaResolver } from "../media/resolver.js";
import type { AnyPart } from "../plan/part-builder.js";
import { type LostMedia, type MediaRequest, nameOf } from "../protocol/media-source.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { Reply } from "../protocol/reply.js";
import { type Said, squash } from "./subtract.js";

/** One message of the turn. */
interface Line {
  readonly result: PartReceipt;
  readonly part: AnyPart | undefined;
}

/** The turn's receipt is final, and will not learn what became of such a message. */
const LEFT_STORED = {
  code: "engine-closed",
  message:
    "The engine closed first. The rest of the reply is stored and goes at the next start, so do not send it again.",
};

/** What a turn has delivered and what it has not, so that nothing goes twice and what failed goes again. */
export class Ledger {
  /** The text in the chat, a list for each block and passage. An open passage's list still grows. */
  readonly said: (readonly Said[])[] = [];
  /** Media that text has named, which goes when the turn ends. */
  deferred: readonly MediaRequest[] = [];
  /** Attachments lost in mid-turn, which the final payload may yet bring. */
  lost: readonly LostMedia[] = [];
  readonly #media: MediaResolver;
  readonly #notices: Notice[] = [];
  readonly #lines: Line[] = [];
  readonly #delivered = new Set<string>();
  readonly #wanted: string[][] = [];
  #incomplete = false;

  constructor(media: MediaResolver) {
    this.#media = media;
  }

  /** With `incomplete`, something was lost that trying again cannot bring back. */
  note(notices: readonly Notice[], incomplete = false): void {
    for (const notice of notices) addNotice(this.#notices, notice);
    this.#incomplete ||= incomplete;
  }

  /** A reply less the media, poll and buttons that this turn has delivered. Media is known under any spelling. */
  async fresh(reply: Reply): Promise<Reply> {
    const isNew = (field: "poll" | "buttons"): boolean =>
      !reply[field] ||
      !this.#arrived().some((part) => JSON.stringify(part[field]) === JSON.stringify(reply[field]));
    return {
      ...reply,
      media: await this.undelivered(reply.media),
      poll: isNew("poll") ? reply.poll : undefined,
      buttons: isNew("buttons") ? reply.buttons : undefined,
    };
  }

  async undelivered(requests: readonly MediaRequest[]): Promise<readonly MediaRequest[]> {
    if (this.#delivered.size === 0) return requests;
    const names = await this.#identify(requests);
    return requests.filter((_, index) => !this.#has(names[index]!));
  }

  /** The attachments lost in mid-turn that have not arrived since, and are not about to be tried again. */
  stillLost(retried: readonly MediaRequest[]): LostMedia[] {
    const arrived = this.#arrived().flatMap(({ media }) => media.map(({ name }) => name));
    const names = new Set([...arrived, ...retried.map(nameOf)]);
    return this.lost.filter(({ name }) => !names.has(name));
  }

  /** Gives the text that arrived, if only some did. A message that may have arrived counts, as it must not go again. */
  async record(
    { steps, progress }: Delivery,
    media: readonly MediaRequest[],
    takesMedia: boolean,
  ): Promise<Said[] | undefined> {
    const first = this.#lines.length;
    progress.results.forEach((result, index) => {
      if (result.status === "pending") this.note([LEFT_STORED]);
      const status = result.status === "pending" ? "uncertain" : result.status;
      this.#lines.push({ result: { ...result, status }, part: steps[index]!.part });
    });
    this.note(progress.notices);

    const arrived = this.#arrived(first);
    const isWhole = progress.results.every(({ status }) => status !== "failed");
    const sources = new Set(arrived.flatMap((part) => part.media.map(({ source }) => source)));
    (await this.#identify(media)).forEach((names, index) => {
      this.#wanted.push(names);
      const hasArrived = takesMedia ? sources.has(media[index]!.source) : isWhole && !progress.incomplete;
      if (hasArrived) for (const name of names) this.#delivered.add(name);
    });
    return isWhole ? undefined : arrived.map(({ blocks }) => ({ blocks, isCut: true }));
  }

  /** The turn as a whole. */
  summary(): Order {
    const standing = this.#lines.filter(({ result }, index) =>
      result.status === "failed" ? !this.#isMadeGood(index) : result.kind !== "deletion",
    );
    return {
      settled: standing.map(({ result }) => result),
      notices: this.#notices,
      incomplete: this.#incomplete || this.#wanted.some((names) => !this.#has(names)),
    };
  }

  /** Whether later messages have all that a failed one held. A failed edit leaves its message behind, so never. */
  #isMadeGood(index: number): boolean {
    const { part, result } = this.#lines[index]!;
    if (!part || result.messageIds.length > 0) return false;
    const later = this.#arrived(index + 1);
    const files = new Set(later.flatMap(({ media }) => media.map(({ digest }) => digest)));
    return (
      squash(later.flatMap(({ blocks }) => blocks)).includes(squash(part.blocks)) &&
      part.media.every(({ digest }) => files.has(digest)) &&
      (!part.poll || later.some(({ poll }) => poll?.question === part.poll!.question))
    );
  }

  #arrived(from = 0): AnyPart[] {
    return this.#lines
      .slice(from)
      .flatMap(({ part, result }) => (part && result.status !== "failed" ? [part] : []));
  }

  #has(names: readonly string[]): boolean {
    return names.some((name) => this.#delivered.has(name));
  }

  #identify(requests: readonly MediaRequest[]): Promise<string[][]> {
    return Promise.all(requests.map((request) => this.#media.identify(request)));
  }
}
