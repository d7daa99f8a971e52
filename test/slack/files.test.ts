import { createHash } from "node:crypto";
import { fakeClock, samples } from "replywire/testing";
import { expect, test } from "vitest";
import { codes, on, refusal, target, useSlack } from "./setup.js";

const { fake, start } = await useSlack();
const chart = { data: samples.png(), name: "chart.png" };
const shown = () => fake.messages().map(({ text, files }) => text || files.map(({ name }) => name).join());
const count = (name: string) => fake.calls.filter(({ method }) => method === name).length;

/** Looks at a share are a real time apart unless the clock is moved by hand. */
async function sendWithoutWaiting() {
  const clock = fakeClock({ auto: false });
  const sent = start({ timeoutMs: 1e9 }, { clock }).send(target, { attachments: [chart] });
  while (!(await Promise.race([sent, clock.advance(100)])));
  return sent;
}

test("text never overtakes a file", async () => {
  const engine = start({ rateLimit: false });
  const [receipt] = await Promise.all([
    engine.send(target, { text: "Before", attachments: [chart] }),
    engine.send(target, "After"),
  ]);
  expect(shown()).toEqual(["Before", "chart.png", "After"]);
  expect(receipt.parts[1]!.messageIds).toEqual([fake.messages()[1]!.id]);
});

test("a large file arrives byte for byte, under its own name, in a user's DM", async () => {
  const [data, name] = [samples.pdf(3_000_000), "résumé 報告.pdf"];
  await start().send({ ...target, to: "U7" }, { attachments: [{ data, name }] });
  const digest = createHash("sha256").update(data).digest("hex");
  expect(fake.messages()).toMatchObject([{ to: "D7", files: [{ name, digest }] }]);
});

test("files share a message, ten at most", async () => {
  const attachments = Array.from({ length: 12 }, (_, at) => ({
    data: samples.pdf(64 + at),
    name: `${at}.pdf`,
  }));
  await start().send(target, { attachments });
  expect(fake.messages().flatMap(({ files }) => files.map(({ name }) => name))).toEqual(
    attachments.map(({ name }) => name),
  );
  expect([fake.messages().length, fake.refused]).toEqual([2, []]);
});

test.each([
  { alt: "Sales by month", kept: 14, notices: [] },
  { alt: "x".repeat(1200), kept: 1000, notices: ["alt-shortened"] },
])("an image keeps $kept characters of alt text", async ({ alt, kept, notices }) => {
  const engine = start(
    { markdownImages: true },
    { media: { fetch: async () => new Response(samples.png()) } },
  );
  expect(codes(await engine.send(target, `![${alt}](https://example.com/c.png)`))).toEqual(notices);
  expect(fake.messages()).toMatchObject([{ files: [{ alt: alt.slice(0, kept) }] }]);
});

test.each([
  ["files.getUploadURLExternal", { kind: "uncertain" }],
  ["files.getUploadURLExternal", { kind: "transient" }],
  ["upload", { kind: "uncertain" }],
  ["upload", { status: 504 }],
  ["upload", { kind: "rate-limited" }],
  ["files.completeUploadExternal", { kind: "rate-limited" }],
  ["files.completeUploadExternal", { kind: "uncertain" }],
  ["files.info", { kind: "uncertain" }],
  ["files.info", refusal("file_not_found")],
] as const)("after %s fails with %j, the file shows once", async (method, failure) => {
  fake.fail(failure, on(method));
  const receipt = await start().send(target, { attachments: [chart] });
  expect(receipt).toMatchObject({ status: "sent", notices: [] });
  expect(shown()).toEqual(["chart.png"]);
});

test("a share that may have been made is not made again", async () => {
  fake.fail(refusal("fatal_error"), on("files.completeUploadExternal"));
  expect(await sendWithoutWaiting()).toMatchObject({ status: "uncertain" });
  expect(count("files.completeUploadExternal")).toBe(1);
});

test.each([
  ["upload", { status: 413 }],
  ["files.getUploadURLExternal", refusal("file_type_not_allowed")],
])("a file that %s refuses does not cost the text", async (method, answer) => {
  fake.fail(answer, on(method, Infinity));
  expect((await start().send(target, { text: "Here", attachments: [chart] })).status).toBe("partial");
  expect(shown()).toEqual(["Here", expect.stringContaining("chart.png")]);
});

test.each([
  [refusal("missing_scope", { needed: "files:read" }), "Add the scope files:read"],
  [{ status: 200, body: { ok: true, file: { shares: {} } } }, "after 20 seconds"],
])("a share that cannot be confirmed is noted and not repeated", async (answer, why) => {
  fake.fail(answer, on("files.info", Infinity));
  const receipt = await sendWithoutWaiting();
  const notices = [{ code: "share-unconfirmed", message: expect.stringContaining(why) }];
  expect(receipt).toMatchObject({ status: "sent", notices });
  expect(count("files.completeUploadExternal")).toBe(1);
});
