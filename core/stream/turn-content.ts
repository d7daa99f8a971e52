import { type Block, paragraph } from "../contract/document.js";
import type { CheckedPayload } from "../contract/payload.js";
import type { Source } from "../contract/source.js";
import { linkTo } from "../markdown/links.js";
import { needsSlices } from "../markdown/partial/slices.js";
import { readLongText } from "../pipeline/read-long-text.js";
import { pollAsText } from "../plan/interactive.js";
import { isVisible } from "../plan/nodes.js";
import { withoutNumber } from "../plan/overflow.js";
import type { PartBuilder } from "../plan/part-builder.js";
import { type Plan, revise, type Step } from "../plan/steps.js";
import { BLANK_LINE } from "../plan/verbatim.js";
import { type Findings, NO_FINDINGS } from "../protocol/findings.js";
import { KEYWORD } from "../protocol/media-line.js";
import { isUrl, type MediaRequest, nameOf } from "../protocol/media-source.js";
import { loadFormulas } from "../protocol/formulas.js";
import { awaitsFormulas, readText } from "../protocol/read-text.js";
import { type Reply, Stopped, toReply, uniqueMedia } from "../protocol/reply.js";
import { findCorrections, startsAsDelivered } from "./corrections.js";
import { oneLine, Sources } from "./sources.js";
import { type Delivered, squash, subtract } from "./subtract.js";
import { TextStream, type TextStreamContext } from "./text-stream.js";
import type { TurnLog } from "./turn-log.js";
import { sentPart, type TurnOutput } from "./turn-output.js";

/** A text, read with these images left in it. */
type ReadText = (unattachable?: ReadonlySet<string>) => {
  readonly blocks: readonly Block[];
  readonly found: Findings;
};

/** How a turn ends. */
export interface Ending {
  readonly payload: CheckedPayload | undefined;
  /** The text broke off, so what is unfinished at its end is mended. */
  readonly isCutShort: boolean;
  /** The reader is told so. */
  readonly showsCutLine: boolean;
}

const MAX_STATUS = 200;
const NO_PAYLOAD: CheckedPayload = { text: "" };
const NO_TEXT: ReadText = () => ({ blocks: [], found: NO_FINDINGS });
const ALREADY_NOTIFIED = {
  code: "silent-ignored",
  message: "The turn's first message had already gone. Give silent when the turn is opened.",
};
const CORRECTED_BELOW = {
  code: "edit-as-new",
  message:
    "The final text differs from a message that could not be edited. That stays, and any changed sentence was sent anew.",
};

/** Makes one answer of a turn's written text, blocks, files and final payload, in which nothing comes twice. */
export class TurnContent {
  readonly sources = new Sources();
  /** The text that is being written. */
  stream: TextStream | undefined;
  readonly #context: TextStreamContext;
  readonly #output: TurnOutput;
  readonly #log: TurnLog;
  /** Where a whole turn is one reply: the pieces so far. Their media is deferred. */
  readonly #held: Reply[] = [];
  /** Those that came in the middle of the text that is being written, and so follow it. */
  readonly #heldAfter: Reply[] = [];
  #voice = false;

  constructor(context: TextStreamContext) {
    this.#context = context;
    this.#output = context.output;
    this.#log = context.output.log;
  }

