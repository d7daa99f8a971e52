import { existsSync } from "node:fs";
import { access, constants, opendir } from "node:fs/promises";
import { dirname, sep } from "node:path";
import { type EngineOptions, UsageError } from "replywire";
import {
  ConfigError,
  type ConfigSource,
  locateDatabase,
  resolveConfig,
  resolveServer,
} from "replywire/config";
import { channelsOf, readDeployment } from "../deployment.js";
import { EXIT } from "../exit-codes.js";
import type { CommonFlags } from "../options.js";
import { print, printJson } from "../output.js";
import { amend, isPlatform, withApiRoot } from "../overrides.js";
import { chosenChannels, noChannel, pickChannel } from "../pick-channel.js";
import { describeReceipt } from "../view/receipt.js";
import { withEngine, withIdleEngine } from "../with-engine.js";
import { tour, type TourStop } from "./tour.js";

interface DoctorFlags extends CommonFlags {
  readonly apiRoot?: string;
  readonly channel?: string;
  readonly sendTo?: string;
}

interface Check {
  readonly check: "config" | "channel" | "folder" | "store";
  readonly name?: string;
  readonly ok: boolean;
  readonly message: string;
  /** What works, but not as well as it could. */
  readonly warnings?: readonly string[];
}

type Finding = string | Pick<Check, "message" | "warnings">;

export async function doctor(flags: DoctorFlags): Promise<void> {
  try {
    const source = redirect(narrow(await readDeployment(flags.config), flags), flags.apiRoot);
    const checks = await examine(source);
    if (!flags.json) print(checks.flatMap(describe));
    const isSound = checks.every((check) => check.ok);
    const stops = isSound ? await sendTour(source, flags) : undefined;
    const ok = isSound && (stops ?? []).every(({ receipt }) => receipt.status === "sent");
    if (flags.json) printJson({ ok, checks, tour: stops });
    process.exitCode = ok ? EXIT.ok : EXIT.failed;
  } catch (error) {
    if (flags.json && error instanceof ConfigError) {
      const { message, file, faults } = error;
      printJson({ ok: false, checks: [{ check: "config", name: file, ok: false, message, faults }] });
    }
    throw error;
  }
}

/** The deployment with one channel alone, if the flags are about one. */
function narrow(source: ConfigSource, { channel, sendTo }: DoctorFlags): ConfigSource {
  if ((channel ?? sendTo) === undefined) return source;
  const [name, entry] = pickChannel(source, channel);
  return amend(source, { channels: { [name]: entry }, receipts: undefined, server: undefined });
}

async function sendTour(
  source: ConfigSource,
  { sendTo: to, json }: DoctorFlags,
): Promise<TourStop[] | undefined> {
  if (to === undefined) return undefined;
  const [channel, entry] = pickChannel(source, undefined);
  // A tour must not be left in the store for a worker to deliver later. The web keeps its messages there.
  const options = await resolveConfig(
    entry?.use === "web" ? source : amend(source, { store: undefined, outbox: undefined }),
  );
  return tour(options, { channel, to }, ({ feature, receipt }) => {
    const [outcome, ...notices] = describeReceipt(receipt);
    if (!json) print([`${receipt.status === "sent" ? "ok  " : "FAIL"}  ${feature}: ${outcome}`, ...notices]);
  });
}

function redirect(source: ConfigSource, apiRoot: string | undefined): ConfigSource {
  if (!apiRoot) return source;
  const platforms = [...channelsOf(source)].filter(([, entry]) => isPlatform(entry));
  // One platform's token must not be shown to another's server.
  if (new Set(platforms.map(([, entry]) => entry?.use)).size > 1)
    throw new UsageError(
      "--api-root is for one platform, and there are several. Set each address in the config.",
    );
  const changed = platforms.map(([name, entry]) => [name, withApiRoot(entry, apiRoot)] as const);
  return amend(source, { channels: Object.fromEntries([...channelsOf(source), ...changed]) });
}

async function examine(source: ConfigSource): Promise<Check[]> {
  const options = await resolveConfig(source);
  await resolveServer(source);
  const names = chosenChannels(source);
  const folders = [
    typeof options.workspace === "string" ? options.workspace : [],
    options.media?.roots ?? [],
  ].flat();
  return Promise.all([
    attempt("config", source.file, async () => {
      if (names.length === 0) throw noChannel(source);
      return source.file ? "no faults" : "no file, so tokens come from the environment";
    }),
    ...names.map((name) => attempt("channel", name, () => checkChannel(name, options))),
    ...folders.map((folder) => attempt("folder", folder, () => checkFolder(folder))),
    ...(options.store ? [attempt("store", locateDatabase(source), () => checkStore(source, options))] : []),
  ]);
}

async function attempt(
  check: Check["check"],
  name: string | undefined,
  run: () => Promise<Finding>,
): Promise<Check> {
  try {
    const found = await run();
    return { check, name, ok: true, ...(typeof found === "string" ? { message: found } : found) };
  } catch (error) {
    return { check, name, ok: false, message: error instanceof Error ? error.message : String(error) };
  }
}

/** Each has an engine of its own, so that one that cannot start hides no other, and with no store nothing is sent. */
function checkChannel(name: string, { channels, proxy }: EngineOptions): Promise<string> {
  return withEngine(
    { channels: { [name]: channels![name]! }, proxy },
    async (engine) => (await engine.check(name)) ?? "starts; it has no check of credentials",
  );
}

async function checkFolder(folder: string): Promise<string> {
  const opened = await opendir(folder).catch(({ code }: { code: string }) => {
    throw new Error(`cannot be read (${code}). Create it, or correct the path.`);
  });
  await opened.close();
  return "its files may be attached";
}

async function checkStore(source: ConfigSource, { store }: EngineOptions): Promise<Finding> {
  const database = locateDatabase(source);
  if (database && !existsSync(database)) {
    // The store makes the folders that it lacks.
    let folder = dirname(database);
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    await access(`${folder}${sep}`, constants.W_OK).catch(({ code }: { code: string }) => {
      throw new Error(`cannot be created (${code}). Choose a folder in which this user may write.`);
    });
    return "will be created on first use";
  }
  return withIdleEngine({ store }, async ({ outbox }) => ({
    message: `open, with ${await outbox.countPending()} pending`,
    warnings: await store?.diagnose?.(),
  }));
}

function describe({ check, name, ok, message, warnings = [] }: Check): string[] {
  const subject = name ? `${check} ${name}` : check;
  return [
    `${ok ? "ok  " : "FAIL"}  ${subject}: ${message}`,
    ...warnings.map((warning) => `warn  ${subject}: ${warning}`),
  ];
}
