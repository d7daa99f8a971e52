import type { Command } from "commander";
import { BUILT_IN_CHANNELS } from "../../config/catalogue.js";
import { addReplyOptions } from "../options.js";

const HELP = `
It needs no token and makes no request: a remote file is shown as what its name
suggests, without being fetched.

Examples:
  replywire preview answer.md --channel telegram
  echo '**Done:** ![chart](https://example.com/c.png)' | replywire preview
  replywire preview answer.md --channel discord --json`;

export function addPreview(program: Command): void {
  const preview = program
    .command("preview")
    .description("show the messages that a reply would become, and send nothing")
    .option(
      "-c, --channel <name>",
      `${BUILT_IN_CHANNELS.join(", ")}, or a channel of the config (default: telegram)`,
    )
    .option("-t, --to <id>", "the recipient, where each has a workspace of their own");
  addReplyOptions(preview)
    .addHelpText("after", HELP)
    .action(async (file, flags) => (await import("../actions/preview.js")).preview(file, flags));
}
