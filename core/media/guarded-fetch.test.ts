import { once } from "node:events";
import { createServer } from "node:http";
import { createEngine } from "replywire";
import { mockChannel } from "replywire/testing";
import { afterEach, beforeEach, expect, test } from "vitest";
import { guardedNetwork } from "./guarded-fetch.js";

let server: ReturnType<typeof createServer>;
let port: number;
let connections: number;
let tunnels: string[];

beforeEach(async () => {
  [connections, tunnels] = [0, []];
  server = createServer().on("connection", () => connections++);
  server.on("connect", (request, socket) => {
    tunnels.push(request.url!);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  port = (server.address() as any).port;
});
afterEach(() => void server.close());

test.each(["public-looking.example", "127.0.0.1"])(
  "no connection is made to %s when it is this machine",
  async (host) => {
    const lookup = (_: string, options: any, done: any) =>
      options.all ? done(null, [{ address: "127.0.0.1", family: 4 }]) : done(null, "127.0.0.1", 4);
    const network = guardedNetwork(undefined, lookup);
    await expect(network.fetch(`https://${host}:${port}/a.png`, {})).rejects.toMatchObject({
      cause: { code: "media-url-refused" },
    });
    expect(connections).toBe(0);
    await network.close();
  },
);

test("with a proxy, downloads go through it, and the URL rules still apply", async () => {
  const engine = createEngine({
    channels: { chat: mockChannel() },
    proxy: `http://user:hunter2@127.0.0.1:${port}`,
  });
  const receipt = await engine.send(
    { channel: "chat", to: "1" },
    { mediaUrls: ["https://cdn.example/a.png", `https://localhost:${port}/b.png`] },
  );
  expect(tunnels).toEqual(["cdn.example:443"]);
  expect(receipt.notices.map(({ code }) => code).sort()).toEqual(["media-fetch-failed", "media-url-refused"]);
  expect(JSON.stringify(receipt)).not.toContain("hunter2");
  await engine.close();
});
