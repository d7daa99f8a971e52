import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, describe, onTestFinished, test } from "vitest";
import { freePort } from "./free-port.js";

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
];
const bin = folders.find((folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));

const pgbouncer = [...folders, "/usr/sbin"].map((folder) => join(folder, "pgbouncer")).find(existsSync);

export const hasPostgres = bin !== undefined;
export const hasPgbouncer = pgbouncer !== undefined;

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
    this.#port = await freePort();
    await this.start();
  }

  /** Flushing to disk guards only against losing the machine, which no test does. */
  async start(...settings: string[]): Promise<void> {
    const options = ["-D", "data", "-h", "127.0.0.1", "-p", String(this.#port), "-k", ""];
    for (const setting of ["fsync=off", ...settings]) options.push("-c", setting);
    this.#server = spawn(join(bin!, "postgres"), options, {
      ...this.#user,
      cwd: this.#folder,
      stdio: "ignore",
    });
    await this.#answering(this.url());
  }

  /** Restarts with TLS, and a certificate for `localhost` that it signed itself. Gives that certificate's path. */
  async useTls(): Promise<string> {
    const request =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt";
    await promisify(execFile)("openssl", request.split(" "), {
      ...this.#user,
      cwd: join(this.#folder, "data"),
    });
    await this.stop();
    await this.start("ssl=on");
    return join(this.#folder, "data", "server.crt");
  }

  /** Puts PgBouncer before the server until the test ends. Gives the URL of a new database through it. */
  async pooled(mode: "session" | "transaction"): Promise<string> {
    const url = new URL(await this.database());
    url.port = String(await freePort());
    const settings = `[databases]\n* = host=127.0.0.1 port=${this.#port}\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${url.port}\nunix_socket_dir =\nauth_type = plain\nauth_file = users\npool_mode = ${mode}\n`;
    writeFileSync(join(this.#folder, "pooler.ini"), settings);
    writeFileSync(join(this.#folder, "users"), `"tester" "${this.password}"`);
    const pooler = spawn(pgbouncer!, ["pooler.ini"], { ...this.#user, cwd: this.#folder, stdio: "ignore" });
    onTestFinished(async () => void (pooler.kill("SIGTERM") && (await once(pooler, "exit"))));
    await this.#answering(url.href);
    return url.href;
  }

  async #answering(url: string): Promise<void> {
    for (const deadline = Date.now() + 30_000; ; await sleep(50)) {
      try {
        return void (await this.query(url, "SELECT 1"));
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
