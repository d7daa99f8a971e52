import { afterAll, beforeEach, expect, test } from "vitest";
import { type Decoded, type FakeAnswer, FakePlatform, type FakeRequest, Refusal } from "./fake-platform.js";
import { mockChannel } from "./mock-channel.js";
import type { FakeRate } from "./rate-limiter.js";

/** Posts the body of `POST /<recipient>`, if it is short. */
class FakeBoard extends FakePlatform {
  readonly token = "unused";
  channel = mockChannel;
  protected override readonly rates = [
    { per: "chat", limit: 1, perMs: 1000, burst: 2 },
    { per: "account", limit: 4, perMs: 10_000, answer: (ms) => ({ status: 429, body: `all ${ms}` }) },
  ] satisfies FakeRate[];

  protected decode({ method, url, body }: FakeRequest): Decoded {
    const [to, text] = [url.pathname.slice(1), body.toString()];
    const perform = () => {
      if (text.length > 5) throw new Refusal("too long", { status: 413 });
      if (text) this.log.put({ id: text, to, text, files: [] });
      return { status: 200, body: { text } };
    };
    return { method, params: { text }, to, isWrite: method === "POST", perform };
  }

  protected answerFor(kind: string, retryAfterMs: number): FakeAnswer {
    return { status: 400, body: `${kind} ${retryAfterMs}` };
  }
}

const fake = await new FakeBoard({ clock: { now: () => 7 } }).listen();
const post = (body: string, to = "a") =>
  fetch(`${fake.url}/${to}`, { method: "POST", body }).then(
    async (response) => `${response.status} ${await response.text()}`,
    () => "no answer",
  );
const texts = (to?: string) => fake.messages(to).map(({ text }) => text);

beforeEach(() => fake.reset());
afterAll(() => fake.close());

test.each([
  [{ kind: "rate-limited", retryAfterMs: 50 }, "400 rate-limited 50", ["two"]],
  [{ kind: "uncertain" }, "no answer", ["one", "two"]],
  [{ status: 502, body: "Bad Gateway" }, "502 Bad Gateway", ["two"]],
] as const)("%j fails the next write only, and is no refusal", async (failure, answer, posted) => {
  fake.fail(failure);

  expect((await fetch(`${fake.url}/a`)).status).toBe(200);
  expect([await post("one"), await post("two")]).toEqual([answer, '200 {"text":"two"}']);
  expect([texts(), fake.refused]).toEqual([posted, []]);
});

test("a call that breaks the rules is answered and recorded", async () => {
  expect(await post("much too long")).toBe("413 ");
  expect(fake.refused).toMatchObject([{ method: "POST", to: "a", at: 7, refusal: "too long" }]);
});

test("chats are kept apart, a message can be removed, and reset forgets failures too", async () => {
  for (const [text, to] of [
    ["one", "a"],
    ["one", "b"],
    ["two", "a"],
  ])
    await post(text!, to);
  fake.remove("a", "one");
  expect([texts("a"), texts("b")]).toEqual([["two"], ["one"]]);

  fake.fail({ kind: "rejected" });
  fake.reset();
  await post("new");
  expect([texts(), fake.calls.length]).toEqual([["new"], 1]);
});

test("rates are enforced on request: a burst refills call by call, and a refused call counts for nothing", async () => {
  let now = 0;
  const strict = await new FakeBoard({ clock: { now: () => now }, enforceRates: true }).listen();
  const calls = [
    [0, "a", "{}"],
    [0, "a", "{}"],
    [400, "a", "rate-limited 600"],
    [400, "b", "{}"],
    [1000, "a", "{}"],
    [1000, "a", "all 9000"],
    [9999, "c", "all 1"],
    [10_000, "c", "{}"],
  ] as const;
  for (const [at, to, answer] of calls) {
    now = at;
    const text = await (await fetch(`${strict.url}/${to}`, { method: "POST" })).text();
    expect(text.replace('"text":""', ""), `${to} at ${at}`).toBe(answer);
  }
  expect(strict.refused).toHaveLength(3);
  await strict.close();
});
