import { discord } from "replywire/discord";
import { samples, testChannel } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { commonMark, corpus } from "../support/corpus.js";
import { codes } from "../support/notices.js";
import { missingFrom } from "../support/visible.js";
import { chat, setup } from "./setup.js";

const MIB = 1024 * 1024;

test("it passes the conformance suite", async () => {
  const { fake } = await setup();
  const { passed } = await testChannel(fake);
  expect(passed).toEqual(
    expect.arrayContaining([
      "proxy",
      "connection-refused",
      "tls-handshake",
      "broken-upload",
      "bad-credentials",
    ]),
  );
});

describe("text", () => {
  test.for([
    ["the CommonMark examples", commonMark],
    ["the corpus", corpus],
  ] as const)("arrives whole, with no call refused: %s", async ([, replies], { skip }) => {
    if (replies.length === 0) skip();
    const { fake, engine, texts } = await setup({ rateLimit: false });
    const faults = [];
    for (const { id, text } of replies) {
      fake.reset();
      const { status } = await engine.send(chat, text);
      const missing = missingFrom(texts().join("\n"), text);
      if (missing || fake.refused.length > 0 || !["sent", "skipped"].includes(status))
        faults.push({ id, status, missing, refused: fake.refused.map(({ refusal }) => refusal) });
    }
    expect(faults).toEqual([]);
  });

  test("its escapes count towards the limit", async () => {
    const { fake, engine, texts } = await setup();
    await engine.send(chat, "a_b ".repeat(499));
    expect(texts().join(" ")).toBe("a_b ".repeat(499).trim());
    expect(texts()).toHaveLength(2);
    expect(fake.refused).toEqual([]);
  });

  test("a long code block is fenced in each message", async () => {
    const { fake, engine, texts } = await setup();
    const code = Array.from({ length: 300 }, (_, line) => `x_${line} = a * b`).join("\n");
    await engine.send(chat, `\`\`\`py\n${code}\n\`\`\``);
    expect(texts().join("\n")).toBe(code);
    for (const { content } of fake.messages()) expect(content).toMatch(/^```py\n[^]+\n```$/);
  });

  test("a Markdown image is not fetched, and the sentence keeps its reference", async () => {
    const fetch = vi.fn();
    const { fake, engine } = await setup({}, { media: { fetch } });
    await engine.send(chat, "It shows ![build passing](https://example.org/badge/build.svg) at the top.");
    expect(fetch).not.toHaveBeenCalled();
    expect(fake.messages()).toMatchObject([
      { content: "It shows [build passing](https://example.org/badge/build.svg) at the top.", files: [] },
    ]);
  });

  test("the fake's HTML holds no markup of the text's own", async () => {
    const { fake, engine } = await setup();
    await engine.send(chat, '**a** <img src=x> `<b>` https://e.com/?a=1&b="');
    expect(fake.messages()[0]!.html!.match(/<\w+/g)).toEqual(["<strong", "<code", "<a"]);
  });
});

describe("mentions", () => {
  const text = "@everyone @here <@&100200300> <@7> <@8>";

  test.each([
    [undefined, []],
    [{ users: true }, ["<@7>", "<@8>"]],
    [{ users: ["8"], roles: true }, ["<@&100200300>", "<@8>"]],
    [{ everyone: true, users: false }, ["@everyone", "@here"]],
  ])("%j notifies %j, in sends, captions and edits", async (mentions, pings) => {
    const { fake, engine } = await setup({ mentions });
    await engine.send(chat, text);
    await engine.send(chat, { text, attachments: [{ data: samples.png(), name: "a.png" }] });
    await engine.edit(await engine.send(chat, "Soon"), text);
    expect(fake.messages()).toMatchObject([1, 2, 3].map(() => ({ text, pings })));
  });
});

describe("addressing", () => {
  test("a thread takes sends, edits and deletes", async () => {
    const { fake, engine } = await setup();
    fake.addThread("42", "77");
    const receipt = await engine.edit(await engine.send({ ...chat, thread: "77" }, "One"), "Two");
    expect(fake.messages("42")).toMatchObject([{ thread: "77", text: "Two" }]);
    await engine.delete(receipt);
    expect(fake.messages()).toEqual([]);
  });

  test("an answer to a deleted message takes one call", async () => {
    const { fake, engine, writes } = await setup();
    fake.remove("42", "500");
    await engine.send({ ...chat, currentMessageId: "500" }, "[[reply_to_current]] Yes");
    expect(fake.messages()).toMatchObject([{ text: "Yes", replyTo: undefined }]);
    expect(writes()).toHaveLength(1);
  });

  test("a reply target that a model made up costs only the quote", async () => {
    const { engine, texts } = await setup();
    expect(codes(await engine.send(chat, "[[reply_to:abc]] Yes"))).toEqual(["reply-dropped"]);
    expect(texts()).toEqual(["Yes"]);
  });

  test.each(["..", "1/../2", "#general", "1?x"])("%s is refused as a channel before any call", async (to) => {
    const { fake, engine } = await setup();
    const { status, notices } = await engine.send({ ...chat, to }, "Hi");
    expect([status, notices[0]!.message]).toEqual([
      "failed",
      expect.stringContaining("not a Discord channel id"),
    ]);
    expect(fake.calls).toEqual([]);
  });
});

