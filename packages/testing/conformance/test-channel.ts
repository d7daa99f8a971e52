import { AssertionError } from "node:assert";
import type { Adapter, Channel, Extras } from "replywire";
import { check, fields, given, positive } from "replywire/schemas";
import * as v from "valibot";
import { type FakeClock, fakeClock } from "../fake-clock.js";
import { FakePlatform } from "../fake-platform.js";
import type { MockChannel } from "../mock-channel.js";
import { addressingChecks } from "./checks/addressing.js";
import { changeChecks } from "./checks/changes.js";
import { declarationChecks } from "./checks/declaration.js";
import { extrasChecks } from "./checks/extras.js";
import { failureChecks } from "./checks/failures.js";
import { interactiveChecks } from "./checks/interactive.js";
import { mediaChecks } from "./checks/media.js";
import { networkChecks } from "./checks/network.js";
import { streamChecks } from "./checks/streams.js";
import { textChecks } from "./checks/text.js";
import { describeError } from "./expectations.js";
import { type ChannelHarness, harnessOf, inferredFrom, type Replaced, type Subject } from "./harness.js";
import { ConformanceError, type ConformanceReport, Skip } from "./report.js";
import { Trial } from "./trial.js";

const CHECKS = {
  ...declarationChecks,
  ...textChecks,
  ...addressingChecks,
  ...mediaChecks,
  ...interactiveChecks,
  ...extrasChecks,
  ...changeChecks,
  ...streamChecks,
  ...networkChecks,
  ...failureChecks,
};

/** The name of one check of the suite. */
export type CheckName = keyof typeof CHECKS;

/** Options of {@link testChannel}. Those that a harness has too replace its own. */
export interface TestChannelOptions extends Replaced {
  /** Runs only these checks. The others are reported as skipped. */
  readonly only?: readonly CheckName[];
  /** Checks that cannot apply to this platform, each with the reason. */
  readonly skip?: Readonly<Partial<Record<CheckName, string>>>;
  /** How long one call may take, in real time. Default 10 s. */
  readonly timeoutMs?: number;
  /** The engine's clock, for a platform that must share it. Default: one that starts now and skips each wait. */
  readonly clock?: FakeClock;
}

const NAMES = Object.keys(CHECKS) as CheckName[];
const checkName = v.picklist(NAMES, `unknown check; use ${NAMES.join(", ")}`);
const optionsSchema = fields({
  channel: v.optional(given<Channel>("object")),
  channelAt: v.optional(given<(origin: string) => Channel>("function")),
  withBadCredentials: v.optional(given<() => Channel>("function")),
  markup: v.optional(v.picklist(["markdown", "html"])),
  recipients: v.optional(v.strictTuple([v.string(), v.string()], "expected two recipients")),
  thread: v.optional(v.union([v.string(), v.boolean()])),
  sampleExtras: v.optional(v.array(given<Extras>("object"))),
  only: v.optional(v.pipe(v.array(checkName), v.nonEmpty("name at least one check"))),
  skip: v.optional(v.record(checkName, v.pipe(v.string(), v.nonEmpty("give the reason")))),
  timeoutMs: v.optional(positive),
  clock: v.optional(given<FakeClock>("object")),
});

/**
 * Runs the conformance suite on everything that a channel declares. Resolves with the report if no check failed,
 * and otherwise rejects with a {@link ConformanceError} that lists them all. It needs no test runner.
 */
export function testChannel<A extends Adapter<unknown>>(
  harness: ChannelHarness<A>,
  options?: TestChannelOptions,
): Promise<ConformanceReport>;
/** Runs the conformance suite on a fake platform's channel, or on a mock. */
export function testChannel(
  subject: FakePlatform | MockChannel,
  options?: TestChannelOptions,
): Promise<ConformanceReport>;
export async function testChannel(
  subject: Subject,
  options: TestChannelOptions = {},
): Promise<ConformanceReport> {
  const {
    only = NAMES,
    skip = {},
    timeoutMs = 10_000,
    clock = fakeClock({ startAt: Date.now() }),
    ...replaced
  } = check(optionsSchema, options, "Invalid options for testChannel");
  const harness = harnessOf(subject, replaced);
  const inferred = subject instanceof FakePlatform && !replaced.channel ? inferredFrom(subject) : {};
  const passed: string[] = [];
  const skipped: ConformanceReport["skipped"][number][] = [];
  const failed: ConformanceReport["failed"][number][] = [];
  const warnings: typeof failed = [];

  for (const name of NAMES) {
    const excuse = only.includes(name)
      ? (skip[name] ?? harness.inapplicable?.[name])
      : "It is not among `only`.";
    // A fault of the network that the harness cannot stage itself is staged unasked, so falling short only warns.
    const stager = name === "bad-credentials" ? "withBadCredentials" : "channelAt";
    const isUnasked = name in networkChecks && !harness[stager];
    const used = isUnasked ? { ...harness, ...inferred } : harness;
    const error = excuse ? new Skip(excuse) : await run(CHECKS[name], used, clock, timeoutMs);
    const shortfalls = isUnasked ? warnings : failed;
    if (!error) passed.push(name);
    else if (error instanceof Skip) skipped.push({ check: name, reason: error.message });
    else shortfalls.push({ check: name, message: withoutSecrets(error.message.trim(), harness) });
  }
  const report = { passed, skipped, failed, warnings };
  if (failed.length > 0) throw new ConformanceError(harness.channel.plugin, report);
  return report;
}

/** Runs one check on an adapter of its own, and gives what stopped it. */
async function run(
  perform: (trial: Trial) => Promise<void>,
  harness: ChannelHarness,
  clock: FakeClock,
  timeoutMs: number,
): Promise<Error | undefined> {
  await harness.reset?.();
  const trial = new Trial(harness, clock, timeoutMs);
  try {
    await trial.open();
    await perform(trial);
    return undefined;
  } catch (error) {
    if (error instanceof Skip || error instanceof AssertionError) return error;
    return new Error(`The adapter or the harness threw ${describeError(error)}.`);
  } finally {
    await trial.close();
  }
}

function withoutSecrets(text: string, { channel, token }: ChannelHarness): string {
  return channel.redact(token ? text.replaceAll(token, "[secret]") : text);
}
