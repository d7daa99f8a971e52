import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, describe, test } from "vitest";

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
];
const bin = folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));

export const hasPostgres = bin !== undefined;

/** A throwaway PostgreSQL server on a loopback port. */
export class Cluster {
  readonly password = "s3cret/pass word";
  #folder = "";
  #port = 0;
  #server: ChildProcess | undefined;
  #databases = 0;
  /** The server refuses to run as root. */
  #user: { uid?: number; gid?: number } = {};

  url(database = "postgres", password = this.password): string {
    return `postgres://tester:${encodeURIComponent(password)}@127.0.0.1:${this.#port}/${database}`;
  }

  async create(): Promise<void> {
    this.#folder = mkdtempSync(join(tmpdir(), "replywire-pg-"));
    if (process.getuid?.() === 0) {
      const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
      this.#user = { uid: id("-u"), gid: id("-g") };
      chownSync(this.#folder, this.#user.uid!, this.#user.gid!);
    }
    writeFileSync(join(this.#folder, "password"), this.password);
    const options = [
      "-D",
      "data",
      "-U",
      "tester",
      "--pwfile=password",
      "--auth=password",
      "-E",
      "UTF8",
      "--no-locale",
      "--no-sync",
    ];
    await promisify(execFile)(join(bin!, "initdb"), options, { ...this.#user, cwd: this.#folder });
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    this.#port = (probe.address() as AddressInfo).port;
    await once(probe.close(), "close");
    await this.start();
  }

  /** Flushing to disk guards only against losing the machine, which no test does. */
  async start(): Promise<void> {
    const options = ["-D", "data", "-h", "127.0.0.1", "-p", String(this.#port), "-k", "", "-c", "fsync=off"];
    this.#server = spawn(join(bin!, "postgres"), options, {
      ...this.#user,
      cwd: this.#folder,
      stdio: "ignore",
    });
    for (const deadline = Date.now() + 30_000; ; await sleep(50)) {
      try {
        return void (await this.query(this.url(), "SELECT 1"));
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  /** Stops with no checkpoint, so that the next start recovers as from a crash. */
  async stop(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill("SIGQUIT")) await once(server, "exit");
  }

  async destroy(): Promise<void> {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Gives the URL of a new, empty database. */
  async database(): Promise<string> {
    const name = `test${++this.#databases}`;
    await this.query(this.url(), `CREATE DATABASE ${name}`);
    return this.url(name);
  }

  async query(url: string, statement: string): Promise<Record<string, unknown>[]> {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    return (await client.query(statement).finally(() => client.end())).rows;
  }
}

/** A suite with a server of its own. Where PostgreSQL is not installed it is skipped, or under CI fails. */
export function describePostgres(name: string, body: (cluster: Cluster) => void): void {
  if (!hasPostgres) {
    const reason = "PostgreSQL's initdb and postgres were not found";
    test(name, { tags: ["postgres"] }, ({ skip }) => {
      if (process.env.CI) throw new Error(`${reason}, and CI requires them.`);
      console.warn(`Skipping "${name}": ${reason}.`);
      skip(reason);
    });
    return;
  }
  describe(name, { tags: ["postgres"] }, () => {
    const cluster = new Cluster();
    beforeAll(() => cluster.create());
    afterAll(() => cluster.destroy());
    body(cluster);
  });
}
