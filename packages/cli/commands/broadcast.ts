import type { Command } from "commander";
import { addDeliveryOptions, addSendingOptions, append } from "../options.js";

const HELP = `
Progress goes to standard error each second. It prints the receipts of those who
did not get the reply; with --json, every receipt, one on each line. With --key,
running it again sends only to those whom it had not reached.

Examples:
  replywire broadcast news.md --channel telegram --to-file subscribers.txt --key issue-12
  llm "Sum up the outage" | replywire broadcast --to 42 --to 43 --stream`;

export function addBroadcast(program: Command): void {
  const broadcast = program
    .command("broadcast")
    .description("deliver one reply to many recipients")
    .option("-t, --to <id>", "a recipient; may be repeated", append)
    .option("--to-file <file>", 'recipients, one on each line: an id, or {"to": "…", "thread": "…"}');
  addSendingOptions(addDeliveryOptions(broadcast))
    .addHelpText("after", HELP)
    .action(async (file, flags) => (await import("../actions/broadcast.js")).broadcast(file, flags));
}
