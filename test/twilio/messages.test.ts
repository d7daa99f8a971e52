import { fakeTwilio, samples } from "replywire/testing";
import { twilio } from "replywire/twilio";
import { SegmentedMessage } from "sms-segments-calculator";
import { describe, expect, test } from "vitest";
import { segmentsOf } from "../../packages/testing/twilio/segments.js";
import { commonMark, corpus } from "../support/corpus.js";
import { faultsIn, onFake } from "../support/on-fake.js";
import { specJudge } from "../support/specs.js";

const chat = { channel: "chat", to: "+15555550100" } as const;
const judge = specJudge("twilio.json", "CreateMessageRequest", { coerceTypes: true });
const servePng = { media: { fetch: async () => new Response(samples.png()) } };
const isGsm = (text: string) => segmentsOf(text).encoding === "GSM-7";

describe("text", () => {
  test.for([
    ["the CommonMark examples", commonMark],
    ["the corpus", corpus],
  ] as const)("arrives whole, and in GSM-7 if it was written in it: %s", async ([, replies], { skip }) => {
    if (replies.length === 0) skip();
    const setup = await onFake(fakeTwilio, { rateLimit: false, maxParts: 20 });
    // Backticks and tabs may be only markup. An entity is the author's own way to write any character.
    const mustBeGsm = (text: string) => isGsm(text.replace(/[`\t]/g, "")) && !/&#?\w+;/.test(text);
    const strays = (text: string) =>
      mustBeGsm(text)
        ? [...new Set(setup.texts().join(""))].filter((each) => !isGsm(each) && !text.includes(each))
        : [];

    expect(replies.filter(({ text }) => mustBeGsm(text)).length).toBeGreaterThan(replies.length / 2);
    expect(await faultsIn(replies, setup, chat.to, strays)).toEqual([]);
  });

  test.each([
    ["# Title\n\n**Bold** and `code`", "Title\n\nBold and code"],
    ["- a\n  - b\n    - c", "- a\n  - b\n    - c"],
    ["- [x] done\n- [ ] open", "[x] done\n[ ] open"],
    ["a\n\n---\n\n> b", "a\n\n---\n\n> b"],
    ["| A | B |\n|---|---|\n| 1 | 2 |", "A: 1\nB: 2"],
    ["[docs](https://example.com)", "docs (https://example.com)"],
    ["So $x^2 \\le \\pi$ holds", "So $x^2 \\le \\pi$ holds"],
    ["H<sub>2</sub>O and 5 m<sup>2</sup>", "H_(2)O and 5 m^(2)"],
    [{ text: "Go?", buttons: [[{ label: "Yes", value: "y" }]] }, "Go?\n\n- Yes"],
    [
      { subject: "Lunch", poll: { question: "When?", options: ["12", "1"] } },
      "Lunch\n\nWhen?\n\n1. 12\n2. 1",
    ],
  ])("%j is laid out in GSM-7", async (reply, text) => {
    const { fake, engine } = await onFake(fakeTwilio);
    await engine.send(chat, reply);
    expect(fake.messages()).toMatchObject([{ text, encoding: "GSM-7" }]);
  });

  test("a long reply is numbered, and stops at four messages with a line that says so", async () => {
    const { engine, texts } = await onFake(fakeTwilio);
    const receipt = await engine.send(chat, "A sentence of some length. ".repeat(400));

    expect(texts().map((text) => text.slice(0, 5))).toEqual(["(1/4)", "(2/4)", "(3/4)", "(4/4)"]);
    expect(texts().at(-1)).toMatch(/This reply was cut off\.$/);
    expect(texts().every(isGsm)).toBe(true);
    expect(receipt).toMatchObject({ status: "partial", notices: [{ code: "too-many-parts" }] });
  });

  test("a stream is one message", async () => {
    const { engine, texts } = await onFake(fakeTwilio);
    const paragraphs = ["One. ", "Two. ", "Three. "].map((word) => word.repeat(60).trim());
    async function* answer() {
      for (const each of paragraphs) yield await engine.clock.sleep(5000).then(() => `${each}\n\n`);
    }
    await engine.send(chat, answer());
    expect(texts()).toEqual([paragraphs.join("\n\n")]);
  });
});

test("the fake counts segments as Twilio's own calculator does", () => {
  const alphabet = [...Array.from({ length: 0x3b0 }, (_, code) => String.fromCharCode(code)), "€", "•"];
  const lengths = [70, 71, 80, 81, 153, 160, 161, 307];
  for (const text of [
    ...alphabet,
    ...["a", "€", "語", "🙂"].flatMap((each) => lengths.map((n) => each.repeat(n))),
  ]) {
    const { encodingName, segmentsCount } = new SegmentedMessage(text);
    expect({ text, ...segmentsOf(text) }).toEqual({ text, encoding: encodingName, segments: segmentsCount });
  }
});

describe("files", () => {
  const url = "https://example.com/chart.png";
  const local = { attachments: [{ data: samples.png(), name: "chart.png" }] };

  test.each([
    [
      "a public one goes by its URL",
      { mediaUrl: url },
      {},
      undefined,
      "sent",
      { text: "See", files: [{ url }] },
    ],
    ["a local one goes if it is published", local, {}, () => url, "sent", { text: "See", files: [{ url }] }],
    [
      "a local one is otherwise named",
      local,
      {},
      undefined,
      "partial",
      { text: "See\n\nCould not attach chart.png", files: [] },
    ],
    [
      "without MMS it is a link",
      { mediaUrl: url },
      { mms: false },
      undefined,
      "sent",
      { text: `See\n\n${url}`, files: [] },
    ],
  ])("%s", async (_, reply, options, publish, status, message) => {
    const { fake, engine } = await onFake(fakeTwilio, options, { media: { ...servePng.media, publish } });
    expect(await engine.send(chat, { text: "See", ...reply })).toMatchObject({ status });
    expect(fake.messages()).toMatchObject([message]);
  });
});

test.skipIf(!judge)("Twilio's schema takes each form of request", async () => {
  const options = {
    from: `MG${"2".repeat(32)}`,
    statusCallback: "https://bot.example/sms",
    smartEncoded: true,
  };
  const { engine, writes } = await onFake(fakeTwilio, options, servePng);
  await engine.send(chat, "Hello");
  await engine.send(chat, { mediaUrls: ["https://example.com/a.png", "https://example.com/b.png"] });

  expect(writes()).toMatchObject([
    { MessagingServiceSid: options.from, SmartEncoded: "true" },
    { MediaUrl: expect.any(Array) },
  ]);
  expect(writes().flatMap(judge!)).toEqual([]);
  expect(judge!({ Body: "No recipient" })).not.toEqual([]);
});

test.each([
  ["+1 (555) 555-0100", "+15555550100"],
  [15555550100, "+15555550100"],
  ["0044 20 7946 0000", "+442079460000"],
  ["+44 (0)20 7946 0000", "+442079460000"],
  ["415-555-0100", "4155550100"],
  ["020 7946 0000", "02079460000"],
])("%s is dialled as %s", async (to, To) => {
  const { engine, writes } = await onFake(fakeTwilio);
  await engine.send({ ...chat, to }, "Hello");
  expect(writes()).toMatchObject([{ To }]);
});

test.each([
  { status: 400, body: { code: 21610 }, calls: 1, ends: "failed", says: "text START" },
  { status: 400, body: { code: 29999, message: "New" }, calls: 1, ends: "failed", says: "New (29999)" },
  { status: 422, body: { code: 29999 }, calls: 1, ends: "failed", says: "29999" },
  { status: 401, body: { code: 20003 }, calls: 1, ends: "failed", says: "credentials" },
  { status: 429, body: { code: 20429 }, calls: 2, ends: "sent", says: "" },
  { status: 500, body: { code: 20500 }, calls: 1, ends: "uncertain", says: "20500" },
  {
    status: 201,
    body: { sid: "SM1", status: "failed", error_code: 30007 },
    calls: 1,
    ends: "failed",
    says: "spam",
  },
  { status: 201, body: {}, calls: 1, ends: "uncertain", says: "named no message" },
])("$status $body ends as $ends", async ({ status, body, calls, ends, says }) => {
  const { fake, engine, writes } = await onFake(fakeTwilio);
  fake.fail({ status, body });
  const receipt = await engine.send(chat, "Hello");

  expect([receipt.status, writes().length]).toEqual([ends, calls]);
  expect(JSON.stringify(receipt.notices)).toContain(says);
});

test("the encoded credentials reach no receipt", async () => {
  const { fake, engine } = await onFake(fakeTwilio);
  const credentials = btoa(`${fake.accountSid}:${fake.token}`);
  fake.fail({ status: 401, body: { code: 20003, message: `Bad header Basic ${credentials}` } });
  expect(JSON.stringify(await engine.send(chat, "Hello"))).toContain("Basic [secret]");
});

test("an API key sends, and passes the check", async () => {
  const { engine } = await onFake(fakeTwilio, { apiKey: `SK${"3".repeat(32)}` });
  expect((await engine.send(chat, "Hello")).status).toBe("sent");
  expect(await engine.adapter("chat").check!(new AbortController().signal)).toContain("+15555550199");
});

test("wrong options are named", () => {
  expect(() => twilio({ accountSid: "SK1", token: "t", from: 1555 as never })).toThrow(
    /accountSid: .*AC.*from: .*in quotes/,
  );
});
