import { describe, expect, test } from "vitest";
import { connect, failureOf, plain, serve, TRANSPORTS } from "./setup.js";

const answering = (status: number, body = "", headers = {}) =>
  serve((response) => response.writeHead(status, headers).end(body));
const errorOf = ({ body }: { body: { error?: object } }) => body.error;

describe.each(TRANSPORTS)("through %s", (_, transport) => {
  test.each([
    [400, { kind: "unsupported", refused: undefined }],
    [401, { kind: "rejected", scope: "account" }],
    [403, { kind: "rejected", scope: "conversation" }],
    [404, { kind: "rejected", scope: "conversation" }],
    [408, { kind: "transient", maybeDelivered: false }],
    [413, { kind: "unsupported", refused: "file" }],
    [415, { kind: "unsupported", refused: "media" }],
    [422, { kind: "unsupported" }],
    [425, { kind: "transient", maybeDelivered: false }],
    [429, { kind: "rate-limited", retryAfterMs: undefined }],
    [500, { kind: "transient", maybeDelivered: true }],
    [502, { kind: "transient", maybeDelivered: true }],
    [503, { kind: "transient", maybeDelivered: true }],
    [504, { kind: "uncertain" }],
    [599, { kind: "uncertain" }],
  ])("%i proves %o, after one request", async (status, proves) => {
    const { url, seen } = await answering(status);

    expect(await failureOf(connect(url, transport).api.post("/", plain))).toMatchObject(proves);
    expect(seen).toHaveLength(1);
  });

  test.each([
    ["7", 7000],
    ["0", 0],
    ["1.5", 1500],
    ["Tue, 01 Jan 2030 00:01:30 GMT", 90_000],
    ["Mon, 31 Dec 2029 23:00:00 GMT", 0],
    ["soon", undefined],
    ["1.2.3", undefined],
  ])("Retry-After: %s is a wait of %s ms", async (header, retryAfterMs) => {
    const { url } = await answering(429, "", { "retry-after": header });

    expect(await failureOf(connect(url, transport).api.post("/", plain))).toMatchObject({ retryAfterMs });
  });

  test.each([301, 302, 307, 308])("a %i is not followed", async (status) => {
    const elsewhere = await serve();
    const { url } = await answering(status, "", { location: elsewhere.url });

    const error = await failureOf(connect(url, transport).api.post("/", plain));

    expect(error).toMatchObject({ kind: "rejected", message: expect.stringContaining("Redirects") });
    expect(elsewhere.seen).toEqual([]);
  });

  test("a success that is not JSON is uncertain, but can be read whole, and an empty one is {}", async () => {
    const { api } = connect((await answering(200, "<p>Grüße</p>", { "X-Id": "7" })).url, transport);

    expect((await failureOf(api.post("/", plain))).kind).toBe("uncertain");
    expect(await api.request("POST", "/", plain)).toMatchObject({
      status: 200,
      text: "<p>Grüße</p>",
      isJson: false,
      headers: { "x-id": "7" },
    });
    expect(await connect((await answering(204)).url, transport).api.delete("/", plain)).toEqual({});
  });

  test("an answer is read up to the cap, and an endless one is hung up on", async () => {
    const body = JSON.stringify(["x".repeat(996)]);
    const { url } = await answering(200, body);
    const endless = await serve(function more(response) {
      response.write("x".repeat(65_536), (error) => error || more(response));
    });
    const capped = (maxAnswerBytes: number) =>
      connect(url, { ...transport, maxAnswerBytes }).api.post("/", plain);

    expect(await capped(1000)).toEqual(JSON.parse(body));
    expect((await failureOf(capped(999))).kind).toBe("uncertain");
    expect((await failureOf(connect(endless.url, transport).api.post("/", plain))).message).toContain(
      "TOO_LARGE",
    );
    await expect.poll(() => endless.seen[0]!.socket.destroyed).toBe(true);
  });

  test.each([
    ["before its answer", (response) => response.destroy()],
    ["in its answer", (response) => response.write("{", () => response.destroy())],
  ] as [string, Parameters<typeof serve>[0]][])(
    "a connection lost %s is uncertain, unless the request shows nothing",
    async (__, answer) => {
      const { api } = connect((await serve(answer)).url, transport);
      const retried = { kind: "transient", maybeDelivered: false };

      expect((await failureOf(api.post("/", plain))).kind).toBe("uncertain");
      expect(await failureOf(api.post("/", { ...plain, harmless: true }))).toMatchObject(retried);
      expect(await failureOf(api.get("/", plain))).toMatchObject(retried);
    },
  );
});

// prettier-ignore
test.each([
  ["an error in a 200", 200, { code: "nope" }, { kind: "rejected", code: "nope" }],
  ["a known code", 400, { code: 7, message: "Slow down." }, { kind: "rate-limited", scope: "account", code: 7, message: "Acme answered 400: Slow down (7). Send less." }],
  ["a code that refines its status", 400, { code: 8 }, { kind: "unsupported", refused: "markup" }],
  ["a code that overrules its status", 500, { code: 7 }, { kind: "rate-limited", maybeDelivered: false }],
  ["a code named as every object's member", 403, { code: "constructor" }, { kind: "rejected" }],
  ["a status of the platform's own", 409, { code: 1 }, { kind: "transient" }],
  ["an error that carries its rule", 400, { code: 7, retryAfterMs: 50 }, { kind: "rate-limited", retryAfterMs: 50 }],
  ["the platform's own 503", 503, { code: 1 }, { kind: "transient", maybeDelivered: true }],
  ["a gateway's 503", 503, undefined, { kind: "uncertain" }],
])("a platform's tables judge %s", async (_, status, error, proves) => {
  const { api } = connect((await answering(status, JSON.stringify({ error }))).url, {
    errorOf,
    errors: { 7: { kind: "rate-limited", scope: "account", cure: "Send less." }, 8: { refused: "markup" } },
    statuses: { 409: { kind: "transient" } },
  });

  expect(await failureOf(api.post("/", plain))).toMatchObject(proves);
});

test("onAnswer sees an answer that is then judged a failure", async () => {
  const { api } = connect((await answering(429, "", { "x-left": "0" })).url);
  const left: unknown[] = [];

  await failureOf(api.post("/", { ...plain, onAnswer: ({ headers }) => left.push(headers["x-left"]) }));

  expect(left).toEqual(["0"]);
});
