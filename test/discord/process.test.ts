import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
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
