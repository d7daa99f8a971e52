import { defineChannel, UsageError } from "replywire";
import { ConformanceError, mockChannel, testChannel } from "replywire/testing";
import { expect, test } from "vitest";
import { fullMock, TOKEN } from "./full-mock.js";

/** A channel of one method, and the least that a harness can be. */
function smallest(alter = (body: string) => body) {
  const sent: { to: string; text: string }[] = [];
  const plugin = defineChannel({
    name: "acme",
    create: () => ({
      capabilities: { maxLength: 160 },
      send: async ({ body }, { to }) => ({ messageIds: [String(sent.push({ to, text: alter(body) }))] }),
    }),
  });
  const messages = (to: string) => sent.filter((message) => message.to === to).map(({ text }) => text);
  return { channel: plugin(), messages };
}

test("what a harness cannot show is skipped with the reason, and is not passed", async () => {
  const { passed, skipped, failed } = await testChannel(smallest());

  expect(failed).toEqual([]);
  expect(passed.join(" ")).toBe(
    "capabilities text ids unicode blocks escaping limits budgets order recipients",
  );
  expect(Object.fromEntries(skipped.map(({ check, reason }) => [check, reason]))).toMatchObject({
    transient: expect.stringContaining("no fail()"),
    abort: expect.stringContaining("no fail()"),
    secrets: expect.stringContaining("no `token`"),
    threads: expect.stringContaining("no `thread`"),
    polls: "The adapter does not declare polls.",
  });
});

test("a kind of failure that cannot be staged is skipped", async () => {
  const mock = mockChannel();
  const { passed, skipped } = await testChannel(
    {
      channel: mock,
      messages: mock.messages,
      fail: (failure) => failure.kind === "rejected" && mock.fail(failure),
    },
    { only: ["rejected", "transient"] },
  );

  expect(passed).toEqual(["rejected"]);
  expect(skipped).toContainEqual({
    check: "transient",
    reason: 'The harness cannot stage a "transient" failure.',
  });
});

test("one run lists every failed check, and keeps the reason for one that the author skips", async () => {
  const broken = smallest((body) => body.replace(/[^ -~\n]/g, "?").replaceAll("*", ""));
  const error = await testChannel(broken, { skip: { order: "One at a time." } }).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(ConformanceError);
  expect(error.message).toMatch(
    /^The acme channel failed 3 of 9 checks.*\n- unicode: .*\n- escaping: .*\n- limits: /,
  );
  expect(error.report.skipped).toContainEqual({ check: "order", reason: "One at a time." });
});

test("a failure does not repeat the token", async () => {
  const leaky = fullMock(() => ({ send: () => Promise.reject(new Error(`Bad token ${TOKEN}`)) }));

  await expect(testChannel(leaky, { only: ["text"] })).rejects.toThrow("Bad token [secret]");
});

test("a send that never ends fails its check", async () => {
  const stuck = fullMock(() => ({ send: () => new Promise(() => {}) }));

  await expect(testChannel(stuck, { only: ["text", "ids"], timeoutMs: 20 })).rejects.toThrow(
    /- text: .*No answer came.*\n- ids: send never ended/,
  );
});

test.each([
  ["a channel with no harness", smallest().channel, {}, "a way to read what arrived"],
  [
    "a plugin that was not called",
    { ...smallest(), channel: defineChannel({ name: "a", create: () => ({}) as never }) },
    {},
    "plugin(options)",
  ],
  ["nothing", undefined, {}, "needs a channel"],
  ["an unknown check", smallest(), { only: ["txet"] }, "unknown check; use capabilities"],
  ["a skip with no reason", smallest(), { skip: { order: "" } }, "give the reason"],
  ["an unknown option", smallest(), { timeout: 5 }, "timeout: unknown field"],
])("%s is a wrong call", async (_, subject, options, says) => {
  const error = await testChannel(subject as never, options as never).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(says);
});
