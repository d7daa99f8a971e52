import { samples } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { apiError, chat, setup, workspaceWith } from "./setup.js";

const PARAGRAPHS = Array.from({ length: 100 }, (_, n) => `Paragraph ${n} ${"word ".repeat(17)}end.`);

/** Streams the deltas, letting each one's preview land before the next. */
async function stream(
  { engine, clock }: Awaited<ReturnType<typeof setup>>,
  deltas: string[],
  to = chat.to as string,
) {
  let inFlight = 0;
  const adapter: any = engine.adapter("telegram");
  for (const name of ["send", "edit", "draft"].filter((method) => adapter[method])) {
    const call = adapter[name];
    adapter[name] = (...args: unknown[]) => (inFlight++, call(...args).finally(() => inFlight--));
  }
  const turn = engine.turn({ ...chat, to });
  for (const delta of deltas) {
    turn.write(delta);
    await clock.advance(0);
    await vi.waitUntil(() => inFlight === 0, { interval: 1, timeout: 20_000 });
    await clock.advance(3000);
    await vi.waitUntil(() => inFlight === 0, { interval: 1, timeout: 20_000 });
  }
  return turn.end();
}

test.each([false, true])("a long stream ends as a one-shot send does (rich: %s)", async (richMessages) => {
  const context = await setup({ richMessages });
  const text = PARAGRAPHS.join("\n\n");
  await stream(context, text.match(/[^]{1,700}/g)!);
  await context.engine.send({ ...chat, to: "43" }, text);
  expect(context.texts("42")).toEqual(context.texts("43"));
  expect(context.methods()).toContain("editMessageText");
  expect(context.fake.refused).toEqual([]);
});

test("reasoning is in no call", async () => {
  const context = await setup();
  await stream(context, ["<thi", "nk>Compare both fares.</think>", "Take the 9:10 train."]);
  expect(new Set(context.writes().map(({ params }) => params.text))).toEqual(
    new Set(["Take the 9:10 train."]),
  );
});

test("after a 429 on an edit the chat is left alone, and the whole text follows once", async () => {
  const context = await setup();
  const { fake, writes, texts } = context;
  fake.fail({ kind: "rate-limited", retryAfterMs: 30_000 }, { after: 3 });
  await stream(
    context,
    PARAGRAPHS.slice(0, 8).map((text) => `${text}\n\n`),
  );
  const refused = fake.calls.indexOf(writes()[3]!);
  expect(fake.calls[refused + 1]!.at - fake.calls[refused]!.at).toBeGreaterThanOrEqual(30_000);
  expect(texts()).toEqual([PARAGRAPHS.slice(0, 8).join("\n\n")]);
});

test("a photo that a block delivered is not sent again by the final text", async () => {
  const workspace = workspaceWith({ "map.png": samples.png() });
  const { engine, fake, texts } = await setup({}, { workspace });
  const turn = engine.turn(chat);
  turn.block({ mediaUrl: "./map.png" });
  await turn.end(`Route below.\nMEDIA:${workspace}/map.png`);
  expect(fake.messages().flatMap(({ files }) => files)).toHaveLength(1);
  expect(texts().join("")).toBe("Route below.");
});

test.each([
  [false, "sendMessageDraft", "sendMessage"],
  [true, "sendRichMessageDraft", "sendRichMessage"],
])("a private chat gets drafts and then one message (rich: %s)", async (richMessages, draft, send) => {
  const context = await setup({ drafts: true, richMessages });
  await stream(context, ["One. ", "Two. ", "Three."]);
  expect([...new Set(context.methods())]).toEqual([draft, send]);
  expect(
    new Set(
      context
        .writes()
        .slice(0, -1)
        .map(({ params }) => params.draft_id),
    ).size,
  ).toBe(1);
  expect([context.texts(), context.fake.draft(chat.to)]).toEqual([["One. Two. Three."], undefined]);
});

test.each([
  ["a group", "-100123", undefined],
  ["a chat that refuses drafts", "42", apiError(400, "Bad Request: TEXTDRAFT_PEER_INVALID")],
  ["an older server", "42", apiError(404, "Not Found: method not found")],
])("%s gets previews by edit", async (_, to, answer) => {
  const context = await setup({ drafts: true });
  if (answer) context.fake.fail(answer);
  await stream(context, ["One. ", "Two. ", "Three."], to);
  expect(context.methods()).toContain("editMessageText");
  expect([context.texts(), context.fake.refused]).toEqual([["One. Two. Three."], []]);
});
