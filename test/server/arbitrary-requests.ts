import fc from "fast-check";

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom("", " ", "\0", "a\0b", "\ud800", "__proto__", "../a", "%", 1e308, -0, 2 ** 53, [], {}),
);
/** Mostly right, so that a request gets past the first check. */
const mostly = (...right: unknown[]) => orAwkward(fc.constantFrom(...right));
const orAwkward = (right: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: right, weight: 9 }, { arbitrary: awkward, weight: 1 });
const object = (required: Record<string, fc.Arbitrary<unknown>>, optional: typeof required = {}) =>
  orAwkward(fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) }));
const list = (item: fc.Arbitrary<unknown>) => orAwkward(fc.array(item, { maxLength: 3 }));

const id = mostly("1", 2);
const channel = mostly("chat", "site");
const source = mostly("final", "block", "tool", "trusted-tool");
const text = mostly("Hi", "**a", "MEDIA:a.png", "[[reply_to:1]] x", '[embed ref="a" /]', "NO_REPLY", "```\n");
const target = object({ channel, to: id }, { thread: id, currentMessageId: id });
const reply = fc.oneof(
  text,
  object(
    { text },
    { replyTo: id, mediaUrls: list(mostly("a.png", "https://example.com/a.png", "file:///a")) },
  ),
  object({ attachments: list(object({ data: mostly("aGk=", "", "A") }, { name: mostly("a.txt") })) }),
  object({ buttons: list(list(object({ label: text, url: mostly("https://example.com") }))) }, { text }),
  object({ poll: object({ question: text, options: list(text) }) }),
);
const part = object(
  { status: mostly("sent", "failed"), messageIds: list(mostly("1", "2")) },
  { kind: mostly("caption", "media", "poll"), files: mostly(["a"]) },
);
const receipt = object({ target, parts: list(part) }, { status: mostly("sent") });
const event = fc.oneof(
  object({ type: mostly("write", "status", "text", "text-delta"), text }),
  object({ type: mostly("block", "tool", "end"), reply }),
);

const json = (path: string, body: fc.Arbitrary<unknown>) =>
  body.map((value) => ({
    path,
    body: JSON.stringify(value),
    headers: { "content-type": "application/json" },
  }));

/** POST requests to every route, each nearly right. */
export const requests = fc.oneof(
  ...["send", "enqueue", "plan"].map((name) => json(`/v1/${name}`, object({ target, reply }, { source }))),
  json(
    "/v1/enqueue",
    object(
      { target, reply },
      { at: mostly("2999-01-01T00:00Z", 4e12), expireAfterMs: mostly(1), priority: mostly("high") },
    ),
  ),
  json("/v1/broadcast", object({ targets: list(target), reply })),
  json(
    "/v1/report",
    object({ channel, to: id, messageId: id, status: mostly("read", "failed") }, { reason: text }),
  ),
  json("/v1/forget", object({ channel, to: id })),
  json("/v1/outbox/retry", object({}, { channel, to: id, status: list(mostly("failed", "uncertain")) })),
  json(
    "/v1/web/choices",
    object({ channel, conversation: id, messageId: id }, { value: text, options: list(text) }),
  ),
  json("/v1/edit", object({ receipt, reply }, { source })),
  json("/v1/delete", object({ receipt })),
  json("/v1/react", object({ target, messageId: id, emoji: mostly("👍") })),
  json("/v1/web/tokens", object({ channel, conversation: id }, { ttlMs: mostly(1000) })),
  json("/v1/web/user-messages", object({ channel, conversation: id, text }, { id, replyTo: id, thread: id })),
  fc.tuple(channel, id, fc.array(event, { maxLength: 5 })).map(([name, to, events]) => ({
    path: `/v1/stream?${new URLSearchParams({ channel: asText(name), to: asText(to) })}`,
    body: events.map((value) => JSON.stringify(value)).join("\n"),
    headers: { "content-type": "application/x-ndjson" },
  })),
);

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
