import type { Delivery, Order } from "../delivery/delivery.js";
import type { PartReceipt } from "../delivery/receipt.js";
import type { Block } from "../markdown/document.js";
import type { MediaResolver } from "../media/resolver.js";
import type { AnyPart } from "../plan/typesetter.js";
import type { MediaRequest } from "../protocol/media-source.js";
import { addNotice, type Notice } from "../protocol/notice.js";
import { type Said, squash } from "./subtract.js";

/** What a piece of a turn set out to deliver. */
export interface Intent {
  readonly blocks: readonly Block[];
  readonly media: readonly MediaRequest[];
  readonly isCut?: boolean;
}

/** A message of the turn, and for one that failed, what it held. */
interface Line {
  readonly result: PartReceipt;
  readonly missed?: { readonly text: string; readonly files: readonly string[] };
}

/** What a turn has delivered and what it has not, so that nothing goes twice and what failed goes again. */
export class Ledger {
  readonly said: Said[] = [];
  readonly notices: Notice[] = [];
  /** Something was lost that trying again cannot bring back. */
  incomplete = false;
  readonly #media: MediaResolver;
  readonly #lines: Line[] = [];
  readonly #delivered = new Set<string>();
  readonly #names = new Set<string>();
  readonly #wanted: string[][] = [];

  constructor(media: MediaResolver) {
    this.#media = media;
  }

  note(notices: readonly Notice[]): void {
    for (const notice of notices) addNotice(this.notices, notice);
  }

  /** Those of the requests that this turn has not delivered, under any spelling. */
  async undelivered(requests: readonly MediaRequest[]): Promise<readonly MediaRequest[]> {
    if (this.#delivered.size === 0) return requests;
    const names = await this.#identify(requests);
    return requests.filter((_, index) => !this.#has(names[index]!));
  }

  /** Whether a file of this name has arrived. */
  hasDelivered(name: string): boolean {
    return this.#names.has(name);
  }

  /** Says whether all of the delivery's messages arrived. One that may have counts, as it must not go again. */
  async record(
    { blocks, media, isCut = false }: Intent,
    { steps, progress }: Delivery,
    takesMedia: boolean,
  ): Promise<boolean> {
    const hasArrived = (index: number): boolean => progress.results[index]!.status !== "failed";
    const isWhole = steps.every((_, index) => hasArrived(index));
    const arrived = steps.flatMap(({ part }, index): AnyPart[] => (part && hasArrived(index) ? [part] : []));
    // The parts of a split table each repeat its header, so the blocks that they came from match better.
    if (isWhole) this.said.push({ blocks, isCut });
    else for (const part of arrived) this.said.push({ blocks: part.blocks, isCut: true });

    const sources = new Set(arrived.flatMap((part) => part.media.map(({ source }) => source)));
    for (const part of arrived) for (const { name } of part.media) this.#names.add(name);
    const names = await this.#identify(media);
    media.forEach(({ source }, index) => {
      this.#wanted.push(names[index]!);
      if (takesMedia ? sources.has(source) : isWhole && !progress.incomplete)
        for (const name of names[index]!) this.#delivered.add(name);
    });

    steps.forEach(({ part }, index) => {
      const missed =
        part && !part.poll && !hasArrived(index)
          ? { text: squash(part.blocks), files: part.media.map(({ digest }) => digest) }
          : undefined;
      const result = progress.results[index]!;
      // Stored for the next start, as the engine is closing. This receipt is final and will not learn the rest.
      this.#lines.push({
        result: result.status === "pending" ? { ...result, status: "uncertain" } : result,
        missed,
      });
    });
    this.note(progress.notices);
    return isWhole;
  }

  /** The turn as a whole. A message that failed is left out if a later one made up for it. */
  summary(): Order {
    const hasFailures = this.#lines.some(({ missed }) => missed);
    const text = hasFailures ? squash(this.said.flatMap(({ blocks }) => blocks)) : "";
    const files = new Set(this.#lines.flatMap(({ result, missed }) => (missed ? [] : (result.files ?? []))));
    const stands = ({ missed }: Line): boolean =>
      !missed || !text.includes(missed.text) || missed.files.some((digest) => !files.has(digest));
    return {
      settled: this.#lines
        .filter(stands)
        .map(({ result }) => result)
        .filter(({ kind, status }) => kind !== "deletion" || status !== "sent"),
      notices: this.notices,
      incomplete: this.incomplete || this.#wanted.some((names) => !this.#has(names)),
    };
  }

  #has(names: readonly string[]): boolean {
    return names.some((name) => this.#delivered.has(name));
  }

  #identify(requests: readonly MediaRequest[]): Promise<string[][]> {
    return Promise.all(requests.map((request) => this.#media.identify(request)));
  }
}
