import { type Block, paragraph } from "../contract/document.js";
import { linkTo } from "../markdown/links.js";
import type { Attachment } from "../contract/adapter.js";
import type { ChannelOptions } from "../contract/channel-options.js";
import { isUrl, lose, type LostMedia } from "../protocol/media-source.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { Button } from "../contract/payload.js";
import type { Reply } from "../protocol/reply.js";
import { buttonsAsText, fitButtons, fitsPoll, pollAsText } from "./interactive.js";
import { type LostLine, lostLines } from "./lost-line.js";
import { describeChange, fitMedia, groupMedia, isTooLarge, withShortAlt } from "./media-forms.js";
import { isVisible } from "./nodes.js";
import type { AnyPart, Typesetter } from "./part-builder.js";
import { withoutEmptySlots } from "./verbatim.js";

/** The messages that a reply becomes. */
export interface Plan {
  readonly parts: readonly AnyPart[];
  readonly notices: readonly Notice[];
  /** Whether something that the reply asked for is not in them. */
  readonly incomplete: boolean;
}

/** Decides which messages one channel gets for a reply, and degrades what the channel lacks. */
export class Planner {
  readonly typesetter: Typesetter;
  /** Whether every part of a reply names the message that it answers, and not just the first. */
  readonly quotesAll: boolean;
  readonly #lostLine: LostLine | undefined;

  constructor(typesetter: Typesetter, replyMode: ChannelOptions["replyTo"], lostLine: LostLine | undefined) {
    this.typesetter = typesetter;
    this.quotesAll = replyMode === "all" || typesetter.capabilities.replies === "thread";
    this.#lostLine = lostLine;
  }

  /** Without `captions`, the text keeps to messages of its own, as it must when those already exist. */
  plan(reply: Reply, captions = true): Plan {
    const { typesetter } = this;
    const notices = [...reply.notices];
    const lost = [...reply.lost];
    const added: Block[] = [];

    const files = this.#fitFiles(reply, lost, added, notices);
    for (const media of lost) addNotice(notices, media);
    if (lost.length > 0) added.push(...this.lostLines(lost));
    const poll = this.#fitPoll(reply, added, notices);
    const buttons = this.#fitButtons(reply, added, notices);

    const written = typesetter.capabilities.verbatim
      ? withoutEmptySlots(reply.blocks, files.concat(reply.kept ?? []))
      : reply.blocks;
    const blocks = added.length > 0 ? [...written, ...typesetter.own(added)] : written;
    const parts = files.length > 0 ? this.withMedia(blocks, files, captions) : typesetter.text(blocks);
    if (poll) parts.push({ ...typesetter.blank(), poll });
    if (buttons) this.#addButtons(parts, buttons);
    this.#noteIgnored(reply, notices);
    return { parts: this.address(parts, reply), notices, incomplete: reply.incomplete || lost.length > 0 };
  }

  /** Gives parts their reply target and flags. */
  address(
    parts: AnyPart[],
    { replyTo, silent, linkPreview }: Pick<AnyPart, "replyTo" | "silent" | "linkPreview">,
  ): AnyPart[] {
    if (replyTo === undefined && silent === undefined && linkPreview === undefined) return parts;
    const quotes = (index: number): boolean => index === 0 || this.quotesAll;
    return parts.map((part, index) => ({
      ...part,
      replyTo: quotes(index) ? replyTo : undefined,
      silent,
      linkPreview,
    }));
  }

