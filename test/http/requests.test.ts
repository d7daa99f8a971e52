import { cachedToken } from "replywire/http";
import { describe, expect, test } from "vitest";
import { connect, failureOf, fileOf, plain, serve, TRANSPORTS } from "./setup.js";

describe.each(TRANSPORTS)("through %s", (_, transport) => {
  const signedIn = { ...transport, auth: "Bearer t", headers: { "x-api-key": "k" } };

  test("credentials go nowhere but under the base URL", async () => {
    const [own, other] = [await serve(), await serve()];
    const { api } = connect(`${own.url}/v1`, signedIn);
    for (const path of ["/in", "/../out", other.url]) await api.post(path, plain);
    const given = [...own.seen, ...other.seen].map(({ headers }) =>
      [headers.authorization, headers["x-api-key"]].join(""),
    );
    expect(given).toEqual(["Bearer tk", "", ""]);
  });

  test("a header is replaced in any letter case", async () => {
    const { url, seen } = await serve();
    await connect(url, transport).api.post("/", {
      ...plain,
      json: {},
      headers: { "Content-Type": "application/x" },
    });
    expect(seen[0]!.headers["content-type"]).toBe("application/x");
  });

  test.each([
    ["a header with a line break", "/", { headers: { x: "a\nb" } }],
    ["a file that is shorter than it said", "/", { bytes: fileOf([Buffer.from("ab")], { size: 5 }) }],
    ["a signal that has aborted", "/", { signal: AbortSignal.abort() }],
  ])("%s never arrives, and is not in doubt", async (__, path, request) => {
    const { url, seen } = await serve();
    const { kind } = await failureOf(connect(`${url}/v1`, signedIn).api.post(path, { ...plain, ...request }));
    expect([seen, kind === "uncertain"]).toEqual([[], false]);
  });

  test.each([
    ["past the cap on answers", { maxAnswerBytes: 9 }],
    ["that the adapter cannot read", { errorOf: ({ body }: any) => body.errors[0] }],
  ])("a 429 with a body %s is still a 429", async (__, options) => {
    const { url } = await serve((response) => response.writeHead(429).end("x".repeat(99)));
    expect((await failureOf(connect(url, { ...transport, ...options }).api.post("/", plain))).kind).toBe(
      "rate-limited",
    );
  });

  test("a renewal that hangs is left when the call is given up", async () => {
    const { api } = connect((await serve()).url, {
      ...transport,
      auth: cachedToken(() => new Promise(() => {})),
    });
    expect((await failureOf(api.post("/", { signal: AbortSignal.timeout(20) }))).kind).toBe("transient");
  });

  test("a long error that is cut short keeps no half of a token", async () => {
    const token = "minted-0123456789abcdefghij";
    const { url } = await serve((response) =>
      response.writeHead(403).end(JSON.stringify({ message: "x ".repeat(239) + token })),
    );
    const auth = cachedToken(async () => ({ token, expiresInMs: 1e6 }));
    const { engine } = connect(url, { ...transport, errorOf: ({ body }) => body, auth });
    expect(JSON.stringify(await engine.send({ channel: "acme", to: 1 }, "Hi"))).toMatch(
      /^(?!.*minted).*x x x/,
    );
  });
});
