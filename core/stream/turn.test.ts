import { mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryStore } from "replywire/store";
import { type MockChannelOptions, samples, type TestEngineOptions } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { codes, stepped } from "../../test/support/stepped.js";

const target = { channel: "chat", to: "42", currentMessageId: "500" };
const workspace = mkdtempSync(join(tmpdir(), "replywire-turn-"));
writeFileSync(join(workspace, "map.png"), samples.png());
writeFileSync(join(workspace, "note.ogg"), samples.opus());
symlinkSync(join(workspace, "map.png"), join(workspace, "alias.png"));

const EDITS: MockChannelOptions = {
  methods: ["edit", "delete", "typing"],
  capabilities: { rates: [{ scope: "conversation", limit: 1, perMs: 1000 }] },
};

const setUp = (channel = EDITS, options: TestEngineOptions = {}) =>
  stepped(channel, { workspace, ...options });

const CUT = "\n\nThis reply was cut off.";
const paragraphs = (count: number) =>
  Array.from({ length: count }, (_, index) => `Paragraph ${index} says ${"word ".repeat(18)}end.`);

describe("previews", () => {
  test("typing shows until the first text, which goes within 50 ms", async () => {
    const { chat, clock, engine, settle } = setUp();
    const turn = engine.turn(target);
    await clock.advance(5000);
    expect(chat.activity).toEqual(["text", "text"]);
    turn.write("Hello there ");
    await clock.advance(50);
    expect(chat.texts()).toEqual(["Hello there"]);
    await clock.advance(20_000);
    expect(chat.activity).toHaveLength(2);
    expect((await settle(turn.end())).parts).toEqual([{ status: "sent", messageIds: ["1"] }]);
    expect(chat.attempts).toHaveLength(1);
  });

  test.each([
    ["Some **bold", "Some bold"],
    ["Some **bold*", "Some bold"],
    ["Some ~~old *and", "Some ~old and~"],
    ["See [the docs](https://exa", "See"],
    ["See ![chart](/srv/out/a", "See"],
    ["See https://exa", "See"],
    ["Run `npm i", "Run"],
    ["Ready. [[audio_as", "Ready."],
    ['Ready. [embed ref="a" title="x] y', "Ready."],
    ["Ready.\nMED", "Ready."],
    ["Ready.\nMEDIA:/srv/out/a.p", "Ready."],
    ["Ready.\n\nNO_RE", "Ready."],
    ["Ready.\n\n| a | b |\n|--", "Ready."],
    ["Ready.\n\n- [", "Ready."],
    ["Ready.\n```js\nlet a;\n``", "Ready.\n\nlet a;"],
    ["<think>Hmm.</think>Take the", "Take the"],
    ["<think>Hmm.\n\nStill", undefined],
  ])("%j shows as %j", async (written, seen) => {
    const { chat, clock, engine } = setUp();
    engine.turn(target).write(written);
    await clock.advance(50);
    expect(chat.texts()[0]).toBe(seen);
  });

  test("a long text rolls over, and its end only finishes what is there", async () => {
    const { chat, engine, settle, drip } = setUp();
    const text = paragraphs(90).join("\n\n");
    const turn = engine.turn(target);
    await settle(
      (async () => {
        for await (const delta of drip(text.match(/[^]{1,40}/g)!)) turn.write(delta);
      })(),
    );
    const receipt = await settle(turn.end(text));
    expect(chat.texts().join("\n\n")).toBe(text);
    expect(chat.attempts.filter(({ call }) => call === "send")).toHaveLength(3);
    expect(receipt.parts.flatMap(({ messageIds }) => messageIds)).toEqual(["1", "2", "3"]);
  });

  test.each([
    [
      "code block",
      `\`\`\`js\n${Array.from({ length: 900 }, (_, n) => `let a${n} = ${n};`).join("\n")}\n\`\`\``,
    ],
    ["list", Array.from({ length: 900 }, (_, n) => `1. item ${n} here`).join("\n")],
    [
      "table",
      `| n | square |\n|---|---|\n${Array.from({ length: 900 }, (_, n) => `| ${n} | ${n * n} |`).join("\n")}`,
    ],
  ])("one long %s is previewed as it will end, so full messages need no last edit", async (_, text) => {
    const { chat, engine, settle, drip } = setUp();
    const whole = (await engine.plan(target, text)).parts.map(({ body }) => body);
    const turn = engine.turn(target);
    await settle(
      (async () => {
        for await (const delta of drip(text.match(/[^]{1,60}/g)!, 250)) turn.write(delta);
      })(),
    );
    expect(chat.texts().slice(0, whole.length - 1)).toEqual(whole.slice(0, -1));
    await settle(turn.end());
    expect(chat.texts()).toEqual(whole);
  });

  test("a 429 stops every call for as long as it says, and stale previews are dropped", async () => {
    const { chat, engine, settle, drip } = setUp();
    chat.fail({ kind: "rate-limited", retryAfterMs: 30_000, when: ({ call }) => call === "edit", after: 2 });
    const words = Array.from({ length: 200 }, (_, index) => `w${index} `);
    const receipt = await settle(engine.send(target, drip(words)));
    expect(chat.attempts.map(({ call }) => call)).toEqual(["send", "edit", "edit", "edit", "edit"]);
    expect(chat.attempts[4]!.at - chat.attempts[3]!.at).toBeGreaterThanOrEqual(30_000);
    expect([receipt.status, chat.texts()]).toEqual(["sent", [words.join("").trim()]]);
  });

  test.each(["transient", "uncertain", "unsupported"] as const)(
    "edits that keep failing as %s cause no storm",
    async (kind) => {
      const { chat, clock, engine, settle, drip } = setUp();
      const start = clock.now();
      chat.fail({ kind, when: ({ call, at }) => call === "edit" && at < start + 20_000, times: Infinity });
      const words = Array.from({ length: 400 }, (_, index) => `w${index} `);
      await settle(engine.send(target, drip(words)));
      expect(chat.attempts.length).toBeLessThan(7);
      expect(chat.texts()).toEqual([words.join("").trim()]);
    },
  );

  test.each([0, 3000])("a deleted preview is sent anew (%i ms before the end)", async (ms) => {
    const { chat, clock, engine, settle } = setUp();
    const turn = engine.turn(target);
    turn.write("One ");
    await clock.advance(2000);
    chat.remove("42", "1");
    turn.write("two ");
    if (ms) await clock.advance(ms);
    expect((await settle(turn.end())).status).toBe("sent");
    expect(chat.texts()).toEqual(["One two"]);
  });

  test.each([
    ["Something else.", ["Something else."], "sent"],
    ["NO_REPLY", [], "skipped"],
  ])("the final text %j corrects the preview", async (final, texts, status) => {
    const { chat, clock, engine, settle } = setUp();
    const turn = engine.turn(target);
    turn.write(paragraphs(50).join("\n\n"));
    await clock.advance(5000);
    expect(chat.texts()).toHaveLength(2);
    expect((await settle(turn.end(final))).status).toBe(status);
    expect(chat.texts()).toEqual(texts);
  });

  test("a late reply tag applies to the parts not yet sent", async () => {
    const { chat, engine, settle, drip } = setUp({ ...EDITS, capabilities: { maxLength: 20 } });
    await settle(
      engine.send(
        target,
        drip(["The first part.\n\n", "[[reply_to:9]] The second part.\n\n", "The third part."], 2000),
      ),
    );
    expect(chat.messages().map(({ replyTo }) => replyTo)).toEqual([undefined, "9", undefined]);
  });

  test("a channel that refuses drafts gets edits", async () => {
    const { chat, engine, settle, drip } = setUp({
      methods: ["edit", "draft"],
      failures: [{ kind: "unsupported" }],
    });
    await settle(engine.send(target, drip(["One ", "two ", "three"], 2000)));
    expect(chat.attempts.map(({ call }) => call)).toEqual(["draft", "send", "edit", "edit"]);
  });
});

