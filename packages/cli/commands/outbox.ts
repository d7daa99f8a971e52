import { type Command, InvalidArgumentError } from "commander";
import type { Status } from "replywire";
import { configOption, count, dbOption, jsonOption } from "../options.js";

const STATUSES: readonly Status[] = ["pending", "sent", "partial", "failed", "uncertain", "skipped"];

const HELP = `
These commands send nothing and need no token. What you retry is delivered by the
next process that works on the store, such as replywire serve.

Examples:
  replywire outbox list --status failed,partial,uncertain
  replywire outbox show ID --json
  replywire outbox retry --all --channel support
  replywire outbox retry ID --db /var/lib/replywire/replywire.db`;

const actions = () => import("../actions/outbox.js");

export function addOutbox(program: Command): void {
  const outbox = program
    .command("outbox")
    .description("list, show, retry or cancel stored replies")
    .addOption(dbOption())
    .addOption(configOption())
    .addOption(jsonOption())
    .enablePositionalOptions(false)
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("afterAll", HELP);

  addFilter(outbox.command("list"))
    .description("list replies, newest first")
    .option("--limit <count>", "at most this many", count, 50)
    .option("--after <id>", "go on from this reply, the last of the page before")
    .action(async (page) => (await actions()).list(page, outbox.opts()));

  addFilter(outbox.command("retry"))
    .description("queue failed and uncertain parts again; an uncertain one may show twice")
    .argument("[id]", "the reply's id")
    .option("--all", "every reply that matches, in order (default: the failed and the partial)")
    .action(async (id, choice) => (await actions()).retry(id, choice, outbox.opts()));

  const byId = [
    ["show", "show a reply with its text and what became of each part"],
    ["cancel", "give up on what a reply has not delivered"],
  ] as const;
  for (const [name, description] of byId) {
    outbox
      .command(name)
      .description(description)
      .argument("<id>", "the reply's id")
      .action(async (id) => (await actions())[name](id, outbox.opts()));
  }
}

function addFilter(command: Command): Command {
  return command
    .option("--status <statuses>", `only these, with commas between: ${STATUSES.join(", ")}`, statuses)
    .option("-c, --channel <name>", "only this channel's")
    .option("-t, --to <id>", "only this recipient's");
}

function statuses(value: string, earlier: readonly Status[] = []): Status[] {
  const given = value.split(",").map((status) => status.trim() as Status);
  if (given.every((status) => STATUSES.includes(status))) return [...earlier, ...given];
  throw new InvalidArgumentError(`Use ${STATUSES.join(", ")}.`);
}
