import type { Command } from "commander";
import { PLATFORMS, variablesOf } from "../../config/catalogue.js";
import { EXIT_HELP } from "../exit-codes.js";
import { addDeliveryOptions, addSendingOptions, addTargetOptions } from "../options.js";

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
  python agent.py | replywire send --to 42 --events
  curl -s https://example.com | replywire send --to 42 --source tool
${EXIT_HELP}`;

export function addSend(program: Command): void {
  const send = program.command("send").description("deliver a reply, and print its receipt");
  addSendingOptions(addDeliveryOptions(addTargetOptions(send)))
    .addHelpText("after", HELP)
    .action(async (file, flags) => (await import("../actions/send.js")).send(file, flags));
}
