import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { addBroadcast } from "./commands/broadcast.js";
import { addDoctor } from "./commands/doctor.js";
import { addEnqueue } from "./commands/enqueue.js";
import { addForget } from "./commands/forget.js";
import { addOutbox } from "./commands/outbox.js";
import { addPlayground } from "./commands/playground.js";
import { addPreview } from "./commands/preview.js";
import { addSend } from "./commands/send.js";
import { addServe } from "./commands/serve.js";
import { EXIT, EXIT_HELP } from "./exit-codes.js";
import { print, printError } from "./output.js";

/**
 * Runs the command. Each subcommand only declares itself here, and imports what it needs when it runs.
 * It sets `process.exitCode` or throws: a `UsageError` ends as wrong usage, and any other error as a failure.
 */
export async function run(argv: readonly string[]): Promise<void> {
  const program = new Command("replywire")
    .description("Delivers an AI assistant's replies to chat channels: whole, once and in order.")
    .option("-V, --version", "print the version")
    .on("option:version", printVersion)
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText("after", EXIT_HELP)
    // Otherwise the value of a subcommand's option, such as --text "-Very well", would be read as -V.
    .enablePositionalOptions()
    .exitOverride();
  addSend(program);
  addEnqueue(program);
  addBroadcast(program);
  addPreview(program);
  addDoctor(program);
  addOutbox(program);
  addForget(program);
  addServe(program);
  addPlayground(program);

  // A reader that has seen enough, such as `head`, closes the pipe. That must not stop a delivery.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE" && stream === process.stdout) process.exitCode ||= printError(error);
    });
  }
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    else process.exitCode = printError(error);
  }
}

function printVersion(): never {
  print((createRequire(import.meta.url)("replywire/package.json") as { version: string }).version);
  throw new CommanderError(EXIT.ok, "commander.version", "");
}
