import type { ChannelOptions } from "../contract/channel-options.js";
import { type Block, paragraph } from "../contract/document.js";
import type { LostLine, LostMedia } from "../contract/lost-media.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { Extras } from "../contract/payload.js";
import type { Reply } from "../protocol/reply.js";
import { fitFiles, withMedia } from "./attachments.js";
import { fitButtons, fitPoll, withButtons } from "./interactive.js";
import { lostLines } from "./lost-line.js";
import { isVisible } from "./nodes.js";
import { limitText } from "./overflow.js";
import type { AnyPart, PartBuilder } from "./part-builder.js";
import { splitText } from "./split-text.js";
import { type Plan, revise, type Shown } from "./steps.js";
import { BLANK_LINE, withoutEmptySlots } from "./verbatim.js";

/** The messages that a reply becomes. */
export interface Layout extends Pick<
  Plan,
  "notices" | "incomplete" | "textPoll" | "addressExtras" | "extras" | "metadata"
> {
  readonly parts: readonly AnyPart[];
}

/** A deployment's choices for one channel's messages. */
export interface PlannerOptions extends Pick<ChannelOptions, "replyTo" | "maxParts"> {
  readonly lostLine: LostLine | undefined;
  readonly cutLine: string | false;
}

const MAX_PARTS = 50;

/** Decides which messages one channel gets for a reply, and degrades what the channel lacks. */
export class Planner {
  readonly builder: PartBuilder;
  /** Whether every part of a reply names the message that it answers, and not just the first. */
  readonly quotesAll: boolean;
  readonly maxParts: number;
  /** What ends a reply that is not whole. */
  readonly cutLine: readonly Block[];
  readonly #lostLine: LostLine | undefined;

  constructor(builder: PartBuilder, { replyTo, maxParts, lostLine, cutLine }: PlannerOptions) {
    this.builder = builder;
    this.quotesAll = replyTo === "all" || builder.capabilities.replies === "thread";
    this.maxParts = maxParts ?? builder.capabilities.maxParts ?? MAX_PARTS;
    this.cutLine = builder.own(cutLine ? [paragraph(cutLine)] : []);
    this.#lostLine = lostLine;
  }

  /** The calls that deliver a reply, over any text messages that already show some form of it. */
  plan(reply: Reply, shown: readonly Shown[] = []): Plan {
    const { parts, ...account } = this.layOut(reply, shown.length === 0);
    return { steps: revise(shown, parts), ...account };
  }

  /** The share of a reply's messages that some text needs. Above 1, some of it is sure to be left over. */
  loadOf(blocks: readonly Block[]): number {
    const most = this.maxParts + 1;
    const { pieces, rest } = splitText(blocks, this.builder.gauge(), most);
    return rest ? Infinity : pieces.length / most;
  }

  /** Without `captions`, the text keeps to messages of its own, as it must when those already exist. */
  layOut(reply: Reply, captions = true, maxParts = this.maxParts): Layout {
    const { builder } = this;
    const { capabilities } = builder;
    const notices = [...reply.notices];
    const added: Block[] = [];
    const leftovers = { added, notices };

    const { files, lost } = fitFiles(reply, capabilities.media, leftovers);
    for (const media of lost) addNotice(notices, media);
    if (lost.length > 0) added.push(...this.lostLines(lost));
    const poll = fitPoll(reply, capabilities.polls, leftovers);
    const buttons = fitButtons(reply, capabilities.buttons, leftovers);

    const written = capabilities.verbatim
      ? withoutEmptySlots(reply.blocks, files.concat(reply.kept ?? []))
      : reply.blocks;
    const body = added.length > 0 ? [...written, ...builder.own(added)] : written;
    const isSaying = reply.subject !== undefined && (isVisible(body) || files.length > 0 || poll || buttons);
    const blocks = isSaying ? [...this.heading(reply.subject), ...body] : body;
    let incomplete = reply.incomplete || lost.length > 0;
    const toParts = (text: readonly Block[]): AnyPart[] => {
      const { parts, notice, isCut = false } = limitText(text, builder, maxParts, this.cutLine);
      if (notice) addNotice(notices, notice);
      incomplete ||= isCut;
      return parts;
    };
    const limits = buttons && capabilities.buttons!;
    // Where buttons need a text to stand under, it goes after the files, and no message is spent on a placeholder.
    const isTextLast =
      files.length > 0 && limits?.maxTextLength && !limits.withMedia && captions && isVisible(blocks);
    const parts =
      files.length > 0
        ? withMedia(builder, isTextLast ? [] : blocks, files, captions, toParts)
        : toParts(blocks);
    if (isTextLast) parts.push(...toParts(blocks));
    if (reply.extras && capabilities.standaloneExtras?.some((name) => reply.extras![name] !== undefined))
      parts.unshift(builder.blank());
    if (poll) parts.push({ ...builder.blank(), poll });
    this.#noteIgnored(reply, notices);
    const addressed = this.address(buttons ? withButtons(builder, parts, buttons) : parts, reply);
    const { extras, metadata } = reply;
    return {
      parts: addressed,
      notices,
      incomplete,
      textPoll: poll ? undefined : reply.poll,
      addressExtras: extras && this.addressIn(extras),
      extras,
      metadata,
    };
  }

  /** What stands for a subject on a channel that has none. */
  heading(subject: string | undefined): readonly Block[] {
    const { builder } = this;
    if (subject === undefined || builder.capabilities.subject) return [];
    const line = builder.own([paragraph({ type: "strong", children: [subject.trim()] })]);
    return builder.capabilities.verbatim ? [...line, BLANK_LINE] : line;
  }

  /** Gives parts their reply target and flags. */
  address(
    parts: AnyPart[],
    {
      replyTo,
      silent,
      linkPreview,
      subject: given,
    }: Pick<AnyPart, "replyTo" | "silent" | "linkPreview" | "subject">,
  ): AnyPart[] {
    const subject = this.builder.capabilities.subject ? given : undefined;
    if ((replyTo ?? silent ?? linkPreview ?? subject) === undefined) return parts;
    const quotes = (index: number): boolean => index === 0 || this.quotesAll;
    return parts.map((part, index) => ({
      ...part,
      replyTo: quotes(index) ? replyTo : undefined,
      silent,
      linkPreview,
      subject,
    }));
  }

  lostLines(lost: readonly LostMedia[]): Block[] {
    return lostLines(lost, this.#lostLine);
  }

  /** Those of some extras that say where a reply goes. */
  addressIn(extras: Extras): Extras | undefined {
    const kept = Object.entries(extras).filter(([name]) =>
      this.builder.capabilities.addressExtras?.includes(name),
    );
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }

  #noteIgnored({ embeds, replyTo, silent, linkPreview }: Reply, notices: Notice[]): void {
    const { capabilities } = this.builder;
    const note = (code: string, message: string): void => addNotice(notices, { code, message });
    if (embeds.length > 0 && !capabilities.verbatim)
      note("embed-as-text", "This channel shows no embeds, so each went as its title.");
    if (replyTo !== undefined && !capabilities.replies)
      note("reply-ignored", "This channel does not quote messages.");
    if (silent && !capabilities.silent)
      note("silent-ignored", "This channel cannot deliver without a notification.");
    if (linkPreview !== undefined && !capabilities.linkPreview)
      note("link-preview-ignored", "This channel cannot turn link previews on or off.");
  }
}
