import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { Argument, program } from "commander";
import { answersOrigin } from "./inputs.js";
import { COMPILED, compileWorkers, Processes } from "./processes.js";
import { toMarkdown } from "./report.js";
import type { Suite } from "./suite.js";
import { backlog } from "./suites/backlog.js";
import { broadcast } from "./suites/broadcast.js";
import { command } from "./suites/command.js";
import { events } from "./suites/events.js";
import { heap } from "./suites/heap.js";
import { http } from "./suites/http.js";
import { importTime } from "./suites/import.js";
import { install } from "./suites/install.js";
import { large } from "./suites/large.js";
import { latency } from "./suites/latency.js";
import { page } from "./suites/page.js";
import { plan } from "./suites/plan.js";
import { postgres } from "./suites/postgres.js";
import { scaling } from "./suites/scaling.js";
import { scheduling } from "./suites/scheduling.js";
import { send } from "./suites/send.js";
import { sqlite } from "./suites/sqlite.js";
import { stream } from "./suites/stream.js";
import { tenants, traffic } from "./suites/store-load.js";
import { uploads } from "./suites/uploads.js";

const SUITES: Record<string, Suite> = {
  plan,
  send,
  stream,
  scheduling,
  scaling,
  large,
  broadcast,
  latency,
  import: importTime,
  install,
  heap,
  uploads,
  events,
  page,
  sqlite,
  backlog,
  postgres,
  traffic,
  tenants,
  command,
  http,
};

program
  .name("pnpm bench")
  .description("Measures the built package beside its peers, and prints Markdown tables.")
  .addArgument(new Argument("[suites...]", "the suites to run (default: all)").choices(Object.keys(SUITES)))
  .option("--full", "run the million-reply suites whole, and scaling on every channel")
  .option("--rounds <count>", "measured rounds, of which the median is reported", "5")
  .option("--profile <folder>", "write a CPU profile of each process there, which slows it")
  .parse();

const { full = false, profile, ...options } = program.opts();
const rounds = Number(options.rounds);
if (!Number.isInteger(rounds) || rounds < 1) program.error("--rounds must be a whole number, 1 or more.");

await compileWorkers();
console.log(
  `Node ${process.version} on ${type()} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model},`,
  `${Math.round(totalmem() / 2 ** 30)} GiB. Inputs: ${answersOrigin}. Rounds: ${rounds}.`,
);

for (const name of program.args.length > 0 ? program.args : Object.keys(SUITES)) {
  const processes = new Processes(name, profile);
  const folder = await mkdtemp(join(COMPILED, `${name}-`));
  const startedAt = Date.now();
  console.log(`\n### ${name}\n`);
  try {
    console.log(toMarkdown(await SUITES[name]!({ full, rounds, folder, processes })));
  } catch (error) {
    // A missed goal is a finding. Work that was not done is a failure.
    console.log(`Failed: ${(error as Error).stack}`);
    process.exitCode = 1;
  } finally {
    await processes.stopAll();
    await rm(folder, { recursive: true });
  }
  console.error(`\n(${name} took ${Math.round((Date.now() - startedAt) / 1000)} s)`);
}
