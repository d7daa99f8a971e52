import type { ButtonCapabilities, PollCapabilities } from "../contract/capabilities.js";
import { type Block, type Inline, paragraph } from "../contract/document.js";
import { addNotice } from "../contract/notice.js";
import type { Button, Poll } from "../contract/payload.js";
import { linkTo } from "../markdown/links.js";
import type { Reply } from "../protocol/reply.js";
import type { AnyPart, Leftovers, PartBuilder } from "./part-builder.js";
import { isText } from "./steps.js";

/** The rows that the channel takes. Any other button is added as text. */
export function fitButtons(
  { buttons }: Reply,
  limits: ButtonCapabilities | undefined,
  { added, notices }: Leftovers,
): Button[][] | undefined {
  if (!buttons) return undefined;
  const { rows, unfit } = sortButtons(buttons, limits);
  added.push(...buttonsAsText(unfit));
  const why = limits ? "it is past this channel's limits for buttons" : "this channel has no buttons";
  for (const { label } of unfit)
    addNotice(notices, { code: "buttons-as-text", message: `The button "${label}" went as text: ${why}.` });
  return rows.length > 0 ? rows : undefined;
}

/** The poll, if the channel takes it. Otherwise it is added as text. */
export function fitPoll(
  { poll }: Reply,
  limits: PollCapabilities | undefined,
  { added, notices }: Leftovers,
): Poll | undefined {
  if (!poll || fitsPoll(poll, limits)) return poll;
  added.push(...pollAsText(poll));
  const why = limits ? "it is past this channel's limits for a poll" : "this channel has no polls";
  addNotice(notices, { code: "poll-as-text", message: `The poll went as text: ${why}.` });
  return undefined;
}

/** Puts buttons under the last of some parts, or under one more if that cannot carry them. */
export function withButtons(
  builder: PartBuilder,
  given: readonly AnyPart[],
  buttons: NonNullable<AnyPart["buttons"]>,
): AnyPart[] {
  const parts = [...given];
  const { withMedia = "none", maxTextLength } = builder.capabilities.buttons!;
  const last = parts.at(-1);
  const files = last?.media ?? [];
  const isBare =
    files[0] && (withMedia === "none" || builder.capabilities.media!.kinds[files[0].kind]?.caption === false);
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

/** Buttons sorted into those that a channel takes, in rows that it takes, and those that it does not. */
function sortButtons(
  rows: readonly (readonly Button[])[],
  limits: ButtonCapabilities | undefined,
): { rows: Button[][]; unfit: Button[] } {
  if (!limits) return { rows: [], unfit: rows.flat() };
  const {
    perRow,
    maxRows = Infinity,
    max = Infinity,
    maxLinks = Infinity,
    mixed = true,
    uniqueLabels,
  } = limits;
  const fitted: Button[][] = [];
  const unfit: Button[] = [];
  const taken: Button[] = [];
  const clashes = ({ label, url }: Button): boolean =>
    taken.length >= max ||
    (url !== undefined && maxLinks < Infinity && taken.filter((other) => other.url).length >= maxLinks) ||
    (!mixed && taken.length > 0 && !url !== !taken[0]!.url) ||
    (uniqueLabels === true && taken.some((other) => other.label === label));
  for (const row of rows) {
    let open: Button[] | undefined;
    for (const button of row) {
      if (open?.length === perRow) open = undefined;
      if (clashes(button) || (!open && fitted.length >= maxRows) || !isFit(button, limits)) {
        unfit.push(button);
        continue;
      }
      if (!open) fitted.push((open = []));
      open.push(button);
      taken.push(button);
    }
  }
  return { rows: fitted, unfit };
}

/** A button's value is the bot's business, so only its label is shown. */
export function buttonsAsText(buttons: readonly Button[]): Block[] {
  const runs = buttons.map(({ label, url }) => (url === undefined ? [label] : linkTo(url, [label])));
  return runs.length > 0 ? [listOf(runs, false)] : [];
}

function fitsPoll({ question, options }: Poll, limits: PollCapabilities | undefined): boolean {
  return (
    limits !== undefined &&
    question.length <= limits.maxQuestionLength &&
    options.length >= (limits.minOptions ?? 1) &&
    options.length <= limits.maxOptions &&
    options.every((option) => option.length <= limits.maxOptionLength)
  );
}

export function pollAsText({ question, options }: Poll): Block[] {
  return [
    paragraph({ type: "strong", children: [question] }),
    listOf(
      options.map((option) => [option]),
      true,
    ),
  ];
}

function isFit({ label, value, url }: Button, limits: ButtonCapabilities): boolean {
  const { maxLabelLength = Infinity, maxValueBytes = Infinity, maxUrlLength = Infinity } = limits;
  if (label.length > maxLabelLength) return false;
  if (url === undefined) return Buffer.byteLength(value) <= maxValueBytes;
  const isWebUrl = /^https?:\/\/\S+$/i.test(url) && URL.canParse(url);
  return isWebUrl && url.length <= maxUrlLength && (!limits.urls || url.search(limits.urls) >= 0);
}

function listOf(runs: readonly (readonly Inline[])[], numbered: boolean): Block {
  const items = runs.map((run, index) => ({
    number: numbered ? index + 1 : undefined,
    children: [paragraph(...run)],
  }));
  return { type: "list", items };
}
