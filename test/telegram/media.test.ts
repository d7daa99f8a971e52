import { createHash } from "node:crypto";
import { samples } from "replywire/testing";
import { expect, test } from "vitest";
import { codes } from "../support/notices.js";
import { mp4 } from "./mp4.js";
import { apiError, chat, setup, workspaceWith } from "./setup.js";

const png = { data: samples.png(), name: "a.png" };
const pdf = { data: samples.pdf(), name: "a.pdf" };
const webp = Buffer.from(
  "RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0",
  "latin1",
);

test.each(
  [
    ["a.png", samples.png(), false, "sendPhoto", []],
    ["a.webp", webp, false, "sendPhoto", []],
    ["chart.php", samples.png(), false, "sendPhoto", []],
    ["a.gif", samples.gif(), false, "sendAnimation", []],
    ["a.mp4", samples.mp4(), false, "sendVideo", []],
    ["a.mp3", samples.mp3(), false, "sendAudio", []],
    ["a.pdf", samples.pdf(), false, "sendDocument", []],
    ["tall.png", samples.png(10, 400), false, "sendDocument", ["media-degraded"]],
    ["a.svg", samples.svg(), false, "sendDocument", ["media-degraded"]],
    ["a.heic", samples.heic(), false, "sendDocument", ["media-degraded"]],
    ["a.ogg", samples.opus(), true, "sendVoice", []],
    ["a.mp3", samples.mp3(), true, "sendVoice", []],
    ["a.m4a", samples.m4a(), true, "sendVoice", []],
    ["a.wav", samples.wav(), true, "sendDocument", ["media-degraded"]],
  ].map(([name, bytes, voice, method, notices]: any[]) => ({ name, bytes, voice, method, notices })),
)("$name (voice: $voice) goes through $method", async ({ name, bytes, voice, method, notices }) => {
  const { engine, fake, methods } = await setup({}, { workspace: workspaceWith({ [name]: bytes }) });
  const receipt = await engine.send(chat, `${voice ? "[[audio_as_voice]]" : ""}**Here.**\nMEDIA:./${name}`);
  expect([receipt.status, methods(), codes(receipt)]).toEqual(["sent", [method], notices]);
  const digest = createHash("sha256").update(bytes).digest("hex");
  expect(fake.messages()).toMatchObject([{ html: "<strong>Here.</strong>", files: [{ digest }] }]);
});

test("a picture sent as a document is not retyped", async () => {
  const { engine, writes } = await setup();
  await engine.send(chat, { attachments: [{ ...png, as: "document" }] });
  expect(writes()).toMatchObject([
    { method: "sendDocument", params: { disable_content_type_detection: true } },
  ]);
});

test.each([
  "résumé 日本.pdf",
  "отчёт.pdf",
  "تقرير.pdf",
  "a;b.pdf",
  "100%25 or 5%.pdf",
  "clip [a1b2].pdf",
  "re\u0301sume\u0301.pdf",
])("the name %s arrives intact", async (name) => {
  const { engine, fake } = await setup();
  await engine.send(chat, { attachments: [{ ...pdf, name }] });
  expect(fake.messages()[0]!.files[0]!.name).toBe(name.normalize());
});

test("albums hold up to ten files that may mix, in order, under one caption", async () => {
  const { engine, fake, methods, texts } = await setup();
  const photos = Array.from({ length: 11 }, (_, n) => ({ data: samples.png(20 + n), name: `${n}.png` }));
  const attachments = [
    ...photos,
    { data: samples.mp4(), name: "v.mp4" },
    { data: samples.gif(), name: "s.gif" },
    pdf,
    { data: samples.pdf(99), name: "b.pdf" },
  ];
  const receipt = await engine.send(chat, { text: "All of it.", attachments });
  expect(methods()).toEqual(["sendMediaGroup", "sendMediaGroup", "sendAnimation", "sendMediaGroup"]);
  expect(fake.messages().map(({ files }) => files[0]!.name)).toEqual(attachments.map(({ name }) => name));
  expect(texts().filter(Boolean)).toEqual(["All of it."]);
  expect(receipt.parts.map(({ messageIds }) => messageIds.length)).toEqual([10, 2, 1, 2]);
});

test("text too long for a caption goes in a message of its own", async () => {
  const { engine, methods, texts } = await setup();
  const text = "word ".repeat(320).trim();
  await engine.send(chat, { text, attachments: [pdf] });
  expect([methods(), texts()]).toEqual([
    ["sendMessage", "sendDocument"],
    [text, ""],
  ]);
});

test("a Markdown image is fetched by us and uploaded, with its alt text", async () => {
  const { engine, fake } = await setup({}, { media: { fetch: async () => new Response(png.data) } });
  await engine.send(chat, "Done: ![sales](https://cdn.example.org/cat.png)");
  expect(fake.messages()).toMatchObject([
    { text: "Done:\n\nsales", files: [{ kind: "image", name: "cat.png" }] },
  ]);
});

test("a URL that cannot be fetched goes as a link", async () => {
  const { engine, texts } = await setup();
  expect((await engine.send(chat, "MEDIA:https://cdn.example.org/cat.png")).status).toBe("partial");
  expect(texts()).toEqual([expect.stringContaining("https://cdn.example.org/cat.png")]);
});

