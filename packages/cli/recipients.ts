import { type Channel, type Target, UsageError } from "replywire";
import { check, fields, targetFields } from "replywire/schemas";
import { openFile } from "./open-file.js";
import { parseJson, readWhole } from "./read-text.js";

export interface RecipientFlags {
  readonly to?: readonly string[];
  readonly toFile?: string;
}

type Recipient = Omit<Target, "channel"> & { readonly to: string; readonly thread?: string };

const MAX_LIST_BYTES = 100 * 1024 * 1024;
const { channel: _channel, ...recipientFields } = targetFields;
const recipientSchema = fields(recipientFields);

/** Those of `--to` and `--to-file`, each once, in however many of the channel's spellings it is listed. */
export async function readRecipients(
  { to = [], toFile }: RecipientFlags,
  channel: Channel,
): Promise<Recipient[]> {
  const listed: Recipient[] = [
    ...to.map((id) => ({ to: id })),
    ...(toFile === undefined ? [] : await readList(toFile)),
  ];
  if (listed.length === 0)
    throw new UsageError("There is no recipient. Give --to, or a --to-file with one id on each line.");
  const keyOf = ({ to, thread }: Recipient): string => {
    const normal = channel.normalizeTarget?.({ to, thread }) ?? { to, thread };
    return JSON.stringify([normal.to, normal.thread]);
  };
  return [...new Map(listed.map((recipient) => [keyOf(recipient), recipient])).values()];
}

async function readList(file: string): Promise<Recipient[]> {
  const input = await openFile(file, "Check the path given to --to-file.");
  const lines = (await readWhole(input, file, MAX_LIST_BYTES, "Split it.")).split(/\r\n?|\n/);
  return lines.flatMap((written, index) => {
    const [line, place] = [written.trim(), `Line ${index + 1} of ${file}`];
    if (line === "") return [];
    const value = /^["{[]/.test(line) ? parseJson(line, place) : line;
    return check(recipientSchema, typeof value === "string" ? { to: value } : value, place);
  });
}
