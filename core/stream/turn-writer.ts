import type { Order } from "../delivery/delivery.js";
import { revise } from "../plan/steps.js";
import { type Block, paragraph } from "../contract/document.js";
import { linkTo } from "../markdown/links.js";
import type { Opened } from "../media/resolver.js";
import { isVisible } from "../plan/nodes.js";
import type { Preparer } from "../pipeline/preparer.js";
import { type Findings, mergeFindings } from "../protocol/findings.js";
import { isUrl, type MediaRequest, nameOf } from "../protocol/media-source.js";
import type { CheckedPayload } from "../contract/payload.js";
import { readText } from "../protocol/read-text.js";
import { type Reply, toReply, uniqueMedia } from "../protocol/reply.js";
import type { Source } from "../contract/source.js";
import { Passage, type PassageContext } from "./passage.js";
import { type Said, subtract } from "./subtract.js";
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
  readonly #sender: TurnSender;
  readonly #preparer: Preparer;
  readonly #context: PassageContext;
  /** Attachments opened ahead of the end. */
  readonly #opened: Opened = new Map();
  #passage: Passage | undefined;
  #voice = false;

  constructor(
    preparer: Preparer,
    given: Source,
    context: Pick<PassageContext, "sender" | "options" | "clock" | "onDue">,
  ) {
    const { sender } = context;
    // A turn defers what its text attaches, which is all that sets a streamed block apart from a final reply.
    const source = given === "block" ? "final" : given;
    const hookSource = source === "final" && sender.route.streaming !== "off" ? "block" : source;
    this.#sender = sender;
    this.#preparer = preparer;
    this.#context = {
      ...context,
      reading: { ...sender.route.reading, source },
      screen: preparer.hasHooks ? (text) => preparer.screen({ text }, sender.target, hookSource) : undefined,
      probeImages: (images) => this.#probe(images),
    };
  }

  /** Whether a hook has stopped the streamed text. */
  get isStopped(): boolean {
    return this.#passage?.gate?.stopped !== undefined;
  }

  write(text: string): void {
    if (!this.#passage) this.#sender.ledger.said.push((this.#passage = new Passage(this.#context)).said);
    this.#passage.push(text);
  }

  async step(): Promise<void> {
    await this.#passage?.finish(false);
  }

  async look(): Promise<void> {
    await this.#passage?.look();
  }

  /** Other replies are about to go, at a moment that the writer did not choose. */
  async pause(): Promise<void> {
    await this.#passage?.pause(true);
  }

  async block(given: CheckedPayload): Promise<void> {
    const { ledger, route } = this.#sender;
    const payload = await this.#screen(given, "block");
    if (!payload) return;
    const streamed = await this.#makeWay();
    const { blocks, found } = readText(payload.text, this.#context.reading);
    // Some hosts give each piece twice: as deltas, and then whole.
    const isEcho = streamed.length > 0 && !isVisible(subtract(blocks, streamed, route.reading.verbatim));
    const partly = await this.#deliver(
      await ledger.fresh(this.#replyOf(payload, isEcho ? [] : blocks, this.#defer(found))),
    );
    // A hook that signs each piece signs the final text only once, where this piece then stands as it was given.
    const asGiven =
      payload.text === given.text ? undefined : readText(given.text, this.#context.reading).blocks;
    if (!isEcho) ledger.said.push(partly ?? [{ blocks, asGiven, isCut: false }]);
  }

  async tool(given: CheckedPayload, trusted: boolean): Promise<void> {
    const source = trusted ? "trusted-tool" : "tool";
    const payload = await this.#screen(trusted ? given : { ...given, text: "" }, source);
    if (!payload) return;
    const { found } = readText(payload.text, { source });
    const { mediaUrl, mediaUrls, attachments, silent, voice = found.voice || this.#voice } = payload;
    const mediaOnly = toReply(
      { text: "", mediaUrl, mediaUrls, attachments, silent, voice },
      { blocks: [], found },
    );
    const reply = await this.#sender.ledger.fresh(mediaOnly);
    if (reply.media.length > 0) await this.#makeWay();
    await this.#deliver(reply);
  }

  /** Delivers all that is left, and gives the account of the whole turn. */
  async end(given: CheckedPayload | undefined, isCutShort: boolean): Promise<Order> {
    const { ledger } = this.#sender;
    const { reading } = this.#context;
    const passage = this.#passage;
    const streamed = await this.#finishPassage(isCutShort);
    const payload = given ? await this.#screen(given, reading.source) : NO_PAYLOAD;

    if (!payload) {
      // A hook has stopped the reply, so its preview is taken back and nothing more goes.
      await this.#send(toReply(NO_PAYLOAD, NO_TEXT()), passage);
    } else if (!given?.text.trim() || given.text === passage?.written) {
      await this.#conclude(payload, streamed, passage?.said ?? [], passage);
    } else {
      // The final text replaces the streamed one, but what that attached or asked for still counts.
      this.#replyOf(NO_PAYLOAD, [], this.#defer(streamed().found));
      const read: Read = (failedImages) => readText(payload.text, { ...reading, failedImages });
      await this.#conclude(payload, read, ledger.said.flat(), passage);
    }
    return ledger.summary();
  }

  /** Lets go of timers and files. */
  async close(): Promise<void> {
    this.#passage?.stop();
    this.#sender.stopTyping();
    await this.#preparer.media.release(this.#opened);
  }

  /** Sends the last text less what has been said, with all the media that is still owed. */
  async #conclude(
    payload: CheckedPayload,
    read: Read,
    said: readonly Said[],
    passage: Passage | undefined,
  ): Promise<void> {
    const { ledger, route } = this.#sender;
    const { blocks, found } = read();
    const structured = this.#replyOf(payload, [], { ...found, media: [] });
    const owed = await ledger.fresh({
      ...structured,
      media: uniqueMedia([...structured.media, ...ledger.deferred, ...found.media]),
    });
    const lost = [...ledger.stillLost(owed.media), ...owed.lost];

    const replyWith = (failed?: ReadonlySet<string>): Reply => {
      // Text that has gone without an image keeps its wording, and the alt text follows at the end.
      const late = ledger.deferred.filter(({ source }) => failed?.has(source));
      const inPlace =
        failed &&
        new Set(
          [...failed].filter((image) => said.length === 0 || !late.some(({ source }) => source === image)),
        );
      const unplaced = late.filter(
        (image) => !inPlace!.has(image.source) || !found.media.some(({ source }) => source === image.source),
      );
      const unsaid = subtract(inPlace ? read(inPlace).blocks : blocks, said, route.reading.verbatim);
      return {
        ...owed,
        lost,
        blocks: [...unsaid, ...route.planner.typesetter.own(unplaced.map(altParagraph))],
      };
    };
    await this.#send(await this.#preparer.open(route, replyWith, this.#opened), passage);
  }

  /** Gets the streamed text into the chat ahead of another message of this turn. Gives that text. */
  async #makeWay(): Promise<readonly Said[]> {
    const passage = this.#passage;
    if (!passage) return [];
    if (!passage.isAtRest || this.isStopped) {
      await passage.pause(false);
      return passage.said;
    }
    const { blocks, found } = (await this.#finishPassage(false))();
    const unsaid = subtract(blocks, passage.said, this.#sender.route.reading.verbatim);
    const partly = await this.#deliver(this.#replyOf(NO_PAYLOAD, unsaid, this.#defer(found)), passage);
    if (partly) passage.said.push(...partly);
    else passage.said.splice(0, Infinity, { blocks, isCut: true });
    return passage.said;
  }

  async #finishPassage(isCutShort: boolean): Promise<Read> {
    const passage = this.#passage;
    if (!passage) return NO_TEXT;
    await passage.finish(isCutShort);
    passage.stop();
    this.#passage = undefined;
    const { text, gate } = passage;
    const notices = [text, gate].flatMap((reader) => reader?.segmenter.notices ?? []);
    this.#sender.ledger.note([...notices, ...(gate?.stopped?.notices ?? [])], gate?.stopped?.incomplete);
    return (failedImages = new Set()) => {
      text.failImages(failedImages);
      return text.whole();
    };
  }

  async #screen(payload: CheckedPayload, source: Source): Promise<CheckedPayload | undefined> {
    const result = await this.#preparer.screen(payload, this.#sender.target, source);
    if (!("notices" in result)) return result;
    this.#sender.ledger.note(result.notices, result.incomplete);
    return undefined;
  }

  /** Keeps a text's media for the end, and gives its other findings. */
  #defer(found: Findings): Findings {
    const { ledger } = this.#sender;
    ledger.deferred = ledger.deferred.concat(found.media);
    return { ...found, media: [] };
  }

  /** The reply target and the voice flag last for the rest of the turn. */
  #replyOf(payload: CheckedPayload, blocks: readonly Block[], found: Findings): Reply {
    const reply = toReply(payload, { blocks, found });
    this.#sender.answer({ replyToId: reply.replyTo, replyToCurrent: found.replyToCurrent });
    this.#voice = payload.voice ?? (this.#voice || found.voice);
    return { ...reply, replyTo: undefined, voice: this.#voice };
  }

  /** Delivers a piece in mid-turn. Its lost files are not mentioned yet, as the final payload may bring them. */
  async #deliver(reply: Reply, passage?: Passage): Promise<Said[] | undefined> {
    const { ledger, route } = this.#sender;
    const opened: Opened = new Map();
    try {
      const prepared = await this.#preparer.open(route, () => reply, opened);
      ledger.lost = ledger.lost.concat(prepared.lost);
      return await this.#send({ ...prepared, lost: [] }, passage);
    } finally {
      await this.#preparer.media.release(opened);
    }
  }

  async #send(reply: Reply, passage: Passage | undefined): Promise<Said[] | undefined> {
    const { route, ledger } = this.#sender;
    const { parts, notices, incomplete } = route.planner.plan(reply, !passage?.presenter.hasMessages);
    const actions = passage ? await passage.presenter.conclude(parts) : revise([], parts);
    ledger.note(notices, reply.incomplete || reply.lost.length > 0);
    return this.#sender.deliver(actions, reply.media, incomplete);
  }

  async #probe(images: readonly MediaRequest[]): Promise<string[]> {
    const { route, ledger } = this.#sender;
    if (!route.adapter.capabilities.media) return [];
    const { lost } = await this.#preparer.media.resolve(
      await ledger.undelivered(images),
      false,
      this.#opened,
    );
    ledger.note(
      lost.map(({ why }) => why),
      lost.length > 0,
    );
    return lost.map(({ request }) => request.source);
  }
}

function altParagraph(image: MediaRequest): Block {
  const { source, alt = "" } = image;
  return paragraph(...(isUrl(source) ? linkTo(source, [alt]) : [alt || nameOf(image)]));
}
