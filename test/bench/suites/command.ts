import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { answers, longAnswers } from "../inputs.js";
import { millis } from "../report.js";
import { interleave } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import { TOKEN } from "../workers/engines.js";
import { now } from "../workers/meter.js";

const BIN = join(import.meta.dirname, "../../../dist/packages/cli/bin.js");

/** Nothing in these can be taken for an attachment, which the command would download. */
const withoutMedia = (text: string): string => text.replaceAll(/!\[|media:/gi, "");

export const command: Suite = async ({ rounds, folder, processes }) => {
  const { sink, origin } = await startSink(processes);
  const unpaced = { use: "telegram", token: TOKEN, apiRoot: origin, rateLimit: false };
  const long = withoutMedia(longAnswers[0]!);
  await writeFile(join(folder, "unpaced.yaml"), JSON.stringify({ channels: { telegram: unpaced } }));
  await writeFile(
    join(folder, "2KB.md"),
    withoutMedia(answers.find(({ length }) => length > 1800 && length < 2200)!),
  );
  await writeFile(join(folder, "40KB.md"), long);

  const node = (...args: string[]) =>
    promisify(execFile)(process.execPath, args, { cwd: folder, env: { TELEGRAM_BOT_TOKEN: TOKEN } });
  const preview = async (file: string) => assert((await node(BIN, "preview", file)).stdout.length > 1000);
  const send = async (...args: string[]) => {
    const { status, parts } = JSON.parse((await node(BIN, "send", ...args, "--to", "42", "--json")).stdout);
    assert.equal(status, "sent");
    await sink.expect(parts.length);
  };
  const commands: Record<string, () => Promise<unknown>> = {
    "`node -e 0`, for scale": () => node("-e", "0"),
    "`replywire --version`": () => node(BIN, "--version"),
    "`replywire preview 2KB.md`": () => preview("2KB.md"),
    "`replywire preview 40KB.md`": () => preview("40KB.md"),
    "`replywire send 2KB.md`": () => send("2KB.md", "--api-root", origin),
    "`replywire send 40KB.md`, with a config that turns pacing off": () =>
      send("40KB.md", "--config", "unpaced.yaml"),
  };

  const costs = await interleave(rounds, Object.keys(commands), async (name) => {
    const startedAt = now();
    await commands[name]!();
    return { wall: now() - startedAt };
  });
  return [
    "A whole run of the command for Telegram, from start to exit.",
    Object.entries(costs).map(([name, { wall }]) => ({ Command: name, Elapsed: millis(wall) })),
  ];
};
