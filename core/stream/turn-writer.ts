import type { Order } from "../delivery/delivery.js";
import { revise } from "../delivery/steps.js";
import { type Block, paragraph } from "../markdown/document.js";
import { linkTo } from "../markdown/links.js";
import type { Opened } from "../media/resolver.js";
import type { Stopped } from "../plugins/hooks.js";
import type { Preparer } from "../preparer.js";
import { type Findings, mergeFindings } from "../protocol/findings.js";
import { type LostMedia, type MediaRequest, nameOf } from "../protocol/media-source.js";
import type { CheckedPayload } from "../protocol/payload.js";
import { readText } from "../protocol/read-text.js";
import { type Reply, toReply, uniqueMedia } from "../protocol/reply.js";
import type { Source } from "../protocol/source.js";
import { Passage, type PassageContext } from "./passage.js";
import { subtract } from "./subtract.js";
import type { TurnSender } from "./turn-sender.js";

/** A text, read with these images left in it. */
type Read = (failedImages?: ReadonlySet<string>) => {
  readonly blocks: readonly Block[];
  readonly found: Findings;
};

const NO_PAYLOAD: CheckedPayload = { text: "" };
const NO_TEXT: Read = () => ({ blocks: [], found: mergeFindings([]) });

/** What each call of a turn does. The turn calls one method at a time, while it holds the conversation. */
export class TurnWriter {
  /** Set once a hook has stopped the streamed text. */
  isStopped = false;
  readonly #sender: TurnSender;
  readonly #preparer: Preparer;
  readonly #source: Source;
  readonly #context: PassageContext;
  /** Attachments opened ahead of the end, by source. */
  readonly #opened: Opened = new Map();
  /** Media that text has named, which goes when the turn ends. */
  #deferred: MediaRequest[] = [];
  /** Attachments of which the recipient is told at the end, unless they have arrived by then. */
  #lost: LostMedia[] = [];
  #passage: Passage | undefined;
  #voice = false;

  constructor(
    preparer: Preparer,
    source: Source,
    context: Pick<PassageContext, "sender" | "options" | "clock" | "onDue">,
  ) {
    const { sender } = context;
    this.#sender = sender;
    this.#preparer = preparer;
    // A turn defers what its text attaches, which is all that sets a streamed block apart from a final reply.
    this.#source = source === "block" ? "final" : source;
    const hookSource = this.#source === "final" && sender.route.streaming !== "off" ? "block" : this.#source;
    this.#context = {
      ...context,
      reading: { ...sender.route.reading, source: this.#source },
      screen: preparer.hasHooks ? (text) => preparer.screen({ text }, sender.target, hookSource) : undefined,
      probeImages: (images) => this.#probe(images),
    };
  }

  write(text: string): void {
    (this.#passage ??= new Passage(this.#context)).push(text);
  }

  async step(): Promise<void> {
    await this.#passage?.finish(false);
  }

  async look(): Promise<void> {
    await this.#passage?.look();
    this.isStopped ||= this.#passage?.gate?.stopped !== undefined;
  }

  /** Other replies are about to go. What has been written is delivered first, and is not changed afterwards. */
  async pause(): Promise<void> {
    await this.#passage?.pause();
  }

  async block(given: CheckedPayload): Promise<void> {
    const payload = await this.#screen(given, "block");
    if (!payload) return;
    await this.#closePassage();
    const { blocks, found } = readText(payload.text, this.#context.reading);
    const reply = this.#replyOf(payload, blocks, this.#defer(found));
    await this.#deliver({ ...reply, media: await this.#sender.ledger.undelivered(reply.media) });
  }

  async tool(given: CheckedPayload, trusted: boolean): Promise<void> {
    const source = trusted ? "trusted-tool" : "tool";
    const payload = await this.#screen(trusted ? given : { ...given, text: "" }, source);
    if (!payload) return;
    const { found } = readText(payload.text, { source });
    const { media, lost, voice, notices, incomplete, silent } = toReply(payload, { blocks: [], found });
    const undelivered = await this.#sender.ledger.undelivered(media);
    if (undelivered.length > 0) await this.#closePassage();
    await this.#deliver({
      blocks: [],
      files: [],
      embeds: [],
      replyTo: undefined,
      media: undelivered,
      lost,
      voice: voice || this.#voice,
      notices,
      incomplete,
      silent,
    });
  }

