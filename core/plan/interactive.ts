import type { ButtonCapabilities, PollCapabilities } from "../contract/capabilities.js";
import { type Block, type Inline, paragraph } from "../contract/document.js";
import type { Button, Poll } from "../contract/payload.js";
import { linkTo } from "../markdown/links.js";

/** Buttons sorted into those that a channel takes, in rows that it takes, and those that it does not. */
export function fitButtons(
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

export function fitsPoll({ question, options }: Poll, limits: PollCapabilities | undefined): boolean {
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
