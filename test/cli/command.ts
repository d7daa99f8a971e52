import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { writeCode } from "../../packages/build/code.js";
import { folderWith } from "./folder.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const GUARD = new URL("loopback-only.mjs", import.meta.url).href;

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

/** Builds the package for this test file, and runs its command as a process, with none of the test's variables. */
export function builtCommand() {
  const home = mkdtempSync(join(tmpdir(), "replywire-build-"));
  beforeAll(async () => {
    await writeCode(join(home, "dist"));
    copyFileSync(join(ROOT, "package.json"), join(home, "package.json"));
    symlinkSync(join(ROOT, "node_modules"), join(home, "node_modules"), "junction");
  });
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  /** Leaves standard input open. */
  function start(args: string[], { cwd = folderWith(), env = {} }: RunOptions = {}) {
    const child = spawn(
      process.execPath,
      ["--import", GUARD, join(home, "dist/packages/cli/bin.js"), ...args],
      { cwd, env },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
    // The command stops reading input that is over its limit.
    child.stdin.on("error", () => {});
    return { child, done: once(child, "close").then(([code]) => ({ code, ...output })) };
  }

  function run(args: string[], options: RunOptions = {}) {
    const { child, done } = start(args, options);
    child.stdin.end(options.input);
    return done;
  }

  return { start, run };
}