  lostLines(lost: readonly LostMedia[]): Block[] {
    return lostLines(lost, this.#lostLine);
  }

  /** Text and then attachments. The text rides on the first of them if it fits there. */
  withMedia(blocks: readonly Block[], files: readonly Attachment[], captions = true): AnyPart[] {
    const { typesetter } = this;
    const capabilities = typesetter.capabilities.media!;
    return groupMedia(files, capabilities).flatMap((media, index) => {
      const text = index === 0 && isVisible(blocks) ? blocks : [];
      const alts = capabilities.altText ? [] : media.flatMap(({ alt }) => (alt?.trim() ? [alt] : []));
      const described = alts.length > 0 ? [paragraph(alts.join("\n"))] : [];
      const takesCaption = capabilities.kinds[media[0]!.kind]?.caption !== false;

      const whole = takesCaption && captions && typesetter.caption([...text, ...described]);
      if (whole) return [{ ...whole, media }];
      const altOnly = takesCaption && typesetter.caption(described);
      const before = typesetter.text(altOnly ? text : [...text, ...described]);
      return [...before, { ...(altOnly || typesetter.blank()), media }];
    });
  }

  #fitFiles({ files, media }: Reply, lost: LostMedia[], added: Block[], notices: Notice[]): Attachment[] {
    const capabilities = this.typesetter.capabilities.media;
    if (!capabilities) {
      for (const request of media) {
        const missing = lose(request, "media-unsupported", "this channel takes no attachments");
        if (request.data || !isUrl(request.source)) lost.push(missing);
        else {
          added.push(paragraph(...linkTo(request.source, request.alt ? [request.alt] : [])));
          addNotice(notices, {
            code: "media-as-link",
            message: `"${missing.name}" went as a link: this channel takes no attachments.`,
          });
        }
      }
      return [];
    }
    return files.flatMap((file) => {
      const fitted = fitMedia(file, capabilities);
      if (!fitted && isTooLarge(file, capabilities))
        lost.push(lose(file, "media-too-large", "it is too large for this channel"));
      else if (!fitted) lost.push(lose(file, "media-unsupported", "this channel does not take its type"));
      else if (fitted.kind !== file.kind)
        addNotice(notices, { code: "media-degraded", message: describeChange(file, fitted) });
      return fitted ? withShortAlt(fitted, capabilities) : [];
    });
  }

  #fitPoll({ poll }: Reply, added: Block[], notices: Notice[]): Reply["poll"] {
    const limits = this.typesetter.capabilities.polls;
    if (!poll || fitsPoll(poll, limits)) return poll;
    added.push(...pollAsText(poll));
    const why = limits ? "it is past this channel's limits for a poll" : "this channel has no polls";
    addNotice(notices, { code: "poll-as-text", message: `The poll went as text: ${why}.` });
    return undefined;
  }

  #fitButtons({ buttons }: Reply, added: Block[], notices: Notice[]): Button[][] | undefined {
    if (!buttons) return undefined;
    const limits = this.typesetter.capabilities.buttons;
    const { rows, unfit } = fitButtons(buttons, limits);
    added.push(...buttonsAsText(unfit));
    const why = limits ? "it is past this channel's limits for buttons" : "this channel has no buttons";
    for (const { label } of unfit)
      addNotice(notices, { code: "buttons-as-text", message: `The button "${label}" went as text: ${why}.` });
    return rows.length > 0 ? rows : undefined;
  }

  #addButtons(parts: AnyPart[], buttons: Button[][]): void {
    const { typesetter } = this;
    const { withMedia = "none" } = typesetter.capabilities.buttons!;
    const last = parts.at(-1);
    const files = last?.media ?? [];
    const isBare =
      files[0] &&
      (withMedia === "none" || typesetter.capabilities.media!.kinds[files[0].kind]?.caption === false);
    if (!last || isBare) {
      // Buttons cannot be sent without a message to stand under.
      parts.push(...typesetter.text(typesetter.own([paragraph("↓")])));
    } else if (files.length > 1 && withMedia === "single") {
      parts.splice(
        -1,
        1,
        { ...last, media: files.slice(0, -1) },
        { ...typesetter.blank(), media: files.slice(-1) },
      );
    }
    parts.push({ ...parts.pop()!, buttons });
  }

  #noteIgnored({ embeds, replyTo, silent, linkPreview }: Reply, notices: Notice[]): void {
    const { capabilities } = this.typesetter;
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
