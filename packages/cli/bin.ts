#!/usr/bin/env node
import { run } from "./program.js";

await run(process.argv);

// A plugin may hold a socket or timer open, which must not keep a finished command from ending.
setTimeout(
  () => process.stdout.write("", () => process.stderr.write("", () => process.exit())),
  1000,
).unref();
