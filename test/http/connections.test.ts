import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { forwardProxy, hangingUp, type Loopback } from "../../packages/testing/conformance/loopback.js";
import { connect, failureOf, plain, serve, TRANSPORTS } from "./setup.js";

const UNSENT = { kind: "transient", maybeDelivered: false };

async function started(starting: Promise<Loopback>) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

describe.each(TRANSPORTS)("through %s", (_, transport) => {
  test("a refused connection is transient, and its error holds no part of the URL", async () => {
    const gone = await hangingUp();
    await gone.close();

    const error = await failureOf(connect(`http://${gone.host}/bot-secret`, transport).api.post("/", plain));

    expect(error).toMatchObject({ ...UNSENT, message: "Could not connect to Acme (ECONNREFUSED)." });
    expect(error.cause).toBeUndefined();
  });

  test("an abort ends a request that has left, as uncertain, and hangs up", async () => {
    const controller = new AbortController();
    const { url, seen } = await serve(() => controller.abort());

    const error = await failureOf(connect(url, transport).api.post("/", { signal: controller.signal }));

    expect(error.kind).toBe("uncertain");
    await expect.poll(() => seen[0]!.socket.destroyed).toBe(true);
  });

  test("a request that was aborted beforehand never leaves", async () => {
    const { url, seen } = await serve();
    const { api } = connect(url, transport);

    await failureOf(api.post("/aborted", { signal: AbortSignal.abort() }));
    await api.post("/next", plain);

    expect(seen.map((request) => request.url)).toEqual(["/next"]);
  });
});

test("the pool keeps its connections, and closes them with the engine", async () => {
  const { url, seen } = await serve();
  const { api, engine } = connect(url);

  for (let count = 0; count < 10; count++) await api.post("/", plain);
  const sockets = new Set(seen.map(({ socket }) => socket));
  const closed = Promise.all([...sockets].map((socket) => once(socket, "close")));
  await engine.close();

  expect(sockets.size).toBeLessThanOrEqual(2);
  await expect(closed).resolves.toHaveLength(sockets.size);
});

test("closing ends a request that is still waiting, though another engine shares the pool", async () => {
  await connect((await serve()).url).api.post("/", plain);
  const { url } = await serve(() => engine.close());
  const { api, engine } = connect(url);

  expect((await failureOf(api.post("/", plain))).kind).toBe("uncertain");
});

test("a connection that closes in the TLS handshake is transient", async () => {
  const { host } = await started(hangingUp());

  expect(await failureOf(connect(`https://${host}`).api.post("/", plain))).toMatchObject(UNSENT);
});

test("the pool goes through the engine's proxy, and a fetch takes the place of both", async () => {
  const { url, seen } = await serve();
  const proxy = await started(forwardProxy());

  await connect(url, { fetch }, `http://${proxy.host}`).api.post("/", plain);
  expect(proxy.received()).toBe(0);
  await connect(url, {}, `http://${proxy.host}`).api.post("/", { ...plain, bytes: "x".repeat(5000) });

  expect(proxy.received()).toBeGreaterThan(5000);
  expect(seen).toHaveLength(2);
});

test("a proxy that opens no tunnel is not gone around, and it alone gets its password", async () => {
  const platform = await serve();
  const proxy = await serve();
  const asked: unknown[] = [];
  proxy.server.on("connect", ({ headers }, socket) => {
    asked.push([headers["proxy-authorization"], headers.authorization]);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  const { api } = connect(platform.url, { auth: "Bearer t" }, proxy.url.replace("//", "//ann:hunter2@"));

  const error = await failureOf(api.post("/", plain));

  expect(error).toMatchObject({ ...UNSENT, message: expect.not.stringContaining("hunter2") });
  expect(asked).toEqual([[`Basic ${btoa("ann:hunter2")}`, undefined]]);
  expect(platform.seen).toEqual([]);
});
