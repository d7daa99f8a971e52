import { testChannel } from "replywire/testing";
import { expect, test } from "vitest";
import { apiError, chat, on, setup } from "./setup.js";

const thread = "1600000000.000100";
const dm = { ...chat, to: "D1", thread };
const extras = { recipientUserId: "U1", recipientTeamId: "T1" };
const SENTENCES = ["One is **bold** here. ", "Two is here. ", "Three is here. ", "Four."];
const WHOLE = "One is bold here. Two is here. Three is here. Four.";

async function start(options = {}) {
  const all = await setup({ drafts: true, ...options }, { instantCalls: true });
  async function stream(target, { pieces = SENTENCES, afterPiece = (_index: number) => {}, ...given } = {}) {
    const turn = all.engine.turn(target, given);
    for (const [index, piece] of pieces.entries()) {
      turn.write(piece);
      await all.clock.advance(2000);
      afterPiece(index);
    }
    return turn.end();
  }
  return { ...all, stream };
}

const NATIVE = ["chat.startStream", "chat.appendStream", "chat.stopStream", "chat.update"];
const EDITS = ["chat.postMessage", "chat.update"];

test.each([
  ["a DM's thread", dm, {}, NATIVE],
  ["a user's thread", { ...dm, to: "U1" }, {}, NATIVE],
  ["a reply that starts a thread", { ...chat, to: "D1" }, { replyTo: thread }, NATIVE],
  ["a channel's thread, with its recipient", { ...chat, thread }, { extras }, NATIVE],
  ["a channel's thread, with none", { ...chat, thread }, {}, EDITS],
  ["no thread", { ...chat, to: "D1" }, {}, EDITS],
])("with drafts, %s ends as the whole reply would", async (_, target, given, calls) => {
  const { fake, engine, stream, methods } = await start();
  expect(await stream(target, given)).toMatchObject({ status: "sent", notices: [] });
  expect([...new Set(methods())]).toEqual(calls);

  await engine.send(target, { text: SENTENCES.join(""), ...given });
  const [streamed, { blocks, thread: where }, extra] = fake.messages() as any;
  expect([streamed, extra, fake.refused]).toMatchObject([{ blocks, thread: where }, undefined, []]);
  expect(streamed.isStreaming).toBeFalsy();
});

test.each([
  ["chat.startStream", apiError("feature_disabled")],
  ["chat.startStream", { kind: "rate-limited", retryAfterMs: 60_000 }],
  ["chat.appendStream", { kind: "uncertain" }],
  ["chat.appendStream", { kind: "rate-limited" }],
  ["chat.appendStream", apiError("stopped_by_user")],
  ["chat.stopStream", { kind: "uncertain" }],
  ["chat.stopStream", { kind: "transient" }],
  ["chat.stopStream", apiError("new_code")],
  ["chat.update", { kind: "uncertain" }],
] as const)("when %s meets %j, the text shows once and no stream is left open", async (method, failure) => {
  const { fake, stream } = await start();
  fake.fail(failure, on(method));
  expect((await stream(dm)).status).toBe("sent");
  expect(fake.calls.some((call) => call.method === method)).toBe(true);
  expect(fake.messages().map(({ text, isStreaming }) => isStreaming || text)).toEqual([WHOLE]);
});

test("a stream that Slack ends goes on by edits", async () => {
  const { fake, stream, texts } = await start();
  const seen: string[] = [];
  await stream(dm, { afterPiece: (index) => (index === 0 ? fake.endStreams() : seen.push(...texts())) });
  expect([seen[1], texts()]).toEqual([expect.stringContaining("Three"), [WHOLE]]);
});

test("a long answer rolls over into further streams, and keeps its buttons", async () => {
  const { fake, engine, clock, texts } = await start();
  async function* answer() {
    for (let count = 0; count < 20; count++)
      yield clock.sleep(2000).then(() => "Some words here. ".repeat(30));
  }
  await engine.send(dm, { text: answer(), buttons: [[{ label: "Go", value: "go" }]] });
  expect(texts().join(" ").trim()).toBe("Some words here. ".repeat(600).trim());
  expect([fake.messages().filter(({ isStreaming }) => isStreaming), fake.refused]).toEqual([[], []]);
  expect(fake.messages().at(-1)!.buttons).toHaveLength(1);
});

