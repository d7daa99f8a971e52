import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "./command.js";

test("pnpm start shows one reply as a photo on Telegram and as text on the web", async () => {
  const args = ["--import", "tsx", "examples/first-reply.ts"];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, env: {} });
  const [, onTelegram, onWeb] = stdout.split("╰─");
  expect(onTelegram).toMatch(/sent\)\n│ \[photo: chart\.png\]\n│ Sales are up 12%/);
  expect(onWeb).toMatch(/sent\)[^]*!\[Sales by month\]\(https:\/\/example\.com\/chart\.png\)/);
});
