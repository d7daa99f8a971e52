import type { Button, Poll, StructuredPayload } from "replywire";
import { expectInOrder, expectSame } from "../expectations.js";
import { declared } from "../report.js";
import { everyForm } from "../sample-files.js";
import type { Trial } from "../trial.js";

/** What to try where a limit is missing or very large. */
const MANY = 25;
const LONG = 300;
const LONGEST_TEXT = 20_000;
const SITE = "https://example.com/";

/** Buttons as a recipient would tell them apart. */
export function buttonsIn(rows: readonly (readonly Button[])[] = []): string[][] {
  return rows.map((row) => row.map(({ label, value, url }) => `${label} → ${value ?? url}`));
}

async function buttonsArrive(
  trial: Trial,
  form: string,
  reply: StructuredPayload,
  cure: string,
): Promise<void> {
  const { parts, messages } = await trial.send(reply, cure);
  const [arrived, sent] = [messages, parts].map((all) => all.flatMap(({ buttons }) => buttonsIn(buttons)));
  expectSame(`Under ${form}, the list of buttons`, arrived, sent, cure);
  if (reply.text) expectInOrder(messages, [reply.text], "Send part.body with the buttons.");
}

async function pollArrives(trial: Trial, poll: Required<Poll>, cure: string): Promise<void> {
  const { messages } = await trial.send({ poll }, cure);
  const polls = messages.flatMap(({ poll: got }) =>
    got ? { question: got.question, options: got.options, multiple: got.multiple ?? false } : [],
  );
  expectSame("The list of polls", polls, [poll], cure);
}

/** A text of this length that starts with a number of its own. */
function filled(index: number, length: number): string {
  return String(index).padEnd(length === Infinity ? LONG : length, "x");
}

/** Buttons and polls arrive, up to their declared limits. */
export const interactiveChecks = {
  async buttons(trial: Trial): Promise<void> {
    declared(trial.capabilities.buttons, "buttons");
    const buttons = [
      [
        { label: "Yes & <b>", value: "a:1" },
        { label: "Nö", value: "ü" },
      ],
      [{ label: "Docs", url: SITE }],
    ];
    const cure =
      "Pass on part.buttons, and have messages() report `buttons`. See also buttons.withMedia, and `caption: false`.";
    for (const [form, reply] of await everyForm(trial))
      await buttonsArrive(trial, form, { ...reply, buttons }, cure);
  },

  async "button-limits"(trial: Trial): Promise<void> {
    const limits = declared(trial.capabilities.buttons, "buttons");
    const { maxLabelLength = LONG, maxValueBytes = LONG, maxUrlLength = LONG } = limits;
    const cure = "Set each limit in capabilities.buttons to what the platform takes.";
    const longest = [
      [{ label: filled(0, maxLabelLength), value: filled(0, maxValueBytes) }],
      [{ label: "Link", url: SITE + filled(0, maxUrlLength - SITE.length) }],
    ];
    for (const row of longest)
      await buttonsArrive(trial, "a text", { text: "Longest", buttons: [row] }, cure);

    const most = Array.from({ length: Math.min(limits.maxRows ?? MANY, MANY) }, (_, row) =>
      Array.from({ length: Math.min(limits.perRow, MANY) }, (_, at) => ({
        label: `${row}.${at}`,
        value: `${row}.${at}`,
      })),
    );
    await buttonsArrive(trial, "a text", { text: "Most", buttons: most }, cure);
  },

  async "button-rules"(trial: Trial): Promise<void> {
    declared(trial.capabilities.buttons, "buttons");
    const link = (label: string): Button => ({ label, url: SITE + label });
    const choice = (label: string, value = label): Button => ({ label, value });
    const full = "x".repeat(Math.min(trial.capabilities.maxLength, LONGEST_TEXT));
    const cases: [rule: string, text: string, row: Button[]][] = [
      ["maxLinks", "Links", [link("a"), link("b"), link("c")]],
      ["mixed: false", "Mixed", [link("a"), choice("b")]],
      ["uniqueLabels", "Alike", [choice("a", "1"), choice("a", "2")]],
      ["maxTextLength", full, [choice("a")]],
    ];
    for (const [rule, text, row] of cases) {
      const cure = `If the platform has such a rule, declare buttons.${rule}.`;
      await buttonsArrive(trial, "a text", { text, buttons: [row] }, cure);
    }
  },

  async polls(trial: Trial): Promise<void> {
    const { minOptions = 2 } = declared(trial.capabilities.polls, "polls");
    const options = Array.from({ length: Math.max(minOptions, 2) }, (_, index) => `*${index}* & é`);
    const cure = "Pass on part.poll, and have messages() report `poll`.";
    for (const multiple of [false, true])
      await pollArrives(trial, { question: "1<2?", options, multiple }, cure);
  },

  async "poll-limits"(trial: Trial): Promise<void> {
    const {
      maxQuestionLength,
      maxOptionLength,
      maxOptions,
      minOptions = 1,
    } = declared(trial.capabilities.polls, "polls");
    const cure = "Set each limit in capabilities.polls to what the platform takes.";
    for (const length of [minOptions, maxOptions === Infinity ? MANY : maxOptions]) {
      const options = Array.from({ length }, (_, index) => filled(index, maxOptionLength));
      await pollArrives(trial, { question: filled(0, maxQuestionLength), options, multiple: false }, cure);
    }
  },
};
