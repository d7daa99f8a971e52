import fc from "fast-check";
import { fakeClock, fakeWhatsApp, samples, testEngine } from "replywire/testing";
import { whatsapp } from "replywire/whatsapp";
import { describe, expect, onTestFinished, test } from "vitest";
import { renderWhatsApp } from "../../adapters/whatsapp/render.js";
import { clientView } from "../../packages/testing/whatsapp/client-view.js";
import { commonMark, corpus } from "../support/corpus.js";
import { faultsIn, onFake } from "../support/on-fake.js";
import { specJudge } from "../support/specs.js";

const chat = { channel: "chat", to: "15555550100" } as const;
const judge = specJudge("whatsapp.json", "Message");
const choices = (count: number) => [
  Array.from({ length: count }, (_, n) => ({ label: `No ${n}`, value: `${n}` })),
];
const file = (data: Uint8Array, name: string) => ({ attachments: [{ data, name }] });
const template = {
  name: "order_update",
  language: "en_US",
  components: [{ type: "body", parameters: [{ type: "text", text: "42" }] }],
};

describe("text", () => {
  test.for([
    ["the CommonMark examples", commonMark],
    ["the corpus", corpus],
  ] as const)("arrives whole: %s", async ([, replies], { skip }) => {
    if (replies.length === 0) skip();
    const setup = await onFake(fakeWhatsApp, { rateLimit: false, maxParts: 10 });
    expect(await faultsIn(replies, setup, chat.to)).toEqual([]);
  });

  test.each([
    ["**b** *i* ~~s~~ `c`", "*b* _i_ ~s~ `c`"],
    ["# A **big** one", "*A big one*"],
    ["***both***", "_*both*_"],
    ["**two\nlines**", "*two*\n*lines*"],
    ["un**believ**able", "unbelievable"],
    ["- a\n  - b\n- [x] c", "- a\n  ◦ b\n☑ c"],
    ["1. Run\n   ```sh\n   ls\n   ```", "1. Run\n   ```\nls\n```"],
    [
      "[docs](https://example.com/a_b_) https://example.com/_a_",
      "docs (https://example.com/a_b_) https://example.com/_a_",
    ],
    ["snake_case, 2 * 3 and ~5 to ~10", "snake_case, 2 * 3 and ~5 to ~10"],
    ["call \\_\\_init\\_\\_ now", "call `__init__` now"],
    ["``a`b``", "```a`b```"],
  ])("%j is written as %j", async (markdown, body) => {
    const { fake, engine } = await onFake(fakeWhatsApp);
    await engine.send(chat, markdown);
    expect(fake.messages()).toMatchObject([{ body }]);
  });

  test("no mark of the text's own is lost", () => {
    const text = fc.string({ unit: fc.constantFrom(..."*_~`ab. \n"), maxLength: 14 });
    const marks = (some: string) => some.replace(/\s/g, "");
    fc.assert(
      fc.property(text, (given) => {
        const shown = clientView(renderWhatsApp([{ type: "paragraph", children: [given] }])).text;
        expect(marks(shown)).toBe(marks(given));
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  test("a stream is one message", async () => {
    const { engine, texts } = await onFake(fakeWhatsApp);
    const paragraphs = ["One. ", "Two. ", "Three. "].map((word) => word.repeat(150).trim());
    async function* answer() {
      for (const each of paragraphs) yield await engine.clock.sleep(5000).then(() => `${each}\n\n`);
    }
    await engine.send(chat, answer());
    expect(texts()).toEqual([paragraphs.join("\n\n")]);
  });

  test("what is past four messages goes as a file, and the messages are spaced", async () => {
    const { fake, engine } = await onFake(fakeWhatsApp);
    const receipt = await engine.send(chat, "A sentence of some length. ".repeat(1000));
    const times = fake.calls.filter(({ isWrite }) => isWrite).map(({ at }) => at);

    expect(receipt).toMatchObject({ status: "sent", notices: [{ code: "text-as-file" }] });
    expect(fake.messages().map(({ files }) => files[0]?.name)).toEqual([
      undefined,
      undefined,
      undefined,
      "reply.md",
    ]);
    expect(Math.min(...times.slice(1).map((at, index) => at - times[index]!))).toBeGreaterThanOrEqual(500);
  });
});

describe.each([
  [
    "a quote",
    { text: "Hi", replyTo: "wamid.in", linkPreview: true },
    [{ context: { message_id: "wamid.in" }, text: { preview_url: true } }],
  ],
  ["a photo", { text: "**Hi**", ...file(samples.png(), "a.png") }, [{ image: { caption: "*Hi*" } }]],
  ["a video", file(samples.mp4(), "a.mp4"), [{ type: "video" }]],
  ["audio", { text: "Hi", ...file(samples.m4a(), "a.m4a") }, [{ type: "text" }, { type: "audio" }]],
  ["a voice note", { voice: true, ...file(samples.opus(), "a.ogg") }, [{ audio: { voice: true } }]],
  ["a PDF", file(samples.pdf(), "a.pdf"), [{ document: { filename: "a.pdf" } }]],
  ["a CSV file", file(Buffer.from("a,b\n1,2\n"), "a.csv"), [{ document: { filename: "a.csv" } }]],
  ["three choices", { text: "Hi", buttons: choices(3) }, [{ interactive: { type: "button" } }]],
  [
    "ten choices",
    { text: "Hi", buttons: choices(10) },
    [{ interactive: { type: "list", action: { button: "Choose" } } }],
  ],
  [
    "choices under a long text",
    { text: "Word. ".repeat(300), buttons: choices(1) },
    [{ type: "text" }, { type: "interactive" }],
  ],
  [
    "choices with a photo",
    { text: "Hi", buttons: choices(1), ...file(samples.png(), "a.png") },
    [{ type: "image" }, { type: "interactive" }],
  ],
  ["a template", { extras: { template } }, [{ template: { ...template, language: { code: "en_US" } } }]],
  ["a template and text", { text: "Hi", extras: { template } }, [{ type: "template" }, { type: "text" }]],
])("%s", (_, reply, requests) => {
  test("is sent in its own form", async () => {
    const { fake, engine, writes } = await onFake(fakeWhatsApp);
    expect(await engine.send(chat, reply)).toMatchObject({ status: "sent", notices: [] });
    expect([writes(), fake.refused]).toMatchObject([requests, []]);
  });

  test.skipIf(!judge)("passes Meta's schema", async () => {
    const { engine, writes } = await onFake(fakeWhatsApp);
    await engine.send(chat, reply);
    expect(writes().map(judge!)).toEqual(requests.map(() => []));
    expect(judge!({ ...writes()[0], type: "poem" })).not.toEqual([]);
  });
});

test.each([
  [
    "a second link",
    [
      { label: "A", url: "https://a.example" },
      { label: "B", url: "https://b.example" },
    ],
    "B (https://b.example)",
  ],
  [
    "a link among choices",
    [
      { label: "A", value: "a" },
      { label: "B", url: "https://b.example" },
    ],
    "B (https://b.example)",
  ],
  [
    "a label that is there twice",
    [
      { label: "A", value: "a" },
      { label: "A", value: "b" },
    ],
    "A",
  ],
])("%s goes as text", async (_, row, line) => {
  const { fake, engine } = await onFake(fakeWhatsApp);
  await engine.send(chat, { text: "Pick", buttons: [row] });
  expect([fake.messages(), fake.refused]).toMatchObject([
    [{ text: `Pick\n\n- ${line}`, buttons: [[row[0]]] }],
    [],
  ]);
});

test("a refused upload costs only the file", async () => {
  const { fake, engine, texts } = await onFake(fakeWhatsApp);
  fake.fail({ kind: "unsupported" }, { when: ({ method }) => method === "uploadMedia" });
  const receipt = await engine.send(chat, { text: "See", ...file(samples.png(), "a.png") });
  expect([receipt.status, texts()]).toEqual(["partial", ["See\n\nCould not attach a.png"]]);
});

test.each([
  ["+1 (555) 555-0100", { to: "+15555550100" }],
  [15555550100, { to: "+15555550100" }],
  ["US.ENT.11815799212886844830", { recipient: "US.ENT.11815799212886844830" }],
  ["Y2FwaV9ncm91cDoxNTU1NTU1MDEwMA==", { to: "Y2FwaV9ncm91cDoxNTU1NTU1MDEwMA==", recipient_type: "group" }],
])("%s is addressed as %j", async (to, fields) => {
  const { engine, writes } = await onFake(fakeWhatsApp);
  expect((await engine.send({ ...chat, to }, "Hi")).status).toBe("sent");
  expect(writes()).toMatchObject([{ recipient_type: "individual", ...fields }]);
});

test.each(["alice", "020 7946 0000"])("%s is no recipient, and nothing is sent", async (to) => {
  const { fake, engine } = await onFake(fakeWhatsApp);
  const { notices } = await engine.send({ ...chat, to }, file(samples.png(), "a.png"));
  expect([notices[0]!.message, fake.calls]).toEqual([expect.stringContaining("country code"), []]);
});

test("a closed window names its cure, which works", async () => {
  const { fake, engine } = await onFake(fakeWhatsApp);
  fake.closeWindow(chat.to);

  expect(await engine.send(chat, "Hi")).toMatchObject({
    status: "failed",
    notices: [{ message: expect.stringContaining("extras.template") }],
  });
  expect((await engine.send(chat, { extras: { template } })).status).toBe("sent");
  expect(fake.messages()).toMatchObject([{ template: template.name }]);
});

test.each([
  { status: 400, code: 130429, calls: 2, ends: "sent" },
  { status: 400, code: 131056, calls: 2, ends: "sent" },
  { status: 503, code: 2, calls: 2, ends: "sent" },
  { status: 500, code: 131000, calls: 1, ends: "uncertain" },
  { status: 500, code: 999, calls: 1, ends: "uncertain" },
  { status: 401, code: 190, calls: 1, ends: "failed" },
  { status: 400, code: 200, calls: 1, ends: "failed" },
  { status: 400, code: 100, error_subcode: 33, calls: 1, ends: "failed" },
  { status: 400, code: 100, calls: 2, ends: "sent" },
])("$status with code $code ends as $ends", async ({ status, calls, ends, ...error }) => {
  const { fake, engine, writes } = await onFake(fakeWhatsApp);
  fake.fail({ status, body: { error } });
  expect([(await engine.send(chat, "**Hi**")).status, writes().length]).toEqual([ends, calls]);
});

test.each([
  [{}, "wamid.in", ["markRead"]],
  [{}, undefined, []],
  [{ typing: false }, "wamid.in", []],
])("typing with %j, in answer to %s, calls %j", async (options, currentMessageId, methods) => {
  const { fake, engine } = await onFake(fakeWhatsApp, options);
  const call = {
    to: chat.to,
    thread: undefined,
    currentMessageId,
    key: "1",
    signal: new AbortController().signal,
  };
  await engine.adapter("chat").typing!("text", call);
  expect([fake.calls.map(({ method }) => method), fake.refused]).toEqual([methods, []]);
});

test.each([true, false])("WhatsApp's rates refuse sends only if they are unpaced: %s", async (rateLimit) => {
  const clock = fakeClock();
  const fake = await fakeWhatsApp({ clock, enforceRates: true });
  const engine = testEngine({ chat: fake.channel({ rateLimit }) }, { clock, instantCalls: true });
  onTestFinished(() => engine.close().then(() => fake.close()));
  const numbers = Array.from({ length: 100 }, (_, n) => `${15555550100 + n}`);
  await engine.broadcast(
    numbers.map((to) => ({ ...chat, to })),
    "News",
  );
  await Promise.all(numbers.slice(0, 60).map((text) => engine.send(chat, text)));

  expect([fake.messages().length, fake.refused.length > 0]).toEqual([160, !rateLimit]);
});

test("wrong options and extras are named", async () => {
  const { engine } = await onFake(fakeWhatsApp);
  expect(() => whatsapp({ token: "t", phoneNumberId: "+1 555" })).toThrow("Phone number ID");
  await expect(async () => engine.send(chat, { extras: { template: { name: "a" } } })).rejects.toThrow(
    "language",
  );
});

test("two buttons with one value go as text, and the rest keeps its formatting", async () => {
  const { fake, engine } = await onFake(fakeWhatsApp);
  const row = ["Yes", "Sure"].map((label) => ({ label, value: "y" }));
  const { notices } = await engine.send(chat, { text: "**Go?**", buttons: [row] });

  expect([notices.map(({ code }) => code), fake.refused]).toEqual([["buttons-as-text"], []]);
  expect(fake.messages()).toMatchObject([{ body: "*Go?*\n\n- Yes\n- Sure" }]);
});

test.each([
  [{ code: 100, error_subcode: 33 }, "account"],
  [{ code: 131005 }, "account"],
  [{ code: 131031 }, "account"],
  [{ code: 131026 }, "conversation"],
])("the refusal %j concerns the %s", async (error, scope) => {
  const { fake, engine } = await onFake(fakeWhatsApp);
  fake.fail({ status: 400, body: { error } });
  const call = { to: chat.to, thread: undefined, key: "1", signal: new AbortController().signal };
  const sending = engine.adapter("chat").send({ body: "Hi", blocks: [], format: "plain", media: [] }, call);
  await expect(sending).rejects.toMatchObject({ kind: "rejected", scope });
});
