import { type FakeSlack, samples, type TestEngine } from "replywire/testing";
import { expect, test } from "vitest";
import { corpus } from "../support/corpus.js";
import { missingFrom } from "../support/visible.js";
import { apiError, chat, on, setup, table } from "./setup.js";

const edits = (fake: FakeSlack) => fake.calls.filter(({ method }) => method === "chat.update");

/** Streams a text a piece every two seconds, with each call answered before the next piece comes. */
async function stream(engine: TestEngine, text: string, size: number, where = {}, afterPiece = () => {}) {
  const adapter = engine.adapter("slack");
  async function* pieces() {
    for (let at = 0; at < text.length; at += size) {
      yield text.slice(at, at + size);
      await engine.clock.sleep(2000);
      await adapter.check!(new AbortController().signal);
      afterPiece();
    }
  }
  return engine.send({ ...chat, ...where }, pieces());
}

test("a stream grows one message, and ends as the whole reply would", async () => {
  const { fake, engine } = await setup();
  const reply = `# Report\n\n${"Some **bold** words. ".repeat(20)}\n\n${table(3)}\n\n- a\n- b`;
  expect(await stream(engine, reply, 40)).toMatchObject({ status: "sent", notices: [] });
  expect(edits(fake).length).toBeGreaterThan(2);
  await engine.send(chat, reply);
  const [streamed, whole, extra] = fake.messages();
  expect([streamed!.blocks, extra, fake.refused]).toEqual([whole!.blocks, undefined, []]);
});

test("a long answer in three-byte text stays editable, and in its thread", async () => {
  const { fake, engine, texts } = await setup();
  const [text, currentMessageId] = ["漢字の文。".repeat(700), "1600000000.000100"];
  await stream(engine, `[[reply_to_current]]${text}`, 200, { currentMessageId });
  expect([texts().join(""), fake.refused]).toEqual([text, []]);
  expect(fake.messages().map(({ thread }) => thread)).toEqual(Array(3).fill(currentMessageId));
});

test("no preview pings anybody", async () => {
  const { fake, engine } = await setup();
  const pings: string[] = [];
  const look = () => void pings.push(...fake.messages().flatMap((message) => message.pings));
  await stream(engine, "Tell them now, <!channel> and <@U1>, and `<!here>` too. ".repeat(4), 7, {}, look);
  expect(edits(fake).length).toBeGreaterThan(2);
  expect(pings).toEqual([]);
});

test.each([
  ["is rate-limited", { kind: "rate-limited" }],
  ["is not answered", { kind: "uncertain" }],
  ["is refused", apiError("invalid_blocks")],
  ["is not allowed", apiError("edit_window_closed")],
  ["fails in passing", apiError("update_failed")],
  ["has blocks of the wrong kind", apiError("block_mismatch")],
  ["fails for a reason that is new", apiError("new_code")],
] as const)("the text shows once when an edit %s", async (_, failure) => {
  const { fake, engine, texts } = await setup();
  fake.fail(failure, on("chat.update"));
  const text = Array.from({ length: 60 }, (_word, at) => `word${at}`).join(" ");
  expect((await stream(engine, text, 40)).status).toBe("sent");
  expect(texts().join(" ")).toBe(text);
});

test("text after a tool's file stays below it", async () => {
  const { fake, engine } = await setup({ rateLimit: false });
  const turn = engine.turn(chat);
  turn.tool({ attachments: [{ data: samples.png(), name: "chart.png" }] }, { trusted: true });
  turn.write("That is the chart.");
  await turn.end();
  expect(fake.messages().map(({ text, files }) => text || files[0]!.name)).toEqual([
    "chart.png",
    "That is the chart.",
  ]);
});

test.skipIf(corpus.length === 0)("every fifth reply of the corpus streams whole", async () => {
  const { fake, engine, texts } = await setup();
  for (const { id, text } of corpus.filter((_, at) => at % 5 === 0)) {
    fake.reset();
    await stream(engine, text, 397);
    const missing = missingFrom(texts().join("\n"), text);
    expect({ id, refused: fake.refused, missing }).toEqual({ id, refused: [], missing: "" });
  }
});
