import { type Command, Option } from "commander";
import { PLATFORMS, variablesOf } from "../../config/catalogue.js";
import { EXIT_HELP } from "../exit-codes.js";
import { addReplyOptions, apiRootOption } from "../options.js";

const VARIABLES = [...PLATFORMS].map(
  ([name, platform]) => `  ${name.padEnd(12)} ${variablesOf(platform).join(", ")}`,
);

const HELP = `
With no config file, a channel's credentials come from the environment:
${VARIABLES.join("\n")}

Examples:
  replywire send answer.md --channel telegram --to 42
  replywire send --to 42 --text "The **report**" --attach report.pdf
  llm "Explain monads" | replywire send --to 42 --stream
  curl -s https://example.com | replywire send --to 42 --source tool
${EXIT_HELP}`;

export function addSend(program: Command): void {
  const send = program
    .command("send")
    .description("deliver a reply, and print its receipt")
    .option("-c, --channel <name>", "the channel (default: the only one there is)")
    .requiredOption("-t, --to <id>", "the chat, room or person")
    .option("--thread <id>", "the topic or thread within it");
  addReplyOptions(send)
    .addOption(new Option("--stream", "show the text as it arrives").conflicts(["payload", "text", "attach"]))
    .addOption(apiRootOption())
    .addHelpText("after", HELP)
    .action(async (file, flags) => (await import("../actions/send.js")).send(file, flags));
}
