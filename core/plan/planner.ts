import type { Attachment } from "../contract/adapter.js";
import type { ChannelOptions } from "../contract/channel-options.js";
import { type Block, paragraph } from "../contract/document.js";
import type { LostLine, LostMedia } from "../contract/lost-media.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { Button, Extras } from "../contract/payload.js";
import { linkTo } from "../markdown/links.js";
import { isRemote, lose, type MediaRequest, nameOf } from "../protocol/media-source.js";
import type { Reply } from "../protocol/reply.js";
import { buttonsAsText, fitButtons, fitsPoll, pollAsText } from "./interactive.js";
import { lostLines } from "./lost-line.js";
import { describeChange, fitMedia, groupMedia, isTooLarge, withShortAlt } from "./media-forms.js";
import { isVisible } from "./nodes.js";
import { limitText } from "./overflow.js";
import type { AnyPart, PartBuilder } from "./part-builder.js";
import { splitText } from "./split-text.js";
import { isText, type Plan, revise, type Shown } from "./steps.js";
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
    const notices = [...reply.notices];
    const lost = [...reply.lost];
    const added: Block[] = [];

    const files = this.#fitFiles(reply, lost, added, notices);
    for (const media of lost) addNotice(notices, media);
    if (lost.length > 0) added.push(...this.lostLines(lost));
    const poll = this.#fitPoll(reply, added, notices);
    const buttons = this.fitButtons(reply, added, notices);

    const written = builder.capabilities.verbatim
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
    const limits = buttons && builder.capabilities.buttons!;
    // Where buttons need a text to stand under, it goes after the files, and no message is spent on a placeholder.
    const isTextLast =
      files.length > 0 && limits?.maxTextLength && !limits.withMedia && captions && isVisible(blocks);
    const parts =
      files.length > 0
        ? this.#withMedia(isTextLast ? [] : blocks, files, captions, toParts)
        : toParts(blocks);
    if (isTextLast) parts.push(...toParts(blocks));
    if (
      reply.extras &&
      builder.capabilities.standaloneExtras?.some((name) => reply.extras![name] !== undefined)
    )
      parts.unshift(builder.blank());
    if (poll) parts.push({ ...builder.blank(), poll });
    this.#noteIgnored(reply, notices);
    const addressed = this.address(buttons ? this.withButtons(parts, buttons) : parts, reply);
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

  /** Text and then attachments. The text rides on the first of them if it fits there. */
  #withMedia(
    blocks: readonly Block[],
    files: readonly Attachment[],
    captions: boolean,
    toParts: (text: readonly Block[]) => AnyPart[],
  ): AnyPart[] {
    const { builder } = this;
    const capabilities = builder.capabilities.media!;
    return groupMedia(files, capabilities).flatMap((media, index) => {
      const text = index === 0 && isVisible(blocks) ? blocks : [];
      const alts = capabilities.altText ? [] : media.flatMap(({ alt }) => (alt?.trim() ? [alt] : []));
      const described = alts.length > 0 ? [paragraph(alts.join("\n"))] : [];
      const takesCaption = capabilities.kinds[media[0]!.kind]?.caption !== false;

      const whole = takesCaption && captions && builder.caption([...text, ...described]);
      if (whole) return [{ ...whole, media }];
      const altOnly = takesCaption && builder.caption(described);
      const before = toParts(altOnly ? text : [...text, ...described]);
      return [...before, { ...(altOnly || builder.blank()), media }];
    });
  }

  /** Those of some extras that say where a reply goes. */
  addressIn(extras: Extras): Extras | undefined {
    const kept = Object.entries(extras).filter(([name]) =>
      this.builder.capabilities.addressExtras?.includes(name),
    );
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }

  #fitFiles({ files, media }: Reply, lost: LostMedia[], added: Block[], notices: Notice[]): Attachment[] {
    const capabilities = this.builder.capabilities.media;
    const asLink = (url: string, file: MediaRequest, why: string): void => {
      added.push(paragraph(...linkTo(url, file.alt ? [file.alt] : [])));
      addNotice(notices, { code: "media-as-link", message: `"${nameOf(file)}" went as a link: ${why}.` });
    };
    if (!capabilities) {
      for (const request of media) {
        const missing = lose(request, "media-unsupported", "this channel takes no attachments");
        if (isRemote(request)) asLink(request.source, request, "this channel takes no attachments");
        else lost.push(missing);
      }
      return [];
    }
    return files.flatMap((file) => {
      const fitted = fitMedia(file, capabilities);
      if (!fitted && file.url) asLink(file.url, file, "this channel does not take it as a file");
      else if (!fitted && isTooLarge(file, capabilities))
        lost.push(lose(file, "media-too-large", "it is too large for this channel"));
      else if (!fitted) lost.push(lose(file, "media-unsupported", "this channel does not take its type"));
      else if (fitted.kind !== file.kind)
        addNotice(notices, { code: "media-degraded", message: describeChange(file, fitted) });
      const shortened = fitted && withShortAlt(fitted, capabilities);
      if (shortened !== fitted)
        addNotice(notices, {
          code: "alt-shortened",
          message: `The alt text of "${file.name}" was too long, and was shortened.`,
        });
      return shortened ?? [];
    });
  }

  #fitPoll({ poll }: Reply, added: Block[], notices: Notice[]): Reply["poll"] {
    const limits = this.builder.capabilities.polls;
    if (!poll || fitsPoll(poll, limits)) return poll;
    added.push(...pollAsText(poll));
    const why = limits ? "it is past this channel's limits for a poll" : "this channel has no polls";
    addNotice(notices, { code: "poll-as-text", message: `The poll went as text: ${why}.` });
    return undefined;
  }

  /** The rows that the channel takes. Any other button is `added` as text. */
  fitButtons({ buttons }: Reply, added: Block[], notices: Notice[]): Button[][] | undefined {
    if (!buttons) return undefined;
    const limits = this.builder.capabilities.buttons;
    const { rows, unfit } = fitButtons(buttons, limits);
    added.push(...buttonsAsText(unfit));
    const why = limits ? "it is past this channel's limits for buttons" : "this channel has no buttons";
    for (const { label } of unfit)
      addNotice(notices, { code: "buttons-as-text", message: `The button "${label}" went as text: ${why}.` });
    return rows.length > 0 ? rows : undefined;
  }

  /** Puts buttons under the last of some parts, or under one more if that cannot carry them. */
  withButtons(given: readonly AnyPart[], buttons: NonNullable<AnyPart["buttons"]>): AnyPart[] {
    const parts = [...given];
    const { builder } = this;
    const { withMedia = "none", maxTextLength } = builder.capabilities.buttons!;
    const last = parts.at(-1);
    const files = last?.media ?? [];
    const isBare =
      files[0] &&
      (withMedia === "none" || builder.capabilities.media!.kinds[files[0].kind]?.caption === false);
    if (maxTextLength === 0) parts.push(builder.blank());
    else if (!last || isBare || (last.blocks.length === 0 && isText(last))) {
      // Buttons cannot be sent without a message to stand under.
      parts.push(...builder.text(builder.own([paragraph("↓")])));
    } else if (files.length > 1 && withMedia === "single") {
      parts.splice(
        -1,
        1,
        { ...last, media: files.slice(0, -1) },
        { ...builder.blank(), media: files.slice(-1) },
      );
    }
    if (maxTextLength) parts.push(...builder.withShortEnd(parts.pop()!, maxTextLength));
    return parts.with(-1, { ...parts.at(-1)!, buttons });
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
