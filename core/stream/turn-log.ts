import type { Attachment } from "../contract/adapter.js";
import type { LostMedia } from "../contract/lost-media.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { PartReceipt } from "../contract/receipt.js";
import { asEnded, type Delivery } from "../delivery/delivery.js";
import type { OpenFiles } from "../media/open-files.js";
import type { AnyPart } from "../plan/part-builder.js";
import type { Plan } from "../plan/steps.js";
import { type MediaRequest, nameOf } from "../protocol/media-source.js";
import type { Reply } from "../protocol/reply.js";
import { type Delivered, squash } from "./subtract.js";

/** One message of the turn. */
export interface LogLine {
  readonly result: PartReceipt;
  readonly part: AnyPart | undefined;
  readonly isStreamed?: boolean;
  /** The id of the piece that it was part of. */
  readonly piece?: string;
}

/** What a turn's receipt has besides its last steps, and what those steps leave to clear up. */
export interface TurnAccount extends Required<Pick<Plan, "settled" | "notices" | "incomplete">> {
  /** Messages that failed to take their text, which other messages now have. */
  readonly stale: readonly string[];
  /** Failed pieces whose content other messages now have. */
  readonly madeGood: readonly string[];
}

/** The turn's receipt will not learn what became of such a message. */
const LEFT_STORED = {
  code: "engine-closed",
  message:
    "The engine closed first. The rest of the reply is stored and goes at the next start, so do not send it again.",
};

/** What a turn has delivered and what it has not, so that nothing goes twice and what failed goes again. */
export class TurnLog {
  /** The text in the chat, a list for each block and each run of written text. That of an open run still grows. */
  readonly delivered: (readonly Delivered[])[] = [];
  /** Media that text has named, which goes when the turn ends. */
  deferred: readonly MediaRequest[] = [];
  /** Attachments lost in mid-turn, which the final payload may yet bring. */
  lost: readonly LostMedia[] = [];
  readonly #files: OpenFiles;
  readonly #notices: Notice[] = [];
  readonly #sentMedia = new Set<string>();
  readonly #wantedMedia: string[][] = [];
  #lines: LogLine[] = [];
  #incomplete = false;

  constructor(files: OpenFiles) {
    this.#files = files;
  }

  /** The messages that are, or may be, in the chat. */
  get arrived(): LogLine[] {
    return this.#lines.filter(({ result }) => result.status !== "failed");
  }

  has(messageId: string): boolean {
    return this.#lines.some(({ result }) => result.messageIds.includes(messageId));
  }

  /** With `incomplete`, something was lost that trying again cannot bring back. */
  note(notices: readonly Notice[], incomplete = false): void {
    for (const notice of notices) addNotice(this.#notices, notice);
    this.#incomplete ||= incomplete;
  }

  /** Adds a message, or what has become of one that is already here. */
  add(line: LogLine): void {
    const { status, kind, messageIds } = line.result;
    const index = this.#lines.findIndex(
      ({ result }) => messageIds.length > 0 && result.messageIds[0] === messageIds[0],
    );
    if (kind === "deletion" && status === "sent")
      this.#lines = this.#lines.filter((_, other) => other !== index);
    else if (index < 0) this.#lines.push(line);
    else if (status === "sent") this.#lines[index] = { ...this.#lines[index]!, part: line.part };
    else this.#incomplete = true;
  }

  /** A reply less the media, poll and buttons that this turn has delivered. Media is known under any spelling. */
  async fresh(reply: Reply): Promise<Reply> {
    const isNew = (field: "poll" | "buttons"): boolean =>
      !reply[field] ||
      !this.arrived.some(({ part }) => JSON.stringify(part?.[field]) === JSON.stringify(reply[field]));
    const hadPoll = this.arrived.some(({ part, result }) => !part && result.kind === "poll");
    return {
      ...reply,
      media: await this.unsent(reply.media),
      poll: isNew("poll") && !hadPoll ? reply.poll : undefined,
      buttons: isNew("buttons") ? reply.buttons : undefined,
    };
  }