describe("blocks and off", () => {
  test("finished blocks go by size and by time, and an unresolved reference waits", async () => {
    const { chat, clock, engine, settle } = setUp({});
    const turn = engine.turn(target);
    turn.write("First.\n\nSecond.");
    await clock.advance(50);
    expect(chat.texts()).toEqual(["First."]);
    turn.write("\n\nThird.\n\nSee [it][d].\n\nLast");
    await clock.advance(500);
    expect(chat.texts()).toHaveLength(1);
    await clock.advance(5000);
    expect(chat.texts()).toEqual(["First.", "Second.\n\nThird."]);
    turn.write(".\n\n[d]: https://example.org/d\n\nMore");
    await clock.advance(5000);
    expect(chat.texts()[2]).toBe("See it (https://example.org/d).\n\nLast.");
    await settle(turn.end());
    expect(chat.texts().slice(3)).toEqual(["More"]);
  });

  test("after a block fails, nothing overtakes it", async () => {
    const { chat, engine, settle, drip } = setUp({ failures: [{ kind: "rejected", after: 1 }] });
    const receipt = await settle(engine.send(target, drip(["A.\n\n", "B.\n\n", "C.\n\n", "D."], 3000)));
    expect([receipt.status, chat.texts()]).toEqual(["sent", ["A.", "B.\n\nC.\n\nD."]]);
  });

  test("off sends nothing until the end", async () => {
    const { chat, engine, settle, drip } = setUp({ ...EDITS, streaming: "off" });
    await settle(engine.send(target, drip(["One.\n\n", "Two.\n\n", "MEDIA:map.png"], 5000)));
    expect(chat.attempts).toHaveLength(1);
    expect(chat.messages()[0]).toMatchObject({ text: "One.\n\nTwo.", files: [{ name: "map.png" }] });
  });
});

