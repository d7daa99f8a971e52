import { fakeClock } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { corpus } from "../support/corpus.js";
import { chat, setup } from "./setup.js";

/** A turn whose previews come only when time is moved on. */
async function startTurn(options = {}) {
  const clock = fakeClock({ auto: false });
  const scene = await setup(options, { clock });
  const turn = scene.engine.turn(chat);
  const until = (isDone: () => boolean) =>
    vi.waitUntil(async () => isDone() || void (await clock.advance(100)), { interval: 1, timeout: 10_000 });
  const end = async () => {
    let isEnded = false;
    const ending = turn.end().finally(() => (isEnded = true));
    await until(() => isEnded);
    return ending;
  };
  return { ...scene, turn, until, end };
}

const opening = "The announcement began with @everyone and also named <@&100200300>, which is ";

test("a preview grows by edits that ping nobody, after a typing indicator", async () => {
  const { fake, turn, texts, writes, until, end } = await startTurn();
  await until(() => fake.calls.length > 0);
  turn.write(opening);
  await until(() => texts().length > 0);
  turn.write("a **role**.");

  expect((await end()).status).toBe("sent");
  expect(fake.calls[0]!.method).toBe("triggerTyping");
  expect(fake.messages()).toMatchObject([{ content: `${opening}a **role**.`, pings: [] }]);
  expect(writes().map(({ method }) => method)).toEqual(["createMessage", "editMessage"]);
  for (const { params } of writes()) expect(params.allowed_mentions).toEqual({ parse: [] });
});

test.each([
  ["its first answer is lost", (fake: any) => fake.fail({ kind: "uncertain" }), () => {}],
  ["an edit's answer is lost", () => {}, (fake: any) => fake.fail({ kind: "uncertain" })],
  [
    "an edit is told to wait",
    () => {},
    (fake: any) => fake.fail({ kind: "rate-limited", retryAfterMs: 3000 }),
  ],
  ["someone deletes it", () => {}, (fake: any) => fake.remove("42", fake.messages()[0].id)],
])("a preview ends as one whole message when %s", async (_, before, after) => {
  const { fake, turn, texts, until, end } = await startTurn();
  before(fake);
  turn.write(opening);
  await until(() => texts().length > 0);
  after(fake);
  turn.write("a role.");

  expect((await end()).status).toBe("sent");
  expect(texts()).toEqual([`${opening}a role.`]);
});

test.skipIf(corpus.length === 0)("a streamed reply ends as the same reply sent at once", async () => {
  const { fake, engine, writes } = await setup();
  const contentsIn = (to: string) => fake.messages(to).map(({ content }) => content);
  async function* deltas(text: string) {
    for (let at = 0; at < text.length; at += 200) {
      yield text.slice(at, at + 200);
      await engine.clock.sleep(600);
    }
  }

  let edits = 0;
  for (const { id, text } of corpus.filter((_, index) => index % 5 === 0)) {
    fake.reset();
    await engine.send({ ...chat, to: "1" }, text);
    await engine.send({ ...chat, to: "2" }, deltas(text));
    expect([contentsIn("2"), fake.refused], id).toEqual([contentsIn("1"), []]);
    edits += writes().filter(({ method }) => method === "editMessage").length;
  }
  expect(edits).toBeGreaterThan(0);
});