describe("files", () => {
  const pdfs = (count: number, size: number) =>
    Array.from({ length: count }, (_, index) => ({ data: samples.pdf(size + index), name: `${index}.pdf` }));

  test.each([
    ["ten to a message", pdfs(12, 64), [10, 2]],
    ["25 MiB to a request", pdfs(3, 9 * MIB), [2, 1]],
    ["one of exactly 10 MiB", pdfs(1, 10 * MIB), [1]],
  ])("%s", async (_, attachments, counts) => {
    const { fake, engine } = await setup();
    expect((await engine.send(chat, { text: "Here", attachments })).status).toBe("sent");
    expect(fake.messages().map(({ files }) => files.length)).toEqual(counts);
    expect(fake.refused).toEqual([]);
  });

  test.each([
    ["is not uploaded", {}, 0],
    ["is uploaded once where the limit was thought higher", { maxFileBytes: 20 * MIB }, 1],
  ])("a 12 MB recording %s, and the text says so", async (_, options, uploads) => {
    const { engine, texts, writes } = await setup(options);
    const data = Buffer.concat([samples.mp3(), Buffer.alloc(12e6)]);
    const receipt = await engine.send(chat, {
      text: "Recording and notes below.",
      attachments: [{ data, name: "call.mp3" }],
    });
    expect([receipt.status, codes(receipt)]).toEqual(["partial", ["media-too-large"]]);
    expect(texts().join("\n")).toMatch(/^Recording and notes below\.[^]*call\.mp3/);
    expect(writes().filter(({ params }) => params.files)).toHaveLength(uploads);
  });

  test.each([
    ["A chart", "A chart"],
    ["a".repeat(1025), `${"a".repeat(1023)}…`],
  ])("alt text arrives, case %#", async (alt, shown) => {
    const fetch = async () => new Response(new Uint8Array(samples.png()));
    const { fake, engine } = await setup({ markdownImages: true }, { media: { fetch } });
    await engine.send(chat, `![${alt}](https://example.org/c.png)`);
    expect(fake.messages()).toMatchObject([{ files: [{ kind: "image", name: "c.png", alt: shown }] }]);
  });

  test("an edit of a caption keeps the file", async () => {
    const { fake, engine } = await setup();
    const attachments = [{ data: samples.png(), name: "résumé 图.png" }];
    await engine.edit(await engine.send(chat, { text: "Old", attachments }), "New");
    expect(fake.messages()).toMatchObject([{ text: "New", files: [{ name: "résumé 图.png" }] }]);
  });
});

describe("voice", () => {
  const note = (data: Buffer, more = {}) => ({
    text: "Listen",
    voice: true,
    attachments: [{ data, name: "note" }],
    ...more,
  });

  test("Ogg Opus is a voice message, after the text", async () => {
    const { fake, engine, writes } = await setup();
    await engine.send(chat, note(samples.opus()));
    expect(fake.messages()).toMatchObject([{ text: "Listen" }, { text: "", files: [{ kind: "voice" }] }]);
    expect(writes()[1]!.params).toMatchObject({ flags: 8192, attachments: [{ duration_secs: 2 }] });
  });

  test("buttons follow it in a message of their own", async () => {
    const { fake, engine } = await setup();
    const buttons = [[{ label: "Again", value: "again" }]];
    await engine.send(chat, note(samples.opus(), { buttons }));
    expect(fake.messages()).toMatchObject([{ text: "Listen" }, { files: [{ kind: "voice" }] }, { buttons }]);
    expect(fake.refused).toEqual([]);
  });

  test.each([
    ["an MP3", note(samples.mp3())],
    ["Opus with no audio", note(samples.opus().subarray(0, -31))],
  ])("%s is a file", async (_, reply) => {
    const { fake, engine, texts } = await setup();
    expect(codes(await engine.send(chat, reply))).toEqual(["media-degraded"]);
    expect(fake.messages().flatMap(({ files }) => files)).toMatchObject([{ kind: "audio" }]);
    expect([texts().join(""), fake.refused]).toEqual(["Listen", []]);
  });
});

