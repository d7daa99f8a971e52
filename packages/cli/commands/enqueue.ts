import type { Command } from "commander";
import { addDeliveryOptions, addTargetOptions, wholeNumber } from "../options.js";

const HELP = `
It sends nothing itself: replywire serve, or any process that works on the store,
delivers the reply. Until then, replywire outbox cancel takes it back.

Example:
  replywire enqueue --to 42 --text "Stand-up in **5 minutes**" \\
    --at 2030-01-31T08:55:00+01:00 --expire-after-ms 300000`;

export function addEnqueue(program: Command): void {
  const enqueue = program
    .command("enqueue")
    .description("store a reply, to be delivered now or at a set time");
  addDeliveryOptions(addTargetOptions(enqueue))
    .option("--at <time>", "not before this time, with its zone, such as 2030-01-31T09:00:00Z")
    .option("--expire-after-ms <count>", "give it up this long after it is due", wholeNumber)
    .addHelpText("after", HELP)
    .action(async (file, flags) => (await import("../actions/enqueue.js")).enqueue(file, flags));
}