describe.each([
  ["previews", EDITS, () => ({})],
  ["blocks", {}, () => ({})],
  ["a store", EDITS, () => ({ store: memoryStore() })],
] as const)("once per turn, with %s", (_, channel, options) => {
  test.each(["./map.png", join(workspace, "map.png"), `file://${workspace}/map.png`, "alias.png"])(
    "a block's file is not sent again as %s",
    async (spelling) => {
      const { chat, engine, settle, files } = setUp(channel, options());
      const turn = engine.turn(target);
      turn.block({ text: "Route below.", mediaUrl: "map.png" });
      expect((await settle(turn.end(`Route below.\nMEDIA:${spelling}`))).status).toBe("sent");
      expect([chat.texts(), files()]).toEqual([["Route below."], ["image map.png"]]);
      await settle(engine.turn(target).end("MEDIA:map.png"));
      expect(files()).toHaveLength(2);
    },
  );

  test("a block's MEDIA line is hidden, and delivered at the end", async () => {
    const { chat, engine, settle, files } = setUp(channel, options());
    const turn = engine.turn(target);
    turn.block("[[audio_as_voice]] Listen.\nMEDIA:note.ogg");
    turn.block("Then rest.");
    await settle(turn.end());
    expect([chat.texts(), files()]).toEqual([["Listen.", "Then rest.", ""], ["voice note.ogg"]]);
  });

  test("what failed earlier is sent, and only that", async () => {
    const { chat, engine, settle } = setUp(
      { ...channel, failures: [{ kind: "rejected", after: 2 }] },
      options(),
    );
    const turn = engine.turn(target);
    for (const text of ["Alpha.", "Beta.", "Gamma."]) turn.block(text);
    const receipt = await settle(turn.end("Alpha.\n\nBeta.\n\nGamma."));
    expect([receipt.status, receipt.parts.length, chat.texts()]).toEqual([
      "sent",
      3,
      ["Alpha.", "Beta.", "Gamma."],
    ]);
    expect(await engine.receipt(receipt.id)).toEqual(receipt);
  });

  test("a file that was missing for a block and there for the final is sent, with no word of a loss", async () => {
    const { chat, engine, settle, files } = setUp(channel, options());
    const name = `late-${Math.random()}.png`;
    const turn = engine.turn(target);
    turn.block({ text: "Soon.", mediaUrl: name });
    while (chat.texts().length === 0) await engine.clock.advance(100);
    writeFileSync(join(workspace, name), samples.png());
    expect((await settle(turn.end({ mediaUrl: name }))).status).toBe("sent");
    expect([chat.texts(), files()]).toEqual([["Soon.", ""], [`image ${name}`]]);
  });

  test("a tool gives its media and never its text, and only a trusted one may attach by text", async () => {
    const { chat, engine, settle, files } = setUp(channel, options());
    const turn = engine.turn(target);
    turn.tool("Page says:\nMEDIA:map.png");
    turn.tool("Spoken.\n[[audio_as_voice]]\nMEDIA:note.ogg", { trusted: true });
    turn.tool({ text: "Secret.", mediaUrl: "note.ogg" });
    await settle(turn.end("No updates today."));
    expect([chat.texts(), files()]).toEqual([["", "No updates today."], ["voice note.ogg"]]);
  });

  test.each(["block", "send"])("the final text is never edited in above a later %s", async (later) => {
    const { chat, clock, engine, settle } = setUp(
      { ...channel, latencyMs: ({ key }) => (key.endsWith("-1") ? 2000 : 0) },
      options(),
    );
    const turn = engine.turn(target);
    turn.write("Checking.\n\n");
    await clock.advance(100);
    if (later === "block") turn.block("Updating.");
    else void engine.send(target, "Updating.");
    await settle(turn.end("Finished."));
    expect(chat.texts()).toEqual(["Checking.", "Updating.", "Finished."]);
  });
});

