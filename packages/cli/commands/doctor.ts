import type { Command } from "commander";
import { apiRootOption, configOption, jsonOption } from "../options.js";

const HELP = `
It sends no message. It exits with 1 if a check fails, and with 2 if the config
has faults.

Examples:
  replywire doctor
  replywire doctor --config deploy/replywire.config.yaml --json`;

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check the config, each channel's credentials and the store")
    .addOption(configOption())
    .addOption(apiRootOption())
    .addOption(jsonOption())
    .addHelpText("after", HELP)
    .action(async (flags) => (await import("../actions/doctor.js")).doctor(flags));
}
