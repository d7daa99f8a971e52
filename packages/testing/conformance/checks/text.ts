import assert from "node:assert/strict";
import { inspect } from "node:util";
import type { Format } from "replywire";
import { expectInOrder, expectSame, numbered, quote, squeezed, textIn } from "../expectations.js";
import { declared, need } from "../report.js";
import { PART_NUMBER, type Trial } from "../trial.js";

const LINK = "https://example.com/guide";

/** A reply with each kind of block and run, and in each of them a word that ends in "z". */
export const EVERY_BLOCK = `# headingz

plainz **boldz** *italicz* ~~struckz~~ \`codez\` [linkz](${LINK}) $mathz^2$

> quotez

- bulletz
  1. nestedz
- [x] taskz

\`\`\`js
fencedz
\`\`\`

| headerz |
| --- |
| cellz |

---

$$
formulaz
$$

lastz`;

/** What is markup somewhere: in Markdown, HTML, chat dialects, templates, forms and JSON. */
const LITERALS = [
  "*a*",
  "**b**",
  "_c_",
  "~~d~~",
  "`e`",
  "[f](g)",
  "<b>h</b>",
  "&amp;",
  "<@U1>",
  "||i||",
  "\\n",
  "$&",
  "%41+",
  '"j"',
];
const SCRIPTS = ["Grüße", "naïve", "Привет", "你好", "مرحبا", "🙂", "👩‍👩‍👧"];
/** The length to try on a channel that has no limit. */
const LONG = 20_000;
/** A larger `maxLength` is tried only this far, which keeps a reply within the engine's `maxReplyBytes`. */
const LONGEST = 100_000;

/** Enough words to exceed the usual limits on the links, styles and blocks of one message. */
const CROWD = numbered(120);
const CROWDS: Record<string, string> = {
  links: CROWD.map((word) => `[${word}](${LINK}/${"a".repeat(90)}/${word})`).join(" "),
  styles: CROWD.map((word, index) => (index % 2 ? `**${word}**` : `\`${word}\``)).join(" "),
  blocks: CROWD.map((word, index) => (index % 2 ? word : `## ${word}`)).join("\n\n"),
  "list items": CROWD.map((word) => `- ${word}`).join("\n"),
  "table rows": `| a | b |\n| - | - |\n${CROWD.map((word) => `| ${word} | x |`).join("\n")}`,
  "table columns": `${"| a ".repeat(30)}|\n${"| - ".repeat(30)}|\n| ${CROWD.slice(0, 30).join(" | ")} |`,
};

async function everyBlockArrives(trial: Trial): Promise<void> {
  const cure =
    "render must show every type of block. Extend TextWriter to get a form for those that you skip.";
  const { messages, parts } = await trial.send(EVERY_BLOCK, cure);
  expectInOrder(messages, EVERY_BLOCK.match(/[a-z]+z\b/g)!, cure);
  const bodies = inspect(
    parts.map(({ body }) => body),
    { depth: null, maxStringLength: null },
  );
  assert.ok(
    textIn(messages).includes(LINK) || bodies.replaceAll("\\", "").includes(LINK),
    "A link lost its target. Render it as a link, or write the URL after its label.",
  );
}

