import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtCommand, ROOT } from "./command.js";
import { folderWith } from "./folder.js";

const { run, start } = builtCommand();
const REPLY =
  "[[reply_to:7]] **Sales** are [up](https://example.com/q3).\n\n![chart](https://example.com/c.png)";

test("shows a photo for Telegram, with no token and no request", async () => {
  expect(await run(["preview", "--channel", "telegram"], { input: REPLY })).toEqual({
    code: 0,
    stderr: "",
    stdout: `── telegram 1/1 · in reply to 7 ──
[photo] c.png · https://example.com/c.png (not fetched)
Sales are up (https://example.com/q3).

chart
`,
  });
});

test.each(["web", "slack", "discord"])("keeps the image as text on %s", async (channel) => {
  const { parts } = JSON.parse((await run(["preview", "-c", channel, "--json"], { input: REPLY })).stdout);
  expect(parts).toMatchObject([{ text: expect.stringContaining("https://example.com/c.png"), media: [] }]);
});

test.each([
  ["telegram", "> one\n> **two**\n\nthree", "▎ one\n▎ two\n\nthree"],
  ["web", 'A\n\n[embed url="/s" title="S" /]\n\nB', "A\n[embed] S · /s\nB"],
])("on %s shows %j", async (channel, input, shown) => {
  expect((await run(["preview", "-c", channel], { input })).stdout).toBe(`── ${channel} 1/1 ──\n${shown}\n`);
});

test("says nothing of a remote file that it cannot know", async () => {
  const input = "MEDIA: https://example.com/a.mp3\nMEDIA: https://example.com/b.docx";
  const { parts } = JSON.parse((await run(["preview", "--json"], { input })).stdout);
  expect(parts.flatMap(({ media }) => media)).toEqual([
    { kind: "audio", name: "a.mp3", source: "https://example.com/a.mp3", fetched: false },
    { kind: "document", name: "b.docx", source: "https://example.com/b.docx", fetched: false },
  ]);
});

test("follows a config's overrides without its secrets or its store", async () => {
  const config = readFileSync(join(ROOT, "examples/replywire.config.yaml"));
  const cwd = folderWith({ "replywire.config.yaml": config });
  const { code, stdout } = await run(["preview", "-c", "alerts"], { cwd, input: REPLY });
  expect([code, stdout.includes("[photo]"), readdirSync(cwd)]).toEqual([0, false, ["replywire.config.yaml"]]);
});

test.each([["telegram"], ["web"], ["slack"], ["telegram", "--json"]])(
  "prints no escape of the model's: %s %s",
  async (...args) => {
    const evil = "\x1b[2J\x1b]0;title\x07\x9b31m\u202e\b";
    const input = JSON.stringify({
      text: `**a${evil}** \`${evil}\` &#27;[2J [b](https://example.com/${evil})\nMEDIA: ${evil}.png`,
      replyTo: "\u202e1",
      buttons: [[{ label: evil, value: "v" }]],
      poll: { question: evil, options: [evil, "no"] },
    });
    const { code, stdout } = await run(["preview", "--payload", "-c", ...args], { input });
    expect(code).toBe(0);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  },
);

test("styles text where there are colours", async () => {
  const { stdout } = await run(["preview"], { input: "**bold** \x1b[2J", env: { FORCE_COLOR: "1" } });
  expect(stdout).toContain("\x1b[1mbold\x1b[22m");
  expect(stdout).not.toContain("\x1b[2J");
});

test("takes a closed pipe quietly", async () => {
  const { child, done } = start(["preview"]);
  child.stdout.destroy();
  child.stdin.end("A line of text.\n\n".repeat(20_000));
  expect(await done).toMatchObject({ code: 0, stderr: "" });
});

test.each([
  [["--help"], 0, /Exit codes/],
  [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
  [["send", "--help"], 0, /Examples:/],
  [["outbox", "list", "--help"], 0, /--db/],
  [["sned"], 2, /Did you mean send/],
  [[], 2, /Usage: replywire/],
])("%j exits with %i", async (args, expected, text) => {
  const { code, stdout, stderr } = await run(args);
  expect([code, stdout + stderr]).toEqual([expected, expect.stringMatching(text)]);
});

test("shows a mail's subject", async () => {
  const { stdout } = await run(["preview", "-c", "email", "--subject", "Build", "--text", "Green"]);
  expect(stdout).toBe("── email 1/1 · subject: Build ──\nGreen\n");
});