describe("rich replies", () => {
  test("buttons stand under the text until an edit takes them away", async () => {
    const { fake, engine } = await setup();
    const buttons = [
      [
        { label: "Yes", value: "y" },
        { label: "Docs", url: "https://example.org/" },
      ],
    ];
    const receipt = await engine.send(chat, { text: "Deploy?", buttons, silent: true, linkPreview: false });
    expect(fake.messages()).toMatchObject([{ buttons, silent: true, linkPreview: false }]);
    await engine.edit(receipt, "Deployed");
    expect(fake.messages()).toMatchObject([{ text: "Deployed", buttons: undefined }]);
  });

  test.each([[[[{ label: "No", value: "n" }]]], [[]]])(
    "an edit of the buttons alone, to %j, sends nothing else",
    async (buttons) => {
      const { fake, engine, writes } = await setup();
      const attachments = [{ data: samples.png(), name: "a.png" }];
      await engine.send(chat, {
        text: "**Deploy?**",
        attachments,
        buttons: [[{ label: "Yes", value: "y" }]],
      });
      const [before] = fake.messages();
      await engine.adapter("discord").edit!(
        { messageId: before!.id, caption: true, buttonsOnly: true },
        { body: "", blocks: [], format: "formatted", media: [], buttons },
        { to: "42", thread: undefined, key: "k", signal: new AbortController().signal },
      );
      expect(fake.messages()).toEqual([{ ...before, buttons: buttons.length > 0 ? buttons : undefined }]);
      expect(Object.keys(writes()[1]!.params)).toEqual(["components", "message_id"]);
    },
  );

  test.each([
    ["a value too long", { buttons: [[{ label: "Pick", value: "v".repeat(101) }]] }, "buttons-as-text"],
    [
      "one value twice",
      {
        buttons: [
          [
            { label: "Pick", value: "v" },
            { label: "Too", value: "v" },
          ],
        ],
      },
      "buttons-as-text",
    ],
    ["eleven options", { poll: { question: "Pick", options: [..."abcdefghijk"] } }, "poll-as-text"],
  ])("%s goes as text", async (_, reply, code) => {
    const { engine, texts } = await setup();
    expect(codes(await engine.send(chat, { text: "Well?", ...reply }))).toEqual([code]);
    expect(texts().join("\n")).toMatch(/Well\?[^]*Pick/);
  });

  test.each([
    ["👍🏽", ["👍🏽"], []],
    ["#️⃣", ["#️⃣"], []],
    ["<a:party:123>", ["party:123"], []],
    ["thumbs", undefined, ["reaction-as-text"]],
    ["..", undefined, ["reaction-as-text"]],
  ])("the reaction %s", async (emoji, reactions, notices) => {
    const { fake, engine } = await setup();
    const { parts } = await engine.send(chat, "Done");
    expect(codes(await engine.react(chat, parts[0]!.messageIds[0]!, emoji))).toEqual(notices);
    expect(fake.messages()[0]!.reactions).toEqual(reactions);
  });
});

describe("options", () => {
  test("a fetch of the host's makes the requests", async () => {
    const own = vi.fn(fetch);
    const { fake, engine } = await setup({ fetch: own });
    await engine.send(chat, { text: "Hi", attachments: [{ data: samples.png(), name: "a.png" }] });
    expect(fake.messages()).toMatchObject([{ text: "Hi", files: [{ name: "a.png" }] }]);
    expect(own).toHaveBeenCalledOnce();
  });

  test.each(["/api/", "/api/v10"])("an apiUrl may end in %s, and a token start with Bot", async (path) => {
    const { fake } = await setup();
    const { engine } = await setup({ apiUrl: fake.url + path, token: `Bot ${fake.token}\n` });
    await engine.send(chat, "Hi");
    expect(fake.messages()).toHaveLength(1);
  });

  test.each([
    [{}, "token: is required"],
    [{ token: "two words" }, "developer portal"],
    [{ token: "t", apiUrl: "ftp://example.org" }, "apiUrl: expected an http or https URL"],
    [{ token: "t", mentions: { users: [7] } }, "ids in quotes"],
    [{ token: "t", mentions: { here: true } }, "mentions.here: unknown field"],
  ])("%j is refused", (options, message) => {
    expect(() => discord(options as never)).toThrow(message);
  });
});