async function literalsArrive(trial: Trial): Promise<void> {
  const cure =
    "Escape whatever the platform reads as markup. If it is escaped, set the harness's `markup`, or have messages() give what a reader sees.";
  const escaped = LITERALS.map((literal) => literal.replace(/[*_~`<&$\\\]]/g, "\\$&"));
  expectInOrder((await trial.send(escaped.join(" "), cure)).messages, LITERALS, cure);
  expectInOrder((await trial.send(`~~~\n${LITERALS.join("\n")}\n~~~`, cure)).messages, LITERALS, cure);
}

async function fullMessagesArrive(trial: Trial, maxLength: number): Promise<void> {
  const length = maxLength === Infinity ? LONG : Math.ceil(Math.min(maxLength, LONGEST) * 1.25);
  const cure =
    "Lower maxLength to what the platform takes, or have render give `length` in the platform's unit.";
  // A split text leaves room for its numbers, so only one that is not split reaches the limit.
  if (trial.capabilities.numbered) await trial.send("x".repeat(Math.min(maxLength, LONGEST)), cure);
  // One letter, and one each of those that grow in UTF-8, in UTF-16 and by escaping.
  for (const character of ["x", "語", "🙂", "&"]) {
    const count = Math.ceil(length / character.length);
    const { messages } = await trial.send(character.repeat(count), cure);
    const arrived = textIn(messages).split(character).length - 1;
    assert.ok(
      arrived === count,
      `Of ${count} times ${quote(character)}, ${arrived} arrived. Never cut a part. ${cure}`,
    );
  }
}

/** The checks of text again, in the format that the engine falls back to once these are refused. */
async function fallbackArrives(trial: Trial, ...refused: Format[]): Promise<void> {
  for (const format of refused) trial.recorder.refusedFormats.add(format);
  await everyBlockArrives(trial);
  await literalsArrive(trial);
  await fullMessagesArrive(trial, trial.capabilities.maxLength);
}

/** Text arrives whole and unchanged, in each format. */
export const textChecks = {
  async text(trial: Trial): Promise<void> {
    const cure = "send must post part.body to context.to once, and resolve only when the platform has it.";
    const { messages } = await trial.send(
      "Hello",
      `Check that the channel is pointed at the harness's platform. ${cure}`,
    );
    expectSame("The number of new messages", messages.length, 1, cure);
    expectInOrder(messages, ["Hello"], cure);
    const again = await trial.send("Hello", "The same text again is a new message, and not a retry.");
    expectSame("After the same text again, the number of new messages", again.messages.length, 1, cure);
  },

  async ids(trial: Trial): Promise<void> {
    const cure = "Return { messageIds } with the platform's id of each message, as strings.";
    const part = await trial.part("Hello");
    const ids: unknown[] = [];
    for (let count = 0; count < 2; count++) {
      const result = await trial.succeed("send", () => trial.adapter.send(part, trial.context()));
      assert.ok(
        Array.isArray(result?.messageIds) && result.messageIds.every((id) => typeof id === "string"),
        `send gave ${quote(result)}. ${cure} Give an empty array if it has none.`,
      );
      ids.push(...result.messageIds);
    }
    assert.ok(new Set(ids).size === ids.length, `Two messages got the same id: ${quote(ids)}. ${cure}`);
    const messages = await trial.arrived();
    expectSame("After two sends, the number of messages", messages.length, 2, "Post each part once.");
    const known = messages.flatMap(({ id }) => (id === undefined ? [] : String(id)));
    if (known.length > 0) expectSame("The list of ids that send gave", ids, known, cure);
  },

  async unicode(trial: Trial): Promise<void> {
    const cure = "Send the body as UTF-8, and count any Content-Length in bytes.";
    expectInOrder((await trial.send(SCRIPTS.join(" "), cure)).messages, SCRIPTS, cure);
  },

  blocks: everyBlockArrives,

  async escaping(trial: Trial): Promise<void> {
    need(!trial.capabilities.verbatim, "The channel is verbatim, so it gets Markdown as written.");
    await literalsArrive(trial);
  },

  async verbatim(trial: Trial): Promise<void> {
    declared(trial.capabilities.verbatim, "verbatim");
    const written = "## Title\n\n* __one__ \\*two\\* <b> &amp;\n\n```js\n\tthree\n```";
    const { messages } = await trial.send(written);
    const texts = messages.map(({ text }) => text);
    expectSame(
      "The text",
      texts,
      [written],
      "A verbatim channel passes on each paragraph's string unchanged.",
    );
  },

  limits: (trial: Trial): Promise<void> =>
    fullMessagesArrive(trial, (trial.capabilities.rich ?? trial.capabilities).maxLength),

  async numbered(trial: Trial): Promise<void> {
    declared(trial.capabilities.numbered, "numbered");
    const { maxLength } = trial.capabilities.rich ?? trial.capabilities;
    need(maxLength <= LONGEST, "No text of the suite is split on this channel.");
    const { length } = (await trial.send("x".repeat(maxLength + 1))).parts;
    expectSame(
      "What a split text's messages start with",
      (await trial.arrivedWithNumbers()).map(({ text }) => PART_NUMBER.exec(squeezed(text))?.[0]),
      Array.from({ length }, (_, index) => `(${index + 1}/${length})`),
      "The core numbers them, so send part.body with nothing before it.",
    );
  },

  async "max-parts"(trial: Trial): Promise<void> {
    const maxParts = declared(trial.capabilities.maxParts, "maxParts");
    const { maxLength } = trial.capabilities.rich ?? trial.capabilities;
    const limited = trial.fork(trial.harness.channel, { maxParts });
    await limited.open();
    await limited.engine.send(limited.target, "x".repeat(Math.min(maxLength * (maxParts + 1), LONGEST)));
    const cure =
      "Each part is one message, and the end of a long text may go as a file of any declared type.";
    limited.expectNoFailure(cure);
    const { length } = await limited.arrived();
    assert.ok(
      length > 0 && length <= maxParts,
      `maxParts is ${maxParts}, but a text became ${length} messages. ${cure}`,
    );
  },

  async budgets(trial: Trial): Promise<void> {
    for (const [name, reply] of Object.entries(CROWDS)) {
      const cure = `If the platform limits the ${name} in a message, declare that in budgets and report it in usage.`;
      const { messages } = await trial.send(reply, cure);
      expectInOrder(
        messages,
        CROWD.filter((word) => reply.includes(word)),
        cure,
      );
      if (name !== "links" || messages.every(({ html }) => html === undefined)) continue;
      const shown = squeezed(messages.map(({ text, html = "" }) => html + text).join(""));
      const lost = CROWD.filter((word) => !shown.includes(`a/${word}`));
      assert.ok(lost.length === 0, `${lost.length} of ${CROWD.length} links lost their target. ${cure}`);
    }
  },

  async "whole-words"(trial: Trial): Promise<void> {
    const { budgets, rich } = trial.capabilities;
    declared(budgets ?? rich?.budgets, "budgets");
    for (const reply of [EVERY_BLOCK, ...Object.values(CROWDS)]) {
      const texts = (await trial.send(reply)).messages.map(({ text }) => squeezed(text));
      const cut = reply.match(/\w+z\b/g)!.find((word) => !texts.some((text) => text.includes(word)));
      assert.ok(
        cut === undefined,
        `No message holds all of the word ${quote(cut)}. Each budget must have room for one word in any block: ` +
          "raise it, or have render spend less of it on a heading, a table or code.",
      );
    }
  },

  async "rich-fallback"(trial: Trial): Promise<void> {
    declared(trial.capabilities.rich, "rich");
    await fallbackArrives(trial, "rich");
  },

  async "plain-fallback"(trial: Trial): Promise<void> {
    declared(trial.adapter.render, "render");
    need(!trial.capabilities.verbatim, "The channel is verbatim, so it has no plain form.");
    await fallbackArrives(trial, "rich", "formatted");
  },
};
