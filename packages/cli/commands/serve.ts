import type { Command } from "commander";
import { configOption, dbOption, portOption, wholeNumber } from "../options.js";

const HELP = `
It needs a token: REPLYWIRE_TOKEN, --token-file, or server.tokens in the config.
SIGHUP reads the channels and tokens again; if they have a fault, nothing changes.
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
    .addOption(dbOption())
    .option("-w, --workspace <folder>", "let replies attach files from this folder")
    .option("--max-body-bytes <count>", "the largest request (default: 16777216)", wholeNumber)
    .option("--grace-ms <count>", "how long a shutdown waits for open turns (default: 15000)", wholeNumber)
    .addOption(configOption())
    .addHelpText("after", HELP)
    .action(async (flags) => (await import("../actions/serve.js")).serve(flags));
}