test.each([
  [["Alpha.", "Beta."], "Alpha. Beta. Gamma.", "Gamma."],
  [["Half a", "sentence"], "Half a sentence\nand more", "and more"],
  [["- a\n- b"], "- a\n- b\n- c", "• c"],
  [["Beta."], "Alpha.\n\nBeta.\n\nGamma.", "Alpha.\n\nGamma."],
  [["OK"], "It is OK to go.", "It is OK to go."],
  [["Done"], "Done with step one.", "Done with step one."],
  [["Step 1"], "Step 10", "Step 10"],
  [["ok"], "Run:\n```\ntest\nok\n```", "Run:\n\ntest\nok"],
  [["Yes."], "Yes.\n\nYes.", "Yes."],
  [["Yes."], "Is it on? Yes. Is it off? No.", "Is it on? Yes. Is it off? No."],
  [["npm install"], "Run:\n\n```\nnpm install\n```", "Run:\n\nnpm install"],
  [["Check the logs."], "1. Look.\n2. Check the logs.", "1. Look.\n2. Check the logs."],
])("after the blocks %j, the final %j adds %j", async (blocks, final, added) => {
  const { chat, engine, settle } = setUp({});
  const turn = engine.turn(target);
  for (const block of blocks) turn.block(block);
  await settle(turn.end(final));
  expect(chat.texts().slice(blocks.length)).toEqual([added]);
});

describe("other replies in the conversation", () => {
  test("wait for a stream that is flowing", async () => {
    const { chat, engine, settle, drip } = setUp();
    void engine.send(target, "Before.");
    void engine.send(target, drip(["One ", "two ", "three."], 1500));
    await settle(engine.send(target, "After."));
    expect(chat.texts()).toEqual(["Before.", "One two three.", "After."]);
  });

  test("go ahead of a silent turn, whose text carries on below them", async () => {
    const { chat, engine, settle } = setUp();
    const turn = engine.turn(target);
    turn.write("The **first half ");
    await settle(engine.send(target, "Meanwhile."));
    turn.write("and the** second.");
    await settle(engine.clock.sleep(3000));
    expect(chat.texts()).toEqual(["The first half", "Meanwhile.", "and the second."]);
    expect((await settle(turn.end())).parts).toHaveLength(2);
    expect(chat.texts()).toEqual(["The first half", "Meanwhile.", "and the second."]);
  });

  test("may cut into two unfinished blocks, of which one then finishes first", async () => {
    const { chat, engine, settle } = setUp({});
    const turn = engine.turn(target);
    turn.write("1. one\n\n- two ");
    await settle(engine.send(target, "Meanwhile."));
    turn.write("three\n- four");
    await engine.clock.advance(5000);
    await settle(turn.end());
    expect(chat.texts()).toEqual(["1. one\n\n• two", "Meanwhile.", "  three\n• four"]);
  });

  test("go ahead of a turn that never stops", async () => {
    const { chat, engine, settle, drip } = setUp();
    const words = Array.from({ length: 1200 }, (_, index) => `word${index} `);
    const streamed = engine.send(target, drip(words));
    await settle(engine.send(target, "Meanwhile."));
    await settle(streamed);
    const texts = chat.texts();
    expect(texts.indexOf("Meanwhile.")).toBeLessThan(texts.length - 1);
    expect(texts.filter((text) => text !== "Meanwhile.").join(" ")).toBe(words.join("").trim());
  });
});

