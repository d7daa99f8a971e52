import { type Receipt, type Status, type Target, UsageError } from "replywire";
import { check, fields, targetFields } from "replywire/schemas";
import { deliverWith, setUp } from "../delivery.js";
import { EXIT, exitCodeFor } from "../exit-codes.js";
import { parseJson, readWhole } from "../input.js";
import { openFile } from "../open-file.js";
import type { DeliveryFlags } from "../options.js";
import { print, warn } from "../output.js";
import { describeReceipt } from "../view/receipt.js";

interface BroadcastFlags extends DeliveryFlags {
  readonly to?: readonly string[];
  readonly toFile?: string;
}

const PROGRESS_EVERY_MS = 1000;
const MAX_LIST_BYTES = 100 * 1024 * 1024;
const { channel: _channel, ...recipientFields } = targetFields;
const recipientSchema = fields(recipientFields);

export async function broadcast(file: string | undefined, flags: BroadcastFlags): Promise<void> {
  const [channel, options] = await setUp(flags);
  const targets = await readTargets(channel, flags);
  const counts = new Map<Status, number>();
  let ended = 0;
  const summary = (): string =>
    [
      `${ended} of ${targets.length} ended`,
      ...[...counts].map(([status, count]) => `${count} ${status}`),
    ].join(" · ");
  const onReceipt = (receipt: Receipt): void => {
    ended++;
    counts.set(receipt.status, (counts.get(receipt.status) ?? 0) + 1);
    if (flags.json) print(JSON.stringify(receipt));
    else if (exitCodeFor(receipt.status) !== EXIT.ok) print(describeReceipt(receipt));
  };

  await deliverWith(options, file, flags, async (engine, reply, call) => {
    const progress = setInterval(() => warn(summary()), PROGRESS_EVERY_MS);
    await engine.broadcast(targets, reply, { ...call, onReceipt }).finally(() => clearInterval(progress));
    if (!flags.json) print(summary());
    const [code, ...others] = new Set([...counts.keys()].map(exitCodeFor));
    process.exitCode = call.signal.aborted ? EXIT.interrupted : others.length > 0 ? EXIT.partial : code;
  });
}

/** One that is listed twice gets the reply once. */
async function readTargets(channel: string, { to = [], toFile }: BroadcastFlags): Promise<Target[]> {
  const list =
    toFile === undefined
      ? ""
      : await readWhole(
          await openFile(toFile, "Check the path given to --to-file."),
          toFile,
          MAX_LIST_BYTES,
          "Split it.",
        );
  const listed = list.split(/\r\n?|\n/).flatMap((written, index) => {
    const [line, place] = [written.trim(), `Line ${index + 1} of ${toFile}`];
    if (line === "") return [];
    return check(
      recipientSchema,
      /^["{[]/.test(line) ? asRecipient(parseJson(line, place)) : { to: line },
      place,
    );
  });
  const recipients = [...to.map((id) => ({ to: id, thread: undefined })), ...listed];
  if (recipients.length === 0)
    throw new UsageError("There is no recipient. Give --to, or a --to-file with one id on each line.");
  const unique = new Map(
    recipients.map((recipient) => [JSON.stringify([recipient.to, recipient.thread]), recipient]),
  );
  return [...unique.values()].map((recipient) => ({ channel, ...recipient }));
}

function asRecipient(value: unknown): unknown {
  return typeof value === "string" ? { to: value } : value;
}