test("a native stream pings nobody, however its text is cut", async () => {
  const { fake, stream, methods } = await start();
  const pings: string[] = [];
  const pieces = [..."Tell <!channel> and <@U1>, @here and `<!here>`.\n```\n<!everyone> @channel\n```\nOk."];
  await stream(dm, {
    pieces,
    afterPiece: () => pings.push(...fake.messages().flatMap((message) => message.pings)),
  });
  expect(methods().filter((method) => method === "chat.appendStream").length).toBeGreaterThan(3);
  expect([pings, fake.messages()[0]!.text.includes("\u2060")]).toEqual([[], false]);
});

test.each([
  ["Searching, then reading…", "Searching, then reading…"],
  ["🙂".repeat(26), `${"🙂".repeat(24)}…`],
])("the status %j is the thread's own, and is gone when the turn ends", async (line, shown) => {
  const { fake, engine, clock, texts } = await start();
  const turn = engine.turn(dm);
  turn.status(line);
  await clock.advance(2000);
  expect([fake.status("D1", thread), texts()]).toEqual([shown, []]);
  await turn.end();
  expect([fake.status("D1", thread), texts(), fake.refused]).toEqual([undefined, [], []]);
});

test.each([
  ["outside a thread", chat, undefined],
  ["in an app that is no agent", dm, apiError("feature_disabled")],
  ["if Slack retires the method", dm, apiError("method_deprecated")],
])("%s, a status is a line that the answer replaces", async (_, target, failure) => {
  const { fake, engine, clock, texts } = await start({ drafts: false });
  if (failure) fake.fail(failure, on("assistant.threads.setStatus"));
  const turn = engine.turn(target);
  turn.status("Searching…");
  await clock.advance(2000);
  expect(texts()).toEqual(["Searching…"]);
  turn.write("Found.");
  expect([await turn.end(), texts()]).toMatchObject([{ status: "sent", notices: [] }, ["Found."]]);
});

test("a status that is told to wait does not hold up the answer", async () => {
  const { fake, engine, clock, writes } = await start();
  fake.fail({ kind: "rate-limited", retryAfterMs: 60_000 }, on("assistant.threads.setStatus"));
  const turn = engine.turn(dm);
  turn.status("Searching…");
  await clock.advance(1000);
  const writtenAt = clock.now();
  turn.write("Found it. ");
  await turn.end();
  expect(writes()[0]!.at - writtenAt).toBeLessThan(1000);
});

test("a 429 holds its method for every conversation, and no other method", async () => {
  const { fake, engine, clock, writes } = await start({ rateLimit: false });
  const [first, second] = await engine.broadcast([chat, { ...chat, to: "C2" }], "Old");
  const startedAt = clock.now();
  fake.fail({ kind: "rate-limited", retryAfterMs: 30_000 });
  const others = new Promise((resolve) => engine.on("retry", () => resolve(undefined))).then(() =>
    Promise.all([engine.edit(second!, "New"), engine.send({ ...chat, to: "C3" }, "Hi")]),
  );
  await Promise.all([engine.edit(first!, "New"), others]);

  expect(
    writes()
      .slice(3)
      .map(({ method, at }) => [method, at - startedAt]),
  ).toEqual([
    ["chat.postMessage", 0],
    ["chat.update", 30_000],
    ["chat.update", 30_000],
  ]);
});

test("with native streams, the channel passes the checks of streams", async () => {
  const { fake } = await start();
  const channel = fake.channel.bind(fake);
  fake.channel = (options) => channel({ drafts: true, ...options });
  const only = ["append-drafts", "previews", "status"] as const;
  expect((await testChannel(fake, { only, recipients: ["D1", "D2"] })).passed).toContain("append-drafts");
});