  /** Whether an earlier turn with the same key delivered these very bytes. */
  hadFile({ digest }: Attachment): boolean {
    return this.#lines.some(({ part, result }) => !part && result.files?.includes(digest));
  }

  async unsent(requests: readonly MediaRequest[]): Promise<readonly MediaRequest[]> {
    if (this.#sentMedia.size === 0) return requests;
    const names = await this.#identify(requests);
    return requests.filter((_, index) => !this.#hasSent(names[index]!));
  }

  /** The attachments lost in mid-turn that have not arrived since, and are not about to be tried again. */
  stillLost(retried: readonly MediaRequest[]): LostMedia[] {
    const arrived = this.arrived.flatMap(({ part }) => part?.media.map(({ name }) => name) ?? []);
    const names = new Set([...arrived, ...retried.map(nameOf)]);
    return this.lost.filter(({ name }) => !names.has(name));
  }

  /** Gives the text that arrived, if only some did. A message that may have arrived counts, as it must not go again. */
  record({ id, steps, progress }: Delivery, isStreamed: boolean): Delivered[] | undefined {
    const lines = progress.results.map((result, index): LogLine => {
      if (result.status === "pending") this.note([LEFT_STORED]);
      return { result: asEnded(result), part: steps[index]!.part, isStreamed, piece: id };
    });
    for (const line of lines) this.add(line);
    this.note(progress.notices);
    if (lines.every(({ result }) => result.status !== "failed")) return undefined;
    return lines.flatMap(({ part, result }) =>
      part && result.status !== "failed" ? [{ blocks: part.blocks, isCut: true }] : [],
    );
  }

  /** Notes which of some attachments have been seen to. Any other leaves the turn incomplete, unless it is later. */
  async recordMedia(
    requests: readonly MediaRequest[],
    isSent: (request: MediaRequest) => boolean,
  ): Promise<void> {
    (await this.#identify(requests)).forEach((names, index) => {
      this.#wantedMedia.push(names);
      if (isSent(requests[index]!)) for (const name of names) this.#sentMedia.add(name);
    });
  }

  /** The turn so far, if these parts are to follow. */
  account(planned: readonly AnyPart[] = []): TurnAccount {
    const failed = this.#lines.filter(({ result }) => result.status === "failed");
    const madeGood = new Set(failed.filter((line) => this.#isMadeGood(line, planned)));
    const standing = this.#lines.filter((line) => !madeGood.has(line));
    const pieces = new Set([...madeGood].flatMap(({ piece }) => piece ?? []));
    return {
      settled: standing.map(({ result }) => result),
      notices: this.#notices,
      incomplete: this.#incomplete || this.#wantedMedia.some((names) => !this.#hasSent(names)),
      stale: [...madeGood].flatMap(({ result }) => result.messageIds),
      madeGood: [...pieces].filter((piece) =>
        failed.every((line) => line.piece !== piece || madeGood.has(line)),
      ),
    };
  }

  /** Whether later messages deliver all that a failed one held. */
  #isMadeGood(line: LogLine, planned: readonly AnyPart[]): boolean {
    const { part } = line;
    if (!part) return false;
    const since = this.#lines
      .slice(this.#lines.indexOf(line) + 1)
      .filter(({ result }) => result.status !== "failed");
    const later = [...since.flatMap((other) => other.part ?? []), ...planned];
    const files = new Set(later.flatMap(({ media }) => media.map(({ digest }) => digest)));
    return (
      squash(later.flatMap(({ blocks }) => blocks)).includes(squash(part.blocks)) &&
      part.media.every(({ digest }) => files.has(digest)) &&
      (!part.poll || later.some(({ poll }) => poll?.question === part.poll!.question))
    );
  }

  #hasSent(names: readonly string[]): boolean {
    return names.some((name) => this.#sentMedia.has(name));
  }

  #identify(requests: readonly MediaRequest[]): Promise<string[][]> {
    return Promise.all(requests.map((request) => this.#files.identify(request)));
  }
}
