import type { Command } from "commander";
import { configOption, dbOption, jsonOption } from "../options.js";

const HELP = `
It erases the recipient's replies, pending ones too, with their files, keys and web
history. It cannot be undone, and deletes nothing on the platform.

Example:
  replywire forget --channel telegram --to 42`;

export function addForget(program: Command): void {
  program
    .command("forget")
    .description("erase all that the store keeps about a recipient")
    .requiredOption("-c, --channel <name>", "the channel")
    .requiredOption("-t, --to <id>", "the chat, room or person")
    .addOption(dbOption())
    .addOption(configOption())
    .addOption(jsonOption())
    .addHelpText("after", HELP)
    .action(async (flags) => (await import("../actions/forget.js")).forget(flags));
}