  write(text: string): void {
    (this.stream ??= new TextStream(this.#context)).push(text);
  }

  /** Other replies are about to go, at a moment that the writer did not choose. */
  async pause(): Promise<void> {
    const { preview } = this.#context;
    if (this.stream?.shownAs) await this.stream.pause(true);
    if (!preview.hasText) await this.#output.deliver(await preview.conclude([]), false);
  }

  async block(given: CheckedPayload, mayBeInWord: boolean): Promise<void> {
    const { reading } = this.#context;
    const payload = await this.#screen(given, "block");
    if (!payload) return;
    // Some hosts give each piece twice: as deltas, and then whole.
    const streamed = await this.#makeWay(mayBeInWord && !this.stream?.written?.endsWith(given.text || "\0"));
    const { blocks, found } = await this.#read(payload.text, false);
    const isEcho = streamed.length > 0 && !isVisible(subtract(blocks, streamed, reading.verbatim));
    const partly = await this.#deliver(
      await this.#log.fresh(this.#replyOf(payload, isEcho ? [] : blocks, this.#defer(found))),
      false,
    );
    // A hook that signs each piece signs the final text only once, where this piece then stands as it was given.
    const asGiven = payload.text === given.text ? undefined : readText(given.text, reading).blocks;
    if (!isEcho) this.#log.delivered.push(partly ?? [{ blocks, asGiven, isCut: false }]);
  }

  async tool(given: CheckedPayload, trusted: boolean, mayBeInWord: boolean): Promise<void> {
    const source = trusted ? "trusted-tool" : "tool";
    const payload = await this.#screen(trusted ? given : { ...given, text: "" }, source);
    if (!payload) return;
    const { found } = readText(payload.text, { source });
    const { mediaUrl, mediaUrls, attachments, voice = found.voice || this.#voice } = payload;
    const { silent = this.#output.settings.silent } = payload;
    const subject = this.#output.channel.adapter.capabilities.subject
      ? this.#output.settings.subject
      : undefined;
    const reply = await this.#log.fresh(
      toReply({ text: "", mediaUrl, mediaUrls, attachments, silent, voice, subject }, { blocks: [], found }),
    );
    if (reply.media.length === 0) return void (this.#log.lost = this.#log.lost.concat(reply.lost));
    if (this.#output.channel.streaming !== "whole") await this.#makeWay(mayBeInWord);
    else if (!mayBeInWord && this.stream?.text.isAtRest) await this.stream.finish(false);
    await this.#deliver(reply, false);
  }

  /** The steps that deliver all that is left. */
  async end({ payload: given, isCutShort, showsCutLine }: Ending): Promise<Plan> {
    const { reading, preview } = this.#context;
    const { stream } = this;
    const streamed = await this.#finishStream(isCutShort);
    const payload = given ? await this.#screen(given, reading.source) : NO_PAYLOAD;
    // A hook has stopped the reply, so its preview is taken back and nothing more goes.
    if (!payload) return this.#plan(toReply(NO_PAYLOAD, NO_TEXT()), true);
    if (payload.silent && !this.#output.settings.silent && preview.hasMessages)
      this.#log.note([ALREADY_NOTIFIED]);

    const cut = { isCutShort, showsCutLine: showsCutLine || stream?.text.stopped !== undefined };
    if (!given?.text.trim() || given.text === stream?.written)
      return this.#conclude(payload, streamed, stream?.delivered ?? [], cut);
    // The final text replaces the streamed one, but what that attached or asked for still counts.
    this.#replyOf(NO_PAYLOAD, [], this.#defer(streamed().found));
    const final = await this.#read(payload.text, this.#log.delivered.flat().length === 0);
    const read: ReadText = (unattachable) =>
      unattachable ? readText(payload.text, { ...reading, unattachable }) : final;
    return this.#conclude(payload, read, await this.#correct(final.blocks), cut);
  }

  /** A status as the hooks leave it. One that they stop is no loss. */
  async passStatus(text: string): Promise<string> {
    const { channel, settings } = this.#output;
    const result = await channel.screen.pass(
      { text },
      { target: settings.target, source: "block" },
      settings.signal,
    );
    return result instanceof Stopped ? "" : oneLine(result.text, MAX_STATUS);
  }

  /** A payload as the hooks leave it, or nothing if they stop it. */
  async #screen(payload: CheckedPayload, source: Source): Promise<CheckedPayload | undefined> {
    const { channel, settings } = this.#output;
    const result = await channel.screen.pass(payload, { target: settings.target, source }, settings.signal);
    if (result instanceof Stopped) return void this.#log.note([result.notice], result.incomplete);
    if (awaitsFormulas(result.text, { ...this.#context.reading, source })) await loadFormulas();
    return result;
  }

  /** A long text is read in slices. Only one that `isAlone`, and so is compared with no other, may leave its overflow unparsed. */
  async #read(text: string, isAlone: boolean): Promise<ReturnType<ReadText>> {
    const { reading } = this.#context;
    if (!needsSlices(text)) return readText(text, reading);
    return readLongText(text, reading, (blocks) =>
      isAlone ? this.#output.channel.planner.loadOf(blocks) : 0,
    );
  }

  /** Brings the messages that the final text has changed into line with it. Gives the text that the chat then has. */
  async #correct(final: readonly Block[]): Promise<readonly Delivered[]> {
    const { adapter, planner } = this.#output.channel;
    const asWritten = this.#log.delivered.flat();
    // Messages may have been cut inside a word, and would then seem to differ.
    if (startsAsDelivered(final, asWritten)) return asWritten;
    const { numbered, verbatim } = adapter.capabilities;
    const asGiven = new Map(asWritten.map((piece) => [squash(piece.blocks), piece.asGiven]));
    const messages = this.#log.arrived.flatMap(({ part, result, isStreamed = false }) => {
      if (!part?.blocks.length) return [];
      const blocks = numbered ? withoutNumber(part.blocks) : part.blocks;
      const messageId = result.kind ? undefined : result.messageIds[0];
      return { blocks, asGiven: asGiven.get(squash(blocks)), isStreamed, part, messageId };
    });
    // The subject is no part of the final text, and must outlast an edit of the message that shows it.
    const heading = planner.heading(this.#output.settings.subject);
    const isHeaded = squash(messages[0]?.blocks ?? []).startsWith(squash(heading));
    const { corrections, delivered } = findCorrections(
      isHeaded ? [...heading, ...final] : final,
      messages,
      verbatim,
    );
    if (corrections.length === 0) return asWritten;
    const steps = corrections.flatMap(
      ({ message: { part, messageId }, blocks, changed, isCosmetic }): Step[] => {
        const [fitted, ...more] = planner.builder.text(blocks);
        if (adapter.edit && messageId !== undefined && fitted && more.length === 0)
          return [{ call: "edit", part: { ...part, ...fitted }, messageId, caption: false }];
        if (isCosmetic) return [];
        this.#log.note([CORRECTED_BELOW]);
        return revise(
          [],
          planner.builder.text(changed).map((other) => this.#output.flagged(other)),
        );
      },
    );
    await this.#output.deliver(steps, true);
    return delivered;
  }

  /** Plans the last text less what has been delivered, with all the media that is still to go. */
  async #conclude(
    payload: CheckedPayload,
    read: ReadText,
    delivered: readonly Delivered[],
    { isCutShort, showsCutLine: isCut }: Omit<Ending, "payload">,
  ): Promise<Plan> {
    const { channel, settings } = this.#output;
    const { reading, files, preview } = this.#context;
    const log = this.#log;
    const { blocks, found } = read();
    const structured = this.#replyOf(payload, [], { ...found, media: [] });
    const rest = await log.fresh({
      ...structured,
      media: uniqueMedia([...structured.media, ...log.deferred, ...found.media]),
    });
    const lost = [...log.stillLost(rest.media), ...rest.lost];
    const hasAnswer =
      isVisible(blocks) ||
      log.arrived.length + this.#held.length + this.#heldAfter.length + rest.media.length > 0;
    const footer = hasAnswer
      ? [...(await this.#sourceList(blocks)), ...(isCut ? channel.planner.cutLine : [])]
      : [];
    // An attempt that has nothing to show leaves the messages of the one before as they are.
    if (isCut && !hasAnswer && preview.hasText && this.#output.record?.earlier.length)
      return {
        steps: [],
        notices: [],
        incomplete: true,
        settled: preview.release().map(({ messageId }) => sentPart(messageId)),
      };

    const replyWith = (failed?: ReadonlySet<string>): Reply => {
      // Text that has gone without an image keeps its wording, and the alt text follows at the end.
      const late = log.deferred.filter(({ source }) => failed?.has(source));
      const inPlace =
        failed &&
        new Set(
          [...failed].filter(
            (image) => delivered.length === 0 || !late.some(({ source }) => source === image),
          ),
        );
      const unplaced = late.filter(
        (image) => !inPlace!.has(image.source) || !found.media.some(({ source }) => source === image.source),
      );
      const unsent = subtract(inPlace ? read(inPlace).blocks : blocks, delivered, reading.verbatim);
      const alts = channel.planner.builder.own(unplaced.map(altParagraph));
      return {
        ...rest,
        // They belong to an answer that never came.
        ...(isCutShort && !hasAnswer && { buttons: undefined, poll: undefined }),
        extras: rest.extras ?? settings.extras,
        lost,
        replyTo: this.#output.replyTo,
        blocks: [...unsent, ...alts, ...footer],
      };
    };
    const reply = await channel.attach(replyWith, files, settings.signal);
    await log.recordMedia(reply.media, () => true);
    return this.#plan(
      joinReplies(reply, [...this.#held, reply, ...this.#heldAfter], channel.planner.builder),
      true,
    );
  }

  async #sourceList(final: readonly Block[]): Promise<readonly Block[]> {
    const { reading, options } = this.#context;
    const text = [...this.#log.arrived.flatMap(({ part }) => part?.blocks ?? []), ...final];
    const list = options.sources ? this.sources.list(text, reading.verbatim) : "";
    const passed = list && (await this.#screen({ text: list }, "block"));
    return passed
      ? this.#output.channel.planner.builder.own(readText(passed.text, { source: "tool" }).blocks)
      : [];
  }

  /** Gets the written text into the chat ahead of another message of this turn. Gives that text. */
  async #makeWay(mayBeInWord: boolean): Promise<readonly Delivered[]> {
    const { stream } = this;
    if (!stream) return [];
    if (mayBeInWord || !stream.text.isAtRest || stream.text.stopped) {
      if (this.#output.channel.streaming !== "whole") await stream.pause(mayBeInWord);
      return stream.delivered;
    }
    const { blocks, found } = (await this.#finishStream(false))();
    const unsent = subtract(blocks, stream.delivered, this.#context.reading.verbatim);
    const partly = await this.#deliver(this.#replyOf(NO_PAYLOAD, unsent, this.#defer(found)), true);
    this.#held.push(...this.#heldAfter.splice(0));
    if (partly) stream.delivered.push(...partly);
    else stream.delivered.splice(0, Infinity, { blocks, isCut: true });
    return stream.delivered;
  }

  async #finishStream(isCutShort: boolean): Promise<ReadText> {
    const { stream } = this;
    if (!stream) return NO_TEXT;
    await stream.finish(isCutShort);
    this.stream = undefined;
    const { text } = stream;
    this.#log.note(text.notices, text.stopped?.incomplete);
    return (unattachable = new Set()) => {
      text.leaveInText(unattachable);
      return text.whole();
    };
  }

  /** Keeps a text's media for the end, and gives its other findings. */
  #defer(found: Findings): Findings {
    this.#log.deferred = this.#log.deferred.concat(found.media);
    return { ...found, media: [] };
  }

  /** The reply target and the voice flag last for the rest of the turn. */
  #replyOf(payload: CheckedPayload, blocks: readonly Block[], found: Findings): Reply {
    const { settings } = this.#output;
    const { silent = settings.silent, linkPreview = settings.linkPreview } = payload;
    this.#output.answer(found, payload.replyTo?.toString());
    this.#voice = payload.voice ?? (this.#voice || found.voice);
    const needsSubject = this.#output.channel.adapter.capabilities.subject || this.#output.heading.length > 0;
    const { subject = needsSubject ? settings.subject : undefined } = payload;
    return {
      ...toReply(payload, { blocks, found }),
      replyTo: undefined,
      voice: this.#voice,
      silent,
      linkPreview,
      subject,
    };
  }

  /** Delivers a piece in mid-turn. Its lost files are not mentioned yet, as the final payload may bring them. */
  async #deliver(given: Reply, isStreamed: boolean): Promise<Delivered[] | undefined> {
    const { channel, settings } = this.#output;
    const log = this.#log;
    if (channel.streaming === "whole") return this.#hold(given);
    const files = channel.openFiles(settings.target);
    try {
      const reply = await channel.attach(() => given, files, settings.signal);
      log.lost = log.lost.concat(reply.lost);
      const plan = await this.#plan({ ...reply, lost: [] }, isStreamed);
      log.note(plan.notices, reply.incomplete || plan.notices.some(({ code }) => code === "too-many-parts"));
      const partly = await this.#output.deliver(plan.steps, isStreamed);
      const sent = new Set(
        [
          ...log.arrived.flatMap(({ part }) => part?.media ?? []),
          ...reply.files.filter((file) => log.hadFile(file)),
        ].map(({ source }) => source),
      );
      const takesMedia = channel.adapter.capabilities.media !== undefined;
      await log.recordMedia(reply.media, ({ source }) =>
        takesMedia ? sent.has(source) : !partly && !plan.incomplete,
      );
      return partly;
    } finally {
      await files.close();
    }
  }

  #hold(piece: Reply): undefined {
    const log = this.#log;
    // Bytes are named by their place in their own payload, which no longer tells them apart.
    const media = piece.media.map((request) =>
      request.data ? { ...request, source: `${request.source}-${log.deferred.length}` } : request,
    );
    log.deferred = log.deferred.concat(media);
    log.lost = log.lost.concat(piece.lost);
    log.note(piece.notices, piece.incomplete);
    (this.stream ? this.#heldAfter : this.#held).push(piece);
  }

  /** Only written text takes over a preview of it. Any piece takes over a status line. */
  async #plan(reply: Reply, isStreamed: boolean): Promise<Plan> {
    const { preview } = this.#context;
    const { planner } = this.#output.channel;
    const files = reply.files.filter((file) => !this.#log.hadFile(file));
    const usesPreview = isStreamed || !this.stream || !preview.hasText;
    if (usesPreview) await preview.settleDoubt();
    const maxParts = isStreamed ? this.#output.partsLeft : planner.maxParts;
    const { parts, ...account } = planner.layOut(
      { ...reply, files },
      !(usesPreview && preview.hasMessages),
      maxParts,
    );
    const turn = { isPreviewed: preview.hasText && parts.length > 0 };
    return { ...account, turn, steps: usesPreview ? await preview.conclude(parts) : revise([], parts) };
  }
}

/** A turn's last reply, with the text, buttons and polls of all its pieces. Only one poll can stay one. */
function joinReplies(last: Reply, replies: readonly Reply[], builder: PartBuilder): Reply {
  if (replies.length === 1) return last;
  const distinct = <T>(values: readonly T[]): T[] => [
    ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
  ];
  const polls = distinct(replies.flatMap(({ poll }) => poll ?? []));
  const buttons = distinct(replies.flatMap((reply) => reply.buttons ?? []));
  const gap = builder.capabilities.verbatim ? [BLANK_LINE] : [];
  const blocks = [
    ...replies.flatMap((reply) => [...reply.blocks, ...gap]),
    ...builder.own(polls.slice(0, -1).flatMap(pollAsText)),
  ];
  const subject = last.subject ?? replies.find((reply) => reply.subject)?.subject;
  return { ...last, blocks, subject, buttons: buttons.length > 0 ? buttons : undefined, poll: polls.at(-1) };
}

function altParagraph(image: MediaRequest): Block {
  const { source, alt = "", isGuess } = image;
  if (isGuess) return paragraph(KEYWORD + source);
  return paragraph(...(isUrl(source) ? linkTo(source, [alt]) : [alt || nameOf(image)]));
}
