import { memoryStore } from "replywire/store";
import { fakeLine, samples } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { corpus } from "../support/corpus.js";
import { codes } from "../support/notices.js";
import { faultsIn, onFake } from "../support/on-fake.js";
import { specJudge } from "../support/specs.js";

const USER = `U${"a".repeat(32)}`;
const chat = { channel: "chat", to: USER };
const SITE = "https://files.example.com";
const PREVIEW = `${SITE}/preview.png`;
const FILES = {
  png: samples.png(),
  big: Buffer.concat([samples.png(), Buffer.alloc(1_000_000)]),
  mp3: samples.mp3(),
  mp4: samples.mp4(),
  pdf: samples.pdf(),
};
const faulted = (property) => ({
  status: 400,
  body: { message: "No", details: [{ property, message: "Bad" }] },
});

async function setup(options = {}, fakeOptions = {}, engineOptions = {}) {
  const start = (given) => fakeLine({ ...given, ...fakeOptions });
  const media = { fetch: async (url) => new Response(FILES[url.slice(-3)]) };
  const scene = await onFake(start, options, { media, instantCalls: true, ...engineOptions });
  return {
    ...scene,
    clock: scene.engine.clock,
    methods: () => scene.fake.calls.filter(({ isWrite }) => isWrite).map(({ method }) => method),
    sent: () => scene.writes().flatMap(({ messages }) => messages),
  };
}

test("the corpus arrives whole", async ({ skip }) => {
  if (corpus.length === 0) skip("The corpus is not in ../shared.");

  expect(await faultsIn(corpus, await setup(), USER)).toEqual([]);
});

test("each kind of request passes LINE's schema", async ({ skip }) => {
  const judges = {
    push: specJudge("line.json", "PushMessageRequest"),
    reply: specJudge("line.json", "ReplyMessageRequest"),
    loading: specJudge("line.json", "ShowLoadingAnimationRequest"),
  };
  if (!judges.push) skip("The schema is not in ../shared.");
  const { fake, engine, clock, sent } = await setup({ previewImageUrl: PREVIEW });
  const reply = {
    text: "Files",
    mediaUrls: ["png", "mp4", "mp3"].map((type) => `${SITE}/a.${type}`),
    buttons: [
      [
        { label: "Yes", value: "y" },
        { label: "Docs", url: SITE },
      ],
    ],
    silent: true,
  };
  await engine.send(chat, { ...reply, extras: fake.receive(USER).extras });
  const turn = engine.turn(chat);
  await vi.waitUntil(() =>
    clock.advance(1000).then(() => fake.calls.some(({ method }) => method === "loading")),
  );
  await turn.end(reply);

  expect(new Set(fake.calls.map(({ method }) => method))).toEqual(new Set(Object.keys(judges)));
  expect(new Set(sent().map(({ type }) => type))).toEqual(new Set(["text", "image", "video", "audio"]));
  expect([fake.calls.flatMap(({ method, params }) => judges[method](params)), fake.refused]).toEqual([
    [],
    [],
  ]);
});

test("braces stay text, and mention nobody", async () => {
  const { engine, sent } = await setup();
  await engine.send(chat, "Hello, **{everyone}** @All");

  expect(sent()).toEqual([{ type: "text", text: "Hello, {everyone} @All" }]);
});

describe("billing", () => {
  test("a turn with blocks and files is one push, at its end", async () => {
    const { fake, engine, clock, sent } = await setup();
    const turn = engine.turn(chat);
    void turn.block({ text: "First.", mediaUrls: [`${SITE}/a.png`, `${SITE}/b.mp3`] });
    turn.write("Second.\n\nThird.");
    await clock.advance(10_000);
    expect(fake.pushes).toBe(0);
    await turn.end();

    expect([fake.pushes, sent().map(({ type }) => type)]).toEqual([1, ["text", "image", "audio"]]);
  });

  test("a runaway text stops at five pushes, and the receipt says so", async () => {
    const { fake, engine } = await setup();
    const receipt = await engine.send(chat, "word ".repeat(20_000));

    expect([fake.pushes, receipt.status, codes(receipt)]).toEqual([5, "partial", ["too-many-parts"]]);
  });

  test("a spent quota is not waited for, and leaves replies free", async () => {
    const { fake, engine, methods } = await setup({}, { quota: 0 });
    const { notices } = await engine.send(chat, "Hello");
    const { status } = await engine.send(chat, { text: "Hello", extras: fake.receive(USER).extras });

    expect(notices).toEqual([{ code: "rejected", message: expect.stringContaining("extras.replyToken") }]);
    expect([status, methods()]).toEqual(["sent", ["push", "reply"]]);
  });
});

test("a push whose answer was lost is billed once, and its receipt has its id", async () => {
  const { fake, engine, methods } = await setup();
  fake.fail({ kind: "uncertain" }, { after: 1 });
  const receipt = await engine.send(chat, { text: "word ".repeat(1500), extras: fake.receive(USER).extras });

  expect([receipt.status, codes(receipt), fake.pushes]).toEqual(["sent", [], 1]);
  expect(methods()).toEqual(["reply", "push", "push"]);
  expect(receipt.parts.flatMap(({ messageIds }) => messageIds)).toEqual(fake.messages().map(({ id }) => id));
});

