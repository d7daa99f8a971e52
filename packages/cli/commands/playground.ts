import type { Command } from "commander";
import { portOption } from "../options.js";
import { print } from "../output.js";
import { stopRequested } from "../signals.js";

export function addPlayground(program: Command): void {
  program
    .command("playground")
    .description("see what each channel makes of a reply, in a browser; needs no token or network")
    .addOption(portOption(8788))
    .action(async ({ port }: { port: number }) => {
      const stop = stopRequested();
      const { startPlayground } = await import("../../playground/index.js");
      const playground = await startPlayground(port);
      print(`The playground is at ${playground.url}`, "Press Ctrl-C to stop it.");
      await stop;
      await playground.close();
    });
}