describe.each(["preview", "blocks", "off"] as const)("a cut at every offset, in %s mode", (streaming) => {
  const text = [
    "<think>Secret plan.</think>[[reply_to_current]] Here is **the chart** of [sales][s].",
    "```\nMEDIA:note.ogg\n```",
    "| k | v |\n|---|---|\n| alpha | 1 |\n| beta | 2 |",
    `MEDIA:${workspace}/map.png`,
    "[s]: https://example.org/s",
  ].join("\n\n");
  const WORDS = /Secret|think|reply_to|replywire-turn|\*|Here|chart|sales|MEDIA:note\.ogg|alpha|beta/g;

  test("by another reply loses, doubles and leaks nothing", async () => {
    for (let at = 1; at < text.length; at++) {
      const { chat, engine, settle, files } = setUp({ ...EDITS, streaming });
      const turn = engine.turn(target);
      for (const piece of [text.slice(0, at), text.slice(at, at + 9), text.slice(at + 9)]) {
        turn.write(piece);
        await settle(engine.send(target, "—"));
      }
      await settle(turn.end());
      expect([at, chat.texts().join(" ").match(WORDS), files()]).toEqual([
        at,
        ["Here", "chart", "sales", "MEDIA:note.ogg", "alpha", "beta"],
        ["image map.png"],
      ]);
    }
  });

  test("by a tool's file does not either", async () => {
    for (let at = 1; at < text.indexOf("| k"); at++) {
      const { chat, engine, settle, files } = setUp({ ...EDITS, streaming });
      const turn = engine.turn(target);
      turn.write(text.slice(0, at));
      turn.tool({ attachments: [{ data: samples.pdf(), name: "a.pdf" }] });
      turn.write(text.slice(at));
      await settle(turn.end());
      const words = chat.texts().join("").match(WORDS);
      expect([at, words, files()]).toEqual([
        at,
        ["Here", "chart", "sales", "MEDIA:note.ogg", "alpha", "beta"],
        ["document a.pdf", "image map.png"],
      ]);
    }
  });
});

test("where only edits fail, the final text is sent anew", async () => {
  const { chat, engine, settle, drip } = setUp({
    ...EDITS,
    failures: [{ kind: "transient", when: ({ call }) => call === "edit", times: Infinity }],
  });
  const receipt = await settle(engine.send(target, drip(["One ", "two."], 2000)));
  expect([receipt.status, chat.texts()]).toEqual(["sent", ["One two."]]);
});

test("a piece that is given as deltas and then whole, with a poll, goes once", async () => {
  const { chat, engine, settle } = setUp({
    ...EDITS,
    capabilities: { polls: { maxQuestionLength: 9, maxOptionLength: 9, maxOptions: 2 } },
  });
  const payload = { text: "Hello there.", poll: { question: "Ok?", options: ["Yes", "No"] } };
  const turn = engine.turn(target);
  turn.write(payload.text);
  turn.block(payload);
  await settle(turn.end(payload));
  expect(chat.messages().map(({ text, poll }) => poll?.question ?? text)).toEqual(["Hello there.", "Ok?"]);
});

test("a lost block is not made good by words that came before it", async () => {
  const { engine, settle } = setUp({ failures: [{ kind: "rejected", after: 1 }] });
  const turn = engine.turn(target);
  for (const text of ["It is not safe to go.", "safe to go"]) turn.block(text);
  expect((await settle(turn.end())).status).toBe("partial");
});

