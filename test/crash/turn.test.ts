import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createEngine } from "replywire";
import { telegram } from "replywire/telegram";
import { fakeTelegram } from "replywire/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { closing, eventually, scratchFolder } from "../stores/site.js";
import { describePostgres } from "../support/postgres.js";
import { openStore } from "./store.js";

const target = { channel: "chat", to: "1" };
const key = "update-1";
/** Too long for one message, so that one is finished and another is still a preview when the process dies. */
const START = `${"First things first. ".repeat(150)}\n\n${"Then the rest. ".repeat(100)}You can safely delete the database `;
const WHOLE = `${START}only after the backup.`;
const words = (text: string) => text.trim().split(/\s+/).join(" ");

async function* answer(): AsyncIterable<string> {
  yield WHOLE;
}

async function killInMidTurn(location: string) {
  const platform = closing(await fakeTelegram());
  const { url: apiRoot, token } = platform;
  const shown = () =>
    words(
      platform
        .messages("1")
        .map(({ text }) => text)
        .join(" "),
    );
  const child = fork(new URL("streamer.ts", import.meta.url), [START], {
    execArgv: ["--import", "tsx"],
    env: { ...process.env, JOB: JSON.stringify({ location, apiRoot, token }) },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const { entries } = closing(openStore(location));
  await eventually(async () => {
    expect(shown()).toContain("delete the database");
    // Killed before the answer to its last call is saved, it would rightly leave that message uncertain.
    const [record, ...others] = await entries.list({ status: ["pending"], limit: 9 });
    expect(others).toEqual([]);
    for (const { id } of platform.messages("1")) expect(record!.plan + record!.progress).toContain(`"${id}"`);
  });
  child.kill("SIGKILL");
  await once(child, "exit");
  const chat = telegram({ token, apiRoot, rateLimit: false });
  return {
    platform,
    shown,
    engine: closing(createEngine({ channels: { chat }, store: openStore(location) })),
  };
}

function interruptions(locate: () => Promise<string>): void {
  test("the next process keeps what was shown and says that it was cut off; a repeat overwrites it", async () => {
    const { platform, shown, engine } = await killInMidTurn(await locate());
    await engine.drain();
    expect(await engine.outbox.list()).toMatchObject([
      { key, status: "partial", notices: [{ code: "interrupted" }] },
    ]);
    expect(shown()).toBe(words(`${START} This reply was cut off.`));

    const receipt = await engine.send(target, answer(), { key });
    expect([receipt.status, shown()]).toEqual(["sent", words(WHOLE)]);
    const calls = platform.calls.length;
    expect(await engine.send(target, answer(), { key })).toEqual(receipt);
    expect(platform.calls).toHaveLength(calls);
  });

  test("a repeat that comes at once is not doubled", async () => {
    const { shown, engine } = await killInMidTurn(await locate());
    const { status } = await engine.send(target, answer(), { key });
    await engine.drain();
    expect([status, shown()]).toEqual(["sent", words(WHOLE)]);
  });
}

describe("sqlite", () => interruptions(async () => join(scratchFolder(), "store.db")));
describePostgres("postgres", (cluster) => interruptions(() => cluster.database()));
