import { execFile, spawn } from "node:child_process";
import { mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

export const INSTALL_MS = 600_000;

/** One of the checkout's own tools. */
export const tool = (name: string) => join(checkout, "node_modules", ".bin", name);

// A stranger's shell has none of the settings that a package manager gives to the script that runs these tests,
// and a real token must not make the command send anything.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(?:NODE_PATH|NODE_OPTIONS|INIT_CWD|(?:TELEGRAM|SLACK|DISCORD|WHATSAPP|TWILIO|MATRIX|LINE|REPLYWIRE)_.*|npm_(?!config_(?:registry|cache|userconfig)$).*)$/.test(
        name,
      ),
  ),
);

const env = {
  ...inherited,
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  DENO_NO_UPDATE_CHECK: "1",
  npm_config_update_notifier: "false",
};

/** A folder outside the checkout. */
export class Project {
  private constructor(readonly path: string) {}

  static async create() {
    return new Project(await realpath(await mkdtemp(join(tmpdir(), "replywire-install-"))));
  }

  /** Gives what a command printed, and rejects with all of it if it fails. */
  run(command: string, args: string[], input = "") {
    return new Promise<{ stdout: string; stderr: string }>((resolve, reject) => {
      const child = execFile(
        command,
        args,
        { cwd: this.path, env, maxBuffer: 2 ** 26 },
        (error, stdout, stderr) =>
          error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve({ stdout, stderr }),
      );
      child.stdin!.on("error", () => {}).end(input);
    });
  }

  /** Starts a server in a process group of its own. Its errors show among the tests' own. */
  start(command: string, args: string[], variables: Record<string, string>) {
    return spawn(command, args, {
      cwd: this.path,
      env: { ...env, ...variables },
      detached: true,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }

  /** Runs a module's text, and gives the JSON that it prints. */
  async evaluate(source: string) {
    return JSON.parse((await this.run(process.execPath, ["--input-type=module"], source)).stdout);
  }

  async install(...specs: string[]) {
    await writeFile(join(this.path, "package.json"), '{ "type": "module" }', { flag: "wx" }).catch(() => {});
    await this.run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...specs]);
  }

  remove() {
    return rm(this.path, { recursive: true, force: true });
  }
}