  /** Delivers all that is left, and gives the account of the whole turn. */
  async end(given: CheckedPayload | undefined, isCutShort: boolean): Promise<Order> {
    const { ledger, route } = this.#sender;
    const payload = (given && (await this.#screen(given, this.#source))) ?? NO_PAYLOAD;
    const passage = this.#passage;
    const streamed = await this.#finishPassage(isCutShort);
    // A final text replaces the streamed one, but what that attached still goes.
    const isReplaced = payload.text.trim() !== "";
    if (isReplaced) this.#replyOf(NO_PAYLOAD, [], this.#defer(streamed().found));
    const read: Read = isReplaced
      ? (failedImages) => readText(payload.text, { ...this.#context.reading, failedImages })
      : streamed;
    const said = ledger.said.slice(isReplaced ? 0 : (passage?.firstSaid ?? Infinity));

    const first = read();
    const own = this.#replyOf(payload, [], first.found);
    const structured = toReply(payload, NO_TEXT()).media;
    const media = await ledger.undelivered(uniqueMedia([...structured, ...this.#deferred, ...own.media]));
    const retried = new Set(media.map(nameOf));
    const lost = [
      ...this.#lost.filter(({ name }) => !retried.has(name) && !ledger.hasDelivered(name)),
      ...own.lost,
    ];

    const replyWith = (failedImages?: ReadonlySet<string>): Reply => {
      const blocks = subtract(
        (failedImages ? read(failedImages) : first).blocks,
        said,
        route.reading.verbatim,
      );
      const inText = new Set(first.found.media.map(({ source }) => source));
      const orphans = this.#deferred.filter(({ source }) => failedImages?.has(source) && !inText.has(source));
      const alts = orphans.map((image) =>
        paragraph(
          ...(/^https:/i.test(image.source)
            ? linkTo(image.source, [image.alt ?? ""])
            : [image.alt || nameOf(image)]),
        ),
      );
      return { ...own, media, lost, blocks: [...blocks, ...route.planner.typesetter.own(alts)] };
    };
    await this.#send(await this.#preparer.open(route, replyWith, this.#opened), passage);
    return ledger.summary();
  }

  /** Lets go of timers and files. */
  async close(): Promise<void> {
    this.#passage?.stop();
    this.#sender.stopTyping();
    await this.#preparer.media.release(this.#opened);
  }

  async #screen(payload: CheckedPayload, source: Source): Promise<CheckedPayload | undefined> {
    const result = await this.#preparer.screen(payload, this.#sender.target, source);
    if (!("notices" in result)) return result;
    this.#noteStopped(result);
    return undefined;
  }

  #noteStopped({ notices, incomplete }: Stopped): void {
    this.#sender.ledger.note(notices);
    this.#sender.ledger.incomplete ||= incomplete;
  }

  /** Keeps a text's media for the end, and gives its other findings. */
  #defer(found: Findings): Findings {
    this.#deferred = this.#deferred.concat(found.media);
    return { ...found, media: [] };
  }

  /** The reply target and the voice flag last for the rest of the turn. */
  #replyOf(payload: CheckedPayload, blocks: readonly Block[], found: Findings): Reply {
    const reply = toReply(payload, { blocks, found });
    this.#sender.answer({ replyToId: reply.replyTo, replyToCurrent: found.replyToCurrent });
    this.#voice = payload.voice ?? (this.#voice || found.voice);
    return { ...reply, replyTo: undefined, voice: this.#voice };
  }

  async #finishPassage(isCutShort: boolean): Promise<Read> {
    const passage = this.#passage;
    if (!passage) return NO_TEXT;
    await passage.finish(isCutShort);
    passage.stop();
    this.#passage = undefined;
    if (passage.gate?.stopped) this.#noteStopped(passage.gate.stopped);
    this.isStopped ||= passage.gate?.stopped !== undefined;
    return (failedImages = new Set()) => {
      passage.text.failImages(failedImages);
      const { blocks, findings, notices } = passage.text.whole();
      this.#sender.ledger.note([...notices, ...(passage.gate?.notices ?? [])]);
      return { blocks, found: mergeFindings(findings) };
    };
  }

  /** Finishes the streamed text in place, as another message is about to follow it. */
  async #closePassage(): Promise<void> {
    const passage = this.#passage;
    if (!passage) return;
    const { ledger, route } = this.#sender;
    const { blocks, found } = (await this.#finishPassage(false))();
    const unsaid = subtract(blocks, ledger.said.slice(passage.firstSaid), route.reading.verbatim);
    await this.#deliver(this.#replyOf(NO_PAYLOAD, unsaid, this.#defer(found)), passage);
  }

  /** Delivers a piece in mid-turn. Its lost files are not mentioned yet, as the final payload may bring them. */
  async #deliver(reply: Reply, passage?: Passage): Promise<void> {
    const opened: Opened = new Map();
    try {
      const prepared = await this.#preparer.open(this.#sender.route, () => reply, opened);
      this.#lost = this.#lost.concat(prepared.lost);
      await this.#send({ ...prepared, lost: [] }, passage);
    } finally {
      await this.#preparer.media.release(opened);
    }
  }

  async #send(reply: Reply, passage: Passage | undefined): Promise<void> {
    const { route, ledger } = this.#sender;
    const { parts, notices, incomplete } = route.planner.plan(reply, !passage?.presenter.hasMessages);
    const actions = passage ? await passage.presenter.conclude(parts) : revise([], parts);
    ledger.incomplete ||= reply.incomplete || reply.lost.length > 0;
    await this.#sender.deliver(reply, actions, notices, incomplete);
  }

  async #probe(images: readonly MediaRequest[]): Promise<string[]> {
    const { route, ledger } = this.#sender;
    if (!route.adapter.capabilities.media) return [];
    const { lost } = await this.#preparer.media.resolve(
      await ledger.undelivered(images),
      false,
      this.#opened,
    );
    ledger.note(lost.map(({ why }) => why));
    ledger.incomplete ||= lost.length > 0;
    return lost.map(({ request }) => request.source);
  }
}
