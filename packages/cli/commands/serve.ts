import { readFile } from "node:fs/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { EngineOptions, Logger } from "replywire";
import { configOption, DEFAULT_DB } from "../options.js";
import { harmless, print } from "../output.js";
import { stopRequested } from "../signals.js";

interface Flags {
  readonly config?: string;
  readonly db?: string;
  readonly workspace?: string;
  readonly host?: string;
  readonly port: number;
  readonly tokenFile?: string;
  readonly maxBodyBytes?: number;
  readonly graceMs?: number;
}

const HELP = `
The token comes from REPLYWIRE_TOKEN or --token-file; without one the server does not start.
SIGTERM or Ctrl-C finishes what is in flight. Stored replies go on at the next start.

Example:
  export REPLYWIRE_TOKEN=$(openssl rand -hex 32)
  replywire serve &
  curl localhost:8787/v1/send -H "Authorization: Bearer $REPLYWIRE_TOKEN" \\
    --json '{"target": {"channel": "web", "to": "room-1"}, "reply": "Hello"}'`;

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the HTTP API and the web channels")
    .addOption(portOption(8787))
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)")
    .option("--token-file <file>", "read the API's token from this file")
    .option("--db <file>", `the SQLite file (default: the config's store, or ${DEFAULT_DB})`)
    .option("-w, --workspace <folder>", "let replies attach files from this folder")
    .option("--max-body-bytes <count>", "the largest request (default: 16777216)", wholeNumber)
    .option("--grace-ms <count>", "how long a shutdown waits for open turns (default: 15000)", wholeNumber)
    .addOption(configOption())
    .addHelpText("after", HELP)
    .action(run);
}

export function portOption(usual: number): Option {
  return new Option("-p, --port <number>", "the port; 0 picks a free one")
    .argParser(wholeNumber)
    .default(usual);
}

async function run(flags: Flags): Promise<void> {
  const { host, port, maxBodyBytes, graceMs } = flags;
  const token = await readToken(flags.tokenFile);
  const [{ withEngine }, { checkServeOptions, serve }] = await Promise.all([
    import("../deployment.js"),
    import("replywire/server"),
  ]);
  const serveOptions = checkServeOptions({ token, host, port, maxBodyBytes, graceMs, logger });
  const options = await engineOptions(flags);
  // Before the engine exists, since it starts on stored replies at once.
  const stop = stopRequested();
  await withEngine({ ...options, logger }, async (engine) => {
    const server = await serve(engine, serveOptions);
    print(`Listening on ${server.url}`, `Channels: ${engine.channels.join(", ")}`);
    await stop;
    print("Finishing what is in flight.");
    await server.close();
  });
}

async function readToken(file: string | undefined): Promise<string> {
  const { UsageError } = await import("replywire");
  const text =
    file === undefined
      ? process.env.REPLYWIRE_TOKEN
      : await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
          // The name is left out, since somebody who mistook the option has put the token there.
          throw new UsageError(
            `--token-file: the file cannot be read (${code}). Give the path of a file that holds the token.`,
          );
        });
  const token = text?.trim();
  if (token) return token;
  throw new UsageError(
    file === undefined
      ? "The API needs a token. Set REPLYWIRE_TOKEN, for example to the output of `openssl rand -hex 32`, or give --token-file."
      : "--token-file: the file is empty. Write a token into it, such as the output of `openssl rand -hex 32`.",
  );
}

async function engineOptions({ config, db, workspace }: Flags): Promise<EngineOptions> {
  const { amend, channelsOf, readDeployment, workspaceFlag } = await import("../deployment.js");
  const { resolveConfig } = await import("replywire/config");
  const source = await readDeployment(config);
  // With no config nothing else could open the web channel, and it stays shut to all until a token is made.
  const channels = { ...Object.fromEntries(channelsOf(source)), web: { use: "web", tokens: true } };
  const options = await resolveConfig(
    amend(source, {
      ...workspaceFlag(workspace),
      ...(!source.file && { channels }),
      ...(db !== undefined && { store: undefined }),
    }),
  );
  return { ...options, store: options.store ?? (await import("replywire/sqlite")).sqlite(db ?? DEFAULT_DB) };
}

function wholeNumber(value: string): number {
  if (/^\d{1,10}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number.");
}

/** Warnings and errors, as lines of JSON on standard error. */
const logger: Logger = { debug() {}, info() {}, warn: logAs("warn"), error: logAs("error") };

function logAs(level: string): Logger["warn"] {
  const readable = (_: string, value: unknown): unknown => (value instanceof Error ? value.message : value);
  return (fields, message) =>
    console.error(harmless(JSON.stringify({ time: new Date(), level, message, ...fields }, readable)));
}
