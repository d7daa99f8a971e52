import { email } from "replywire/email";
import { receivedFile, samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { corpus } from "../support/corpus.js";
import { missingFrom } from "../support/visible.js";
import { ada, setup } from "./setup.js";

test("the corpus arrives whole, as one mail for each reply, in text and in HTML", async ({ skip }) => {
  skip(corpus.length === 0, "The corpus is not here.");
  const { fake, engine } = await setup();
  const faults: unknown[] = [];
  const deliver = async ({ id, text }: (typeof corpus)[number], index: number) => {
    const to = `reader${index}@example.com`;
    const { status } = await engine.send({ ...ada, to }, text);
    const mails = fake.messages(to);
    const missing = mails.map(
      (mail) => missingFrom(mail.text, text) + missingFrom(mail.html!.replace(/<.*?>/g, ""), text),
    );
    if (status !== "sent" || mails.length !== 1 || missing[0]) faults.push({ id, status, missing });
  };
  for (let at = 0; at < corpus.length; at += 50) {
    fake.reset();
    await Promise.all(corpus.slice(at, at + 50).map(deliver));
  }
  expect(faults).toEqual([]);
});

test("a turn with blocks, files, a status and a stream is one mail", async () => {
  const { fake, engine } = await setup();
  const csv = Buffer.from("a,b\n1,2\r\n.\n");
  const turn = engine.turn(ada, { subject: "Q3" });
  turn.status("Reading");
  await turn.block({
    text: "First the **chart**.",
    attachments: [{ name: "chart.png", data: samples.png() }],
  });
  await turn.block({ attachments: [{ name: "data.csv", data: csv }] });
  turn.write("Then the ");
  await engine.clock.advance(60_000);
  turn.write("verdict.");
  expect(fake.calls).toEqual([]);

  expect((await turn.end()).status).toBe("sent");
  expect(fake.messages()).toMatchObject([
    {
      subject: "Q3",
      text: "First the chart.\n\nThen the verdict.",
      page: expect.stringMatching(/<strong>chart<\/strong>.*<img src="cid:/),
      files: [receivedFile("image", "chart.png", samples.png()), receivedFile("document", "data.csv", csv)],
    },
  ]);
});

test("what the model wrote stays text, and the mail loads nothing", async () => {
  const { fake, engine } = await setup();
  const text = '`<img src="a.png">` ![pixel](https://example.com/b.png) [x](javascript:alert(1))';
  await engine.send(ada, { text, attachments: [{ name: "a' onerror='x.png", data: samples.png() }] });

  const [{ page }] = fake.messages();
  expect(page).toContain("&lt;img src=");
  expect(page!.match(/<(?:img|script|link)\b[^>]{0,9}|href="[^"]*/g)).toEqual([
    'href="https://example.com/b.png',
    '<img src="cid',
  ]);
});

describe("recipients", () => {
  test.each([
    "ada@example.com, eve@example.com",
    "ada@example.com;eve@example.com",
    "Ada <ada@example.com>",
    "all:ada@example.com;",
    "ada@example.com eve@example.com",
    "ada",
  ])("%j is not one address, so nothing is sent", async (to) => {
    const { fake, engine } = await setup();
    const { status, notices } = await engine.send({ ...ada, to }, "Hello");
    expect([status, notices[0]!.message]).toEqual([
      "failed",
      expect.stringContaining("not one email address"),
    ]);
    expect(fake.calls).toEqual([]);
  });

  test("extras name more, and a blind copy is in no header", async () => {
    const { fake, engine } = await setup({ replyAddress: "Help, desk <help@example.com>" });
    const extras = { cc: "alan@example.com", bcc: ["eve@example.com"] };
    await engine.send({ ...ada, to: "Ada@EXAMPLE.com" }, { text: "Hello", extras });

    expect(fake.messages().map(({ to }) => to)).toEqual([
      "Ada@example.com",
      "alan@example.com",
      "eve@example.com",
    ]);
    const { headers } = fake.messages()[0]!;
    expect(headers).toMatchObject({ cc: "alan@example.com", "reply-to": '"Help, desk" <help@example.com>' });
    expect(JSON.stringify(headers)).not.toContain("eve@");
  });

  test.each([{ cc: "a@example.com, b@example.com" }, { to: "a@example.com" }, { references: ["a b"] }])(
    "the extras %j are refused",
    async (extras) => {
      const { engine } = await setup();
      await expect(async () => engine.send(ada, { text: "Hello", extras })).rejects.toThrow("Invalid extras");
    },
  );
});

// prettier-ignore
test.each([
  ["answers nothing", {}, {}, "Plans", "auto-generated", undefined, undefined],
  ["answers the current mail unasked", { currentMessageId: "b@x.org" }, {}, "Re: Plans", "auto-replied", "<b@x.org>", "<b@x.org>"],
  ["is deep in a thread", { thread: "<a@x.org>" }, { replyTo: "<c@x.org>", subject: "RE: Plans", extras: { references: ["<a@x.org>", "b@x.org"] } }, "RE: Plans", "auto-replied", "<c@x.org>", "<a@x.org> <b@x.org> <c@x.org>"],
  ["answers what is no Message-ID", {}, { replyTo: "42" }, "Plans", "auto-generated", undefined, undefined],
])("the headers of a mail that %s", async (_, target, reply, subject, ...headers) => {
  const { fake, engine } = await setup();
  const { parts } = await engine.send({ ...ada, ...target }, { text: "Hello", subject: "Plans", ...reply });

  expect(fake.messages()).toMatchObject([{ subject, id: parts[0]!.messageIds[0] }]);
  expect(["auto-submitted", "in-reply-to", "references"].map((name) => fake.messages()[0]!.headers[name])).toEqual(headers);
});

test("mails in a thread of the host's own naming share a root", async () => {
  const { fake, engine } = await setup();
  for (const thread of ["ticket 1", "ticket 1", "ticket 2"]) await engine.send({ ...ada, thread }, "Hello");
  const [first, second, other] = fake.messages().map(({ thread }) => thread);
  expect(first).toMatch(/^<\w+@example\.com>$/);
  expect([second === first, other === first]).toEqual([true, false]);
});

test.each([
  ["# The **plan**\n\nMore", {}, "The plan"],
  ["word ".repeat(40), {}, `${"word ".repeat(14).trim()}…`],
  ["🙂".repeat(80), {}, `${"🙂".repeat(70)}…`],
  [{ attachments: [{ name: "report.pdf", data: samples.pdf() }] }, {}, "report.pdf"],
  ["Hello", { subject: "From your assistant" }, "From your assistant"],
])("a reply with no subject gets one: %#", async (reply, options, subject) => {
  const { fake, engine } = await setup(options);
  await engine.send(ada, reply);
  expect(fake.messages()).toMatchObject([{ subject }]);
});

test.each([
  [{ from: "a@example.com, b@example.com" }, /from: expected one address/],
  [
    { transport: "https://user:hunter22@example.com" },
    /^(?!.*hunter22).*transport: expected a URL that starts with smtp/s,
  ],
  [{ transport: { sendMail() {} } }, /not one that is already made/],
])("the options %j are refused", (options, message) => {
  expect(() => email({ from: "a@example.com", transport: "smtp://127.0.0.1:1", ...options })).toThrow(
    message,
  );
});