test("a tool's text attaches nothing", async () => {
  const { engine, methods, texts } = await setup({}, { workspace: workspaceWith({ "old.png": png.data }) });
  const turn = engine.turn(chat);
  turn.tool("MEDIA:./old.png");
  await turn.end("No updates today.");
  expect([methods(), texts()]).toEqual([["sendMessage"], ["No updates today."]]);
});

test.each([
  ["PHOTO_INVALID_DIMENSIONS", [png], ["sendPhoto", "sendDocument"], "media-degraded"],
  ["IMAGE_PROCESS_FAILED", [png], ["sendPhoto", "sendDocument"], "media-degraded"],
  ["not enough rights to send photos to the chat", [png], ["sendPhoto", "sendDocument"], "media-degraded"],
  ["message caption is too long", [png], ["sendPhoto", "sendMessage", "sendPhoto"], "split-further"],
  [
    'failed to send message #2 with the error message "WEBPAGE_CURL_FAILED"',
    [png, { data: samples.jpeg(), name: "b.jpg" }],
    ["sendMediaGroup", "sendPhoto", "sendPhoto"],
    "album-split",
  ],
])("after %s the files go in a plainer form", async (reason, attachments, calls, notice) => {
  const { engine, fake, methods, texts } = await setup();
  fake.fail(apiError(400, `Bad Request: ${reason}`));
  const receipt = await engine.send(chat, { text: "Here.", attachments });
  expect([receipt.status, methods(), codes(receipt), texts().join("")]).toEqual([
    "sent",
    calls,
    [notice],
    "Here.",
  ]);
});

test("a forbidden voice note goes as audio, in the same topic and with the same reply", async () => {
  const { engine, fake, writes } = await setup();
  fake.fail(apiError(400, "Bad Request: VOICE_MESSAGES_FORBIDDEN"));
  const reply = {
    text: "At noon.",
    voice: true,
    replyTo: 7,
    attachments: [{ data: samples.opus(), name: "a.ogg" }],
  };
  expect(codes(await engine.send({ ...chat, thread: "77" }, reply))).toEqual(["media-degraded"]);
  expect(writes()[0]).toMatchObject({ method: "sendVoice", params: { duration: 2 } });
  expect(fake.messages()).toMatchObject([
    { text: "At noon.", thread: "77", replyTo: "7", files: [{ kind: "audio" }] },
  ]);
});

test("a file that a proxy finds too large does not cost the text", async () => {
  const { engine, fake, texts } = await setup();
  fake.fail({ status: 413, body: "<html>Request Entity Too Large</html>" });
  const receipt = await engine.send(chat, { text: "Here.", attachments: [pdf] });
  expect([receipt.status, codes(receipt)]).toEqual(["partial", ["media-too-large"]]);
  expect(texts()).toEqual([expect.stringMatching(/^Here\.[^]*a\.pdf/)]);
});

test("each attempt uploads the whole file", async () => {
  const { engine, fake } = await setup();
  fake.fail({ kind: "rate-limited" });
  const attachments = [{ data: samples.pdf(2_000_000), name: "big.pdf" }];
  await Promise.all(["1", "2"].map((to) => engine.send({ ...chat, to }, { attachments })));
  expect(
    fake
      .messages()
      .map(({ to, files }) => [to, files[0]!.size])
      .sort(),
  ).toEqual([
    ["1", 2_000_000],
    ["2", 2_000_000],
  ]);
});

test("a file is uploaded once for each kind and name, and again when its id goes stale", async () => {
  const { engine, fake, writes } = await setup();
  const uploadsFor = async (...attachments: any[]) => {
    expect((await engine.send(chat, { attachments })).status).toBe("sent");
    return (writes().at(-1)!.params.uploads as unknown[] | undefined)?.length ?? 0;
  };
  expect(await uploadsFor(png)).toBe(1);
  expect(await uploadsFor(png)).toBe(0);
  expect(await uploadsFor({ ...png, as: "document" })).toBe(1);
  expect(await uploadsFor({ ...png, as: "document", name: "b.png" })).toBe(1);
  expect(await uploadsFor(png, { data: samples.jpeg(), name: "c.jpg" })).toBe(1);
  fake.forgetFiles();
  expect(await uploadsFor(png)).toBe(1);
  expect(await uploadsFor(png)).toBe(0);
  expect(fake.messages()).toHaveLength(8);
});

test("a video goes with its size and duration: uploaded, by id and in an album", async () => {
  const { engine, fake } = await setup();
  const clip = { data: await mp4({ width: 640, height: 360, seconds: 3 }), name: "a.mp4" };
  const upright = { data: await mp4({ width: 640, height: 360, seconds: 0.2, rotation: 90 }), name: "b.mp4" };
  for (const attachments of [[clip], [clip], [clip, upright]]) await engine.send(chat, { attachments });
  const wide = { width: 640, height: 360, duration: 3 };
  expect(fake.messages().map(({ video }) => video)).toEqual([
    wide,
    wide,
    wide,
    { width: 360, height: 640, duration: 1 },
  ]);
});
