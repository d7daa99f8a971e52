import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { chat, setup } from "./setup.js";

const run = promisify(execFile);
const script = (token: string, apiUrl: string) => `
  import { createEngine } from "replywire";
  import { discord } from "replywire/discord";
  const engine = createEngine({ channels: { discord: discord(${JSON.stringify({ token, apiUrl })}) } });
  console.log((await engine.send(${JSON.stringify(chat)}, "Hi")).status);`;

test("a script ends by itself after its last send", async () => {
  const { fake } = await setup();
  const args = ["--import", "tsx", "--input-type=module", "--eval", script(fake.token, `${fake.url}/api`)];
  expect((await run(process.execPath, args)).stdout).toBe("sent\n");
});

test("requests go through the deployment's proxy", async () => {
  const tunnels: string[] = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url!);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const upstream = connect(Number(new URL(fake.url).port), "127.0.0.1");
    socket
      .on("error", () => {})
      .pipe(upstream)
      .on("error", () => {})
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const { fake, engine, texts } = await setup(
    {},
    { proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` },
  );
  await engine.send(chat, "Hi");
  expect([texts(), tunnels]).toEqual([["Hi"], [new URL(fake.url).host]]);
});
