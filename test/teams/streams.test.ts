import { fakeClock, fakeTeams, testEngine } from "replywire/testing";
import { expect, onTestFinished, test } from "vitest";
import { onFake } from "../support/on-fake.js";

const to = "a:1";
const FIRST = "The first sentence is long enough to be shown. ";
const SECOND = "The second one follows it in good time. ";

/** A turn in which time moves only between the steps of a test. */
async function startTurn(target = {}, options = {}) {
  const clock = fakeClock({ auto: false });
  const fake = await fakeTeams({ clock, enforceRates: true });
  const engine = testEngine({ chat: fake.channel() }, { clock, instantCalls: true });
  onTestFinished(() => engine.close().then(() => fake.close()));
  const turn = engine.turn({ channel: "chat", to, ...target }, options);
  const step = async (action: () => unknown, ms = 3000) => {
    const result = action();
    await clock.advance(ms);
    return result as any;
  };
  return {
    fake,
    turn,
    step,
    write: (text: string) => step(() => turn.write(text)),
    end: () => step(() => turn.end(), 20_000),
    methods: () => fake.calls.filter(({ isWrite }) => isWrite).map(({ method }) => method),
    shown: () => fake.messages().map(({ text, isStreaming }) => (isStreaming ? `${text} (streaming)` : text)),
  };
}

test("a status opens the stream, in which the answer then grows and ends", async () => {
  const { fake, turn, step, write, end, methods, shown } = await startTurn({}, { replyTo: "7" });
  await step(() => turn.status("Searching <b>…"));
  expect(fake.statusOf(to)).toBe("Searching <b>…");
  await write(FIRST);
  await write(SECOND);
  const receipt = await end();

  expect(shown()).toEqual([(FIRST + SECOND).trim()]);
  expect(fake.messages()).toMatchObject([{ id: receipt.parts[0].messageIds[0], replyTo: "7" }]);
  expect(fake.refused).toEqual([]);
  expect(methods()).toEqual(["informative", "streaming", "streaming", "final"]);
});

test.each([
  ["open marks", ["This starts plainly and **goes on in ", "bold for a while, until ", "here** it ends."]],
  ["a list and tags", ["# Steps\n\n- use \\<at>Ann\\</at> first\n", "- then a\nsecond line\n", "- and stop"]],
  ["a table", [`${FIRST}\n\n| a | b |\n|---|---|\n| 1 | 2 |\n`, "| a wider cell | 4 |\n", `\n${SECOND}`]],
])("a stream with %s ends as the same text sent at once", async (_, pieces) => {
  const { fake, write, end, shown } = await startTurn();
  for (const piece of pieces) await write(piece);
  expect((await end()).status).toBe("sent");
  const whole = await startTurn();
  whole.turn.block({ text: pieces.join("") });
  await whole.end();

  expect([shown(), fake.refused]).toEqual([whole.shown(), []]);
});

test.each([
  ["it runs out of time", ({ step }) => step(() => {}, 125_000)],
  ["an update's answer is lost", ({ fake }) => fake.fail({ kind: "uncertain" })],
  ["an update is told to wait", ({ fake }) => fake.fail({ kind: "rate-limited", retryAfterMs: 2000 })],
  ["an update is refused", ({ fake }) => fake.fail({ kind: "unsupported" })],
  [
    "the final answer is lost",
    ({ fake }) => fake.fail({ kind: "uncertain" }, { when: ({ method }) => method === "final" }),
  ],
  ["a status comes late", ({ turn, step }) => step(() => turn.status("Still here"))],
])("a stream ends as one whole message when %s", async (_, upset) => {
  const scene = await startTurn();
  await scene.write(FIRST);
  await upset(scene);
  await scene.write(SECOND);

  expect([(await scene.end()).status, scene.shown()]).toEqual(["sent", [(FIRST + SECOND).trim()]]);
});

test("after Stop nothing more is shown, and the receipt says why", async () => {
  const { fake, write, end, shown } = await startTurn();
  await write(FIRST);
  fake.pressStop(to);
  await write(SECOND);
  const { status, notices } = await end();

  expect(status).not.toBe("sent");
  expect(JSON.stringify(notices)).toContain("pressed Stop");
  expect(shown()).toEqual([expect.not.stringContaining("second")]);
});

test.each(["", "NO_REPLY"])("a status leaves nothing behind when the answer is %j", async (answer) => {
  const { fake, turn, step, write, end, shown } = await startTurn();
  await step(() => turn.status("Searching"));
  await write(answer);

  expect([(await end()).status, shown(), fake.statusOf(to)]).toEqual(["skipped", [], undefined]);
});

test.each(["streaming", "final"])(
  "a lost answer to the %s call that replaces a status loses no text",
  async (lost) => {
    const { fake, turn, step, write, end, shown } = await startTurn();
    await step(() => turn.status("Searching"));
    fake.fail({ kind: "uncertain" }, { when: ({ method }) => method === lost });
    await (lost === "final" ? step(() => turn.block({ text: FIRST })) : write(FIRST));
    await end();

    expect(shown()).toEqual([FIRST.trim()]);
  },
);

test("a status whose id was lost costs none of the answer, and the receipt says that it may stay", async () => {
  const { fake, turn, step, write, end, shown } = await startTurn();
  fake.fail({ kind: "uncertain" });
  await step(() => turn.status("Searching"));
  await write(FIRST);

  expect(await end()).toMatchObject({ status: "sent", notices: [{ code: "status-left" }] });
  expect(shown()).toEqual(["Searching (streaming)", FIRST.trim()]);
});

test("a block takes the place of a status, so the answer comes below it", async () => {
  const { turn, step, write, end, shown } = await startTurn();
  await step(() => turn.status("Searching"));
  await step(() => turn.block({ text: "Found three." }));
  await write(FIRST);
  await end();

  expect(shown()).toEqual(["Found three.", FIRST.trim()]);
});

test.each([
  [undefined, ["message", "put"]],
  ["7", ["streaming", "final"]],
])("in a group, a turn that answers %s makes the calls %j", async (currentMessageId, calls) => {
  const { fake, write, end, methods, shown } = await startTurn({ to: "19:g@thread.v2", currentMessageId });
  await write(FIRST);
  await write(SECOND);
  await end();

  expect([[...new Set(methods())], shown(), fake.refused]).toEqual([calls, [(FIRST + SECOND).trim()], []]);
});

test.each(["before", "after"])(
  "a status that is set just %s a message leaves the order as it is",
  async (when) => {
    const { fake, engine, texts } = await onFake(fakeTeams);
    const adapter = engine.adapter("chat");
    const call = { to, thread: undefined, key: "1", signal: new AbortController().signal };
    const send = (body: string) => adapter.send({ body, blocks: [], format: "formatted", media: [] }, call);
    const calls = [() => adapter.status!("Working", call), () => send("First")];
    await Promise.all((when === "before" ? calls : calls.toReversed()).map((start) => start()));
    await send("Second");

    expect([texts(), fake.refused]).toEqual([["First", "Second"], []]);
  },
);

test("a turn's text stays above its block when a status is still on its way", async () => {
  const { engine, texts } = await onFake(fakeTeams);
  const turn = engine.turn({ channel: "chat", to });
  turn.status("Working");
  turn.write("First");
  turn.block({ text: "Second" });
  await turn.end();

  expect(texts()).toEqual(["First", "Second"]);
});
