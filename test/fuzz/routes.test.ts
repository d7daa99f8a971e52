import fc from "fast-check";
import { expect, test } from "vitest";
import { apiFor, target } from "../server/client.js";
import { runs } from "./deliver.js";

// JSON bodies are fuzzed in test/server. These are the routes that take their input from the URL, or as a stream.
const odd = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.constantFrom(
    "",
    "0",
    "-1",
    "1e99",
    "1.5",
    "NaN",
    "__proto__",
    "\0",
    "%",
    "a,b",
    "null",
    "{}",
    "x".repeat(3000),
  ),
);
const mostly = (...right: string[]) => fc.oneof({ arbitrary: fc.constantFrom(...right), weight: 5 }, odd);
const query = (required: Record<string, string[]>, optional: typeof required) =>
  fc
    .record(
      Object.fromEntries(
        Object.entries({ ...required, ...optional }).map(([name, right]) => [name, mostly(...right)]),
      ),
      { requiredKeys: Object.keys(required) },
    )
    .map((fields) => new URLSearchParams(fields as Record<string, string>).toString());
const chat = { channel: ["chat"], to: ["42"] };
const lines = fc.array(
  fc.oneof(
    mostly('"Hi"', '{"type":"write","text":"Hi"}', '{"type":"end"}', '{"type":"start"}', "data: [DONE]\n"),
    fc.json({ maxDepth: 2 }),
    fc.json({ maxDepth: 2 }).map((json) => `{"choices":${json}}`),
    fc.json({ maxDepth: 2 }).map((json) => `{"type":"block","reply":${json}}`),
  ),
  { maxLength: 4 },
);

test("an odd query, id or stream gets an answer or a 4xx, and never a 5xx", async () => {
  const { call, engine } = apiFor();
  const { id: known } = await engine.send(target, "Hi");
  const id = mostly(known).map((given) => encodeURIComponent(given.toWellFormed()));
  const page = {
    ...chat,
    status: ["sent", "failed,partial"],
    limit: ["1"],
    after: [known],
    oldestFirst: ["true"],
  };
  const options = { key: ["a", "b"], priority: ["low"], silent: ["true"], replyTo: ["1"], thread: ["7"] };
  const type = fc.constantFrom("application/x-ndjson", "text/event-stream", "text/plain");
  const stream = (path: fc.Arbitrary<string>) =>
    fc.tuple(path, type, lines).map(([url, given, rest]) => {
      const body = rest.join("\n");
      return [url, { method: "POST", headers: { "content-type": given }, body }] as const;
    });
  const requests = fc.oneof(
    query({}, page).map((given) => [`/v1/outbox?${given}`, {}] as const),
    query({ ...chat, messageId: ["1"] }, {}).map((given) => [`/v1/find?${given}`, {}] as const),
    id.map((given) => [`/v1/outbox/${given}`, {}] as const),
    fc
      .tuple(id, fc.constantFrom("retry", "cancel"))
      .map(([given, verb]) => [`/v1/outbox/${given}/${verb}`, { method: "POST" }] as const),
    stream(query(chat, options).map((given) => `/v1/stream?${given}`)),
    stream(
      query({ targets: [JSON.stringify([target, { ...target, to: "43" }])] }, { key: ["c"] }).map(
        (given) => `/v1/broadcast/stream?${given}`,
      ),
    ),
    stream(id.map((given) => `/channels/${given}/callback`)),
  );
  const statuses = new Set<number>();
  await fc.assert(
    fc.asyncProperty(requests, async ([path, init]) => {
      const { status, text } = await call(path, init);
      statuses.add(status);
      expect(status, text).toBeLessThan(500);
    }),
    runs(200),
  );
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
});