describe("an event's tokens", () => {
  test("answer and quote with the first part alone", async () => {
    const { fake, engine, methods } = await setup();
    const { messageId, extras } = fake.receive(USER);
    const receipt = await engine.send(chat, { text: "word ".repeat(1500), extras });

    expect([methods(), codes(receipt)]).toEqual([["reply", "push"], []]);
    expect(fake.messages().map(({ replyTo }) => replyTo)).toEqual([messageId, undefined]);
  });

  test("cost no message when LINE no longer takes them", async () => {
    const { fake, engine, clock, texts } = await setup();
    const { replyToken } = fake.receive(USER).extras;
    await clock.advance(61_000);
    const receipt = await engine.send(chat, { text: "Late", extras: { replyToken, quoteToken: "unknown" } });

    expect([receipt.status, texts()]).toEqual(["sent", ["Late"]]);
    expect(codes(receipt)).toEqual(["reply-token-refused", "reply-dropped"]);
  });

  test.each(["uncertain", "transient"] as const)(
    "are not followed by a push after a %s reply",
    async (kind) => {
      const { fake, engine, methods } = await setup();
      fake.fail({ kind });
      const { status } = await engine.send(chat, { text: "Once", extras: fake.receive(USER).extras });

      expect([status, methods()]).toEqual(["uncertain", ["reply"]]);
    },
  );

  test.each([
    ["an id with no token", { text: "Hello", replyTo: "123" }],
    ["a token with no text", { mediaUrl: `${SITE}/a.png`, extras: { quoteToken: "q" } }],
  ])("%s quotes nothing, and says so", async (_, reply) => {
    const { fake, engine } = await setup();

    expect([codes(await engine.send(chat, reply)), fake.refused]).toEqual([["reply-ignored"], []]);
  });

  test("are checked", async () => {
    const { engine } = await setup();
    const sending = async () => engine.send(chat, { text: "Hello", extras: { replytoken: "r" } });

    await expect(sending).rejects.toThrow(/replytoken.*replyToken/);
  });
});

describe("media", () => {
  const link = (name) => ({ type: "text", text: `${SITE}/${name}` });
  const file = (type, name, more) => ({ type, originalContentUrl: `${SITE}/${name}`, ...more });

  test.each([
    ["é.png", undefined, file("image", "%C3%A9.png", { previewImageUrl: `${SITE}/%C3%A9.png` })],
    ["a.big", undefined, link("a.big")],
    ["a.big", PREVIEW, file("image", "a.big", { previewImageUrl: PREVIEW })],
    ["a.mp4", undefined, link("a.mp4")],
    ["a.mp4", PREVIEW, file("video", "a.mp4", { previewImageUrl: PREVIEW })],
    ["a.mp3", undefined, file("audio", "a.mp3", { duration: expect.any(Number) })],
    ["a.pdf", PREVIEW, link("a.pdf")],
  ])("%s, with the preview %s", async (name, previewImageUrl, message) => {
    const { engine, sent } = await setup({ previewImageUrl });
    const { status } = await engine.send(chat, { mediaUrl: `${SITE}/${name}` });

    expect([status, sent()]).toEqual(["sent", [message]]);
  });

  test("a file with no URL is not published, and the text says that it is missing", async () => {
    const { engine, texts } = await setup();
    const receipt = await engine.send(chat, {
      text: "Look",
      attachments: [{ data: FILES.png, name: "a.png" }],
    });

    expect([codes(receipt), texts()]).toEqual([["media-unpublished"], [expect.stringContaining("a.png")]]);
  });

  test("a stored reply keeps its file's URL and length, and its tokens", async () => {
    const { fake, engine, methods, sent } = await setup({}, {}, { store: memoryStore() });
    await engine.enqueue(chat, {
      text: "Listen",
      mediaUrl: `${SITE}/a.mp3`,
      extras: fake.receive(USER).extras,
    });
    await vi.waitUntil(() => methods().length);

    expect([methods(), sent()[1]]).toEqual([
      ["reply"],
      file("audio", "a.mp3", { duration: expect.any(Number) }),
    ]);
  });

  test("one that is refused goes as a link", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail(faulted("messages[1].originalContentUrl"));
    const receipt = await engine.send(chat, { text: "Look", mediaUrl: `${SITE}/a.png` });

    expect([receipt.status, codes(receipt)]).toEqual(["sent", ["media-as-link"]]);
    expect(texts()).toEqual([`Look\n\n${SITE}/a.png`]);
  });
});

test.each([
  ["messages[0].quickReply.items[0].action.label", "sent", "buttons-as-text"],
  ["messages[0].text", "sent", "split-further"],
  ["to", "failed", "rejected"],
])("a fault in %s ends as %s, with %s", async (property, status, code) => {
  const { fake, engine } = await setup();
  fake.fail(faulted(property));
  const receipt = await engine.send(chat, {
    text: "word ".repeat(50),
    buttons: [[{ label: "Yes", value: "y" }]],
  });

  expect([receipt.status, codes(receipt)]).toEqual([status, [code]]);
});

test("replies to one chat keep one order, whatever threads they name", async () => {
  const { fake, engine, texts } = await setup();
  fake.fail({ kind: "transient" });
  await Promise.all(["a", "b"].map((thread) => engine.send({ ...chat, thread }, thread)));
  expect(texts()).toEqual(["a", "b"]);
});