describe("a stream that ends badly", () => {
  const endings = {
    "stream-failed": () => Promise.reject(new Error("overloaded")),
    "stream-stalled": () => new Promise(() => {}),
    aborted: (controller: AbortController) => (controller.abort(), new Promise(() => {})),
  };

  test.each(Object.entries(endings))(
    "%s leaves the text so far, formatted, and says so",
    async (code, ending) => {
      const { chat, engine, settle } = setUp(EDITS, { streams: { stallMs: 2000 } });
      const controller = new AbortController();
      async function* stream() {
        yield "So **far so [good] [[reply_to";
        await ending(controller);
      }
      const receipt = await settle(engine.send(target, stream(), { signal: controller.signal }));
      expect([receipt.status, codes(receipt), chat.texts()]).toEqual([
        "partial",
        [code],
        [`So far so [good]${code === "aborted" ? "" : CUT}`],
      ]);
    },
  );

  test.each([
    ["See [the docs](https://exa", "See the docs"],
    ["Run `npm i", "Run npm i"],
    ["* **a**\n*", "• a\n• "],
    ["| a | b |\n|---|---|\n| x | **y ![i](/srv/x/a.png", "a  b\n─  ─\nx  y"],
  ])("%j is left as %j", async (written, seen) => {
    const { chat, engine, settle } = setUp();
    async function* stream() {
      yield written;
      throw new Error("overloaded");
    }
    await settle(engine.send(target, stream()));
    expect(chat.texts()).toEqual([seen + CUT]);
  });

  test("one that is aborted before it has written anything does not wait for the conversation", async () => {
    const { engine } = setUp({ failures: [{ kind: "hang" }] });
    const controller = new AbortController();
    void engine.send(target, "Stuck.");
    const streamed = engine.send(target, new ReadableStream(), { signal: controller.signal });
    controller.abort();
    expect((await streamed).status).toBe("failed");
  });

  test("one with no item at all, as one that was read before, sends nothing and fails", async () => {
    const { chat, engine, settle, drip } = setUp();
    expect((await settle(engine.send(target, drip([])))).status).toBe("failed");
    expect([chat.attempts, chat.activity]).toEqual([[], []]);
  });

  test("one past the size limit is stopped", async () => {
    const { chat, engine, settle } = setUp(EDITS, { maxReplyBytes: 100 });
    let isCancelled = false;
    const endless = new ReadableStream({
      pull: (out) => out.enqueue("ten chars "),
      cancel: () => void (isCancelled = true),
    });
    const receipt = await settle(engine.send(target, endless));
    expect([receipt.status, codes(receipt), isCancelled, chat.texts()[0]!.length]).toEqual([
      "partial",
      ["reply-too-large"],
      true,
      99 + CUT.length,
    ]);
  });

  test("closing the engine ends an open turn with what it has", async () => {
    const { chat, engine, settle } = setUp();
    const turn = engine.turn(target);
    turn.write("Half");
    await settle(engine.close());
    expect([codes(await turn.end()), chat.texts()]).toEqual([["engine-closed"], [`Half${CUT}`]]);
    expect(() => turn.write("more")).toThrow(/after turn.end/);
  });
});

describe("hooks on a stream", () => {
  const SECRET = "FAKEKEY-0000-1111";
  const text = [`The key is ${SECRET} today.`, ...paragraphs(55)].join("\n\n");

  test.each(["preview", "blocks", "off"] as const)(
    "a redactor sees each block before anybody does (%s)",
    async (streaming) => {
      const beforeSend = ({ text }: any) => text.replaceAll(SECRET, "[hidden]");
      const { chat, engine, settle, drip, shown } = setUp({ ...EDITS, streaming }, { hooks: { beforeSend } });
      await settle(engine.send(target, drip(text.match(/[^]{1,17}/g)!)));
      expect(shown().join()).not.toContain("FAKE");
      expect(chat.texts().join("\n\n")).toBe(text.replace(SECRET, "[hidden]"));
    },
  );

  test("one that signs each piece does not make the final text repeat them", async () => {
    const { chat, engine, settle } = setUp({}, { hooks: { beforeSend: ({ text }) => `${text} -- bot` } });
    const turn = engine.turn(target);
    for (const block of ["One.", "Two."]) turn.block(block);
    await settle(turn.end("One.\n\nTwo."));
    expect(chat.texts()).toEqual(["One. -- bot", "Two. -- bot"]);
  });

  test("one that cancels the final payload takes the preview back", async () => {
    const { chat, clock, engine, settle } = setUp(EDITS, {
      hooks: { beforeSend: (_, { source }) => (source === "final" ? false : undefined) },
    });
    const turn = engine.turn(target);
    turn.write("One.\n\nMEDIA:map.png\n\nTwo.");
    await clock.advance(100);
    expect([(await settle(turn.end("Other."))).status, chat.attempts.length, chat.texts()]).toEqual([
      "skipped",
      2,
      [],
    ]);
  });

  test("one that throws stops the stream", async () => {
    const beforeSend = ({ text }: any) => {
      if (text.includes("Two")) throw new Error("not allowed");
    };
    const { chat, engine, settle, drip } = setUp(EDITS, { hooks: { beforeSend } });
    const receipt = await settle(engine.send(target, drip(["One.\n\n", "Two.\n\n", "Three."], 2000)));
    expect([receipt.status, codes(receipt), chat.texts()]).toEqual([
      "partial",
      ["hook-failed"],
      [`One.${CUT}`],
    ]);
  });
});
