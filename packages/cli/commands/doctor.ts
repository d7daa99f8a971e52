import type { Command } from "commander";
import { apiRootOption, configOption, jsonOption } from "../options.js";

const HELP = `
It sends no message unless --send-to is given. It exits with 1 if a check or
a part of the tour fails, and with 2 if the config has faults.

Examples:
  replywire doctor
  replywire doctor --channel telegram --send-to 42
  replywire doctor --config deploy/replywire.config.yaml --json`;

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check the config, each channel's credentials and the store")
    .option("--send-to <to>", "then deliver a short tour of the channel's features to this recipient")
    .option("-c, --channel <name>", "check only this channel; --send-to needs it if there are several")
    .addOption(configOption())
    .addOption(apiRootOption())
    .addOption(jsonOption())
    .addHelpText("after", HELP)
    .action(async (flags) => (await import("../actions/doctor.js")).doctor(flags));
}
