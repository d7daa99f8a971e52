import { createHash } from "node:crypto";
import { type FakeAnswer, fakeClock, type FakeSlack, samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { apiError, chat, on, setup } from "./setup.js";

const chart = { data: samples.png(), name: "chart.png" };
const shown = (fake: FakeSlack) =>
  fake.messages().map(({ text, files }) => text || files.map(({ name }) => name).join());
const count = (fake: FakeSlack, name: string) => fake.calls.filter(({ method }) => method === name).length;

/** Looks at a share are a real time apart unless the clock is moved by hand. */
async function sendWithoutWaiting(failure: FakeAnswer, cue: ReturnType<typeof on>) {
  const clock = fakeClock({ auto: false });
  const { fake, engine } = await setup({ timeoutMs: 1e9 }, { clock });
  fake.fail(failure, cue);
  const sent = engine.send(chat, { attachments: [chart] });
  while (!(await Promise.race([sent, clock.advance(100)])));
  return { fake, receipt: await sent };
}

test("text never overtakes a file", async () => {
  const { fake, engine } = await setup({ rateLimit: false });
  const [receipt] = await Promise.all([
    engine.send(chat, { text: "Before", attachments: [chart] }),
    engine.send(chat, "After"),
  ]);
  expect(shown(fake)).toEqual(["Before", "chart.png", "After"]);
  expect(receipt.parts[1]!.messageIds).toEqual([fake.messages()[1]!.id]);
});

test("a large file arrives byte for byte, under its own name, in a user's DM", async () => {
  const { fake, engine } = await setup();
  const [data, name] = [samples.pdf(3_000_000), "résumé 報告.pdf"];
  await engine.send({ ...chat, to: "U7" }, { attachments: [{ data, name }] });
  const digest = createHash("sha256").update(data).digest("hex");
  expect(fake.messages()).toMatchObject([{ to: "D7", files: [{ name, digest }] }]);
});

test("files share a message, ten at most", async () => {
  const { fake, engine } = await setup();
  const attachments = Array.from({ length: 12 }, (_, at) => ({
    data: samples.pdf(64 + at),
    name: `${at}.pdf`,
  }));
  await engine.send(chat, { attachments });
  expect(fake.messages().flatMap(({ files }) => files.map(({ name }) => name))).toEqual(
    attachments.map(({ name }) => name),
  );
  expect([fake.messages().length, fake.refused]).toEqual([2, []]);
});

test.each([
  { alt: "Sales by month", kept: "Sales by month" },
  { alt: "x".repeat(1200), kept: `${"x".repeat(999)}…` },
])("an image keeps its alt text, case %#", async ({ alt, kept }) => {
  const { fake, engine } = await setup(
    { markdownImages: true },
    { media: { fetch: async () => new Response(samples.png()) } },
  );
  await engine.send(chat, `![${alt}](https://example.com/c.png)`);
  expect(fake.messages()).toMatchObject([{ files: [{ alt: kept }] }]);
});

test.each([
  ["files.getUploadURLExternal", { kind: "uncertain" }],
  ["files.getUploadURLExternal", { kind: "transient" }],
  ["upload", { kind: "uncertain" }],
  ["upload", { status: 504 }],
  ["upload", { kind: "rate-limited" }],
  ["files.completeUploadExternal", { kind: "rate-limited" }],
  ["files.completeUploadExternal", apiError("team_added_to_org")],
  ["files.completeUploadExternal", { kind: "uncertain" }],
  ["files.info", { kind: "uncertain" }],
  ["files.info", apiError("file_not_found")],
] as const)("after %s fails with %j, the file shows once", async (method, failure) => {
  const { fake, engine } = await setup();
  fake.fail(failure, on(method));
  const receipt = await engine.send(chat, { attachments: [chart] });
  expect(receipt).toMatchObject({ status: "sent", notices: [] });
  expect(shown(fake)).toEqual(["chart.png"]);
});

test("a share that may have been made is not made again", async () => {
  const { fake, receipt } = await sendWithoutWaiting(
    apiError("fatal_error"),
    on("files.completeUploadExternal"),
  );
  expect(receipt.status).toBe("uncertain");
  expect(count(fake, "files.completeUploadExternal")).toBe(1);
});

test.each([
  ["files.getUploadURLExternal", apiError("file_type_not_allowed")],
  ["files.getUploadURLExternal", apiError("missing_scope", { needed: "files:write" })],
  ...[302, 400, 401, 403, 413].map((status) => ["upload", { status }] as const),
  ...[
    "posting_to_channel_denied",
    "file_update_failed",
    "not_in_channel",
    "invalid_arguments",
    "new_code",
  ].map((code) => ["files.completeUploadExternal", apiError(code)] as const),
] as const)(
  "a file that %s refuses with %j costs neither the text nor the buttons",
  async (method, answer) => {
    const { fake, engine } = await setup();
    fake.fail(answer, on(method, Infinity));
    const buttons = [[{ label: "Again", value: "again" }]];
    const receipt = await engine.send(chat, { text: "Here", attachments: [chart], buttons });
    expect(receipt.status).toBe("partial");
    expect(shown(fake).join("\n")).toMatch(/^Here\n.*Could not attach.*chart\.png/);
    expect(fake.messages().at(-1)!.buttons).toEqual(buttons);
  },
);

test("without files:write, the receipt names the scope", async () => {
  const { fake, engine, texts } = await setup();
  fake.removeScope("files:write");
  const { notices } = await engine.send(chat, { attachments: [chart] });
  expect(notices.at(-1)).toMatchObject({
    code: "media-refused",
    message: expect.stringContaining("files:write"),
  });
  expect(texts()).toEqual([expect.stringContaining("chart.png")]);
});

describe("a file to a channel's name", () => {
  async function setupChannels() {
    const made = await setup();
    for (const at of [1, 2, 3, 4, 5]) made.fake.addChannel(`C${at}`, `team-${at}`);
    made.fake.addChannel("G1", "leads", { isPrivate: true });
    return made;
  }

  test.each([
    ["#team-1", "C1", 1],
    ["team-5", "C5", 3],
    ["#leads", "G1", 4],
  ])("%s goes to %s, which is looked up once", async (to, id, pages) => {
    const { fake, engine } = await setupChannels();
    for (const _ of [1, 2]) await engine.send({ ...chat, to }, { attachments: [chart] });
    expect(fake.messages()).toMatchObject([1, 2].map(() => ({ to: id, files: [{ name: "chart.png" }] })));
    expect([count(fake, "users.conversations"), fake.refused]).toEqual([pages, []]);
  });

  test("needs no further scope after text", async () => {
    const { fake, engine } = await setupChannels();
    fake.removeScope("channels:read");
    await engine.send({ ...chat, to: "#team-2" }, { text: "Here", attachments: [chart] });
    expect(fake.messages("C2")).toMatchObject([{ text: "Here" }, { files: [{ name: "chart.png" }] }]);
  });

  test.each([
    ["#team-2", "channels:read", "Add the scope channels:read"],
    ["#elsewhere", "im:write", "no Slack channel named #elsewhere"],
  ])("%s without %s is named in a message, and not uploaded", async (to, scope, why) => {
    const { fake, engine, texts } = await setupChannels();
    fake.removeScope(scope);
    const { notices } = await engine.send({ ...chat, to }, { attachments: [chart] });
    expect(notices.at(-1)!.message).toContain(why);
    expect([texts(), count(fake, "upload")]).toEqual([[expect.stringContaining("chart.png")], 0]);
  });
});

test.each([
  [apiError("missing_scope", { needed: "files:read" }), "Add the scope files:read"],
  [{ status: 200, body: { ok: true, file: { shares: {} } } }, "after 20 seconds"],
])("a share that cannot be confirmed is noted and not repeated", async (answer, why) => {
  const { fake, receipt } = await sendWithoutWaiting(answer, on("files.info", Infinity));
  const notices = [{ code: "share-unconfirmed", message: expect.stringContaining(why) }];
  expect(receipt).toMatchObject({ status: "sent", notices });
  expect(count(fake, "files.completeUploadExternal")).toBe(1);
});
