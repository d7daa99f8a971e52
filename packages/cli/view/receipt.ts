import type { Notice, OutboxItem, Receipt } from "replywire";

const EXCERPT_LENGTH = 40;

/** What became of a reply, in a line, and in more where there is more to say. */
export function describeReceipt(receipt: Receipt): string[] {
  const { id, status, parts, notices } = receipt;
  const sent = parts.filter((part) => part.status === "sent").length;
  const count = `${sent === parts.length ? "" : `${sent} of `}${parts.length} part${parts.length === 1 ? "" : "s"}`;
  const messageIds = parts.flatMap((part) => part.messageIds);
  const facts = [
    status === "skipped" ? "nothing to send" : `${count} delivered to ${describeTarget(receipt)}`,
    messageIds.length > 0 && `message ${messageIds.join(", ")}`,
    `reply ${id}`,
  ];
  return [`${status}: ${facts.filter(Boolean).join(" · ")}`, ...notices.map(describeNotice)];
}

export function describeNotice({ code, message }: Notice): string {
  return `! ${message} (${code})`;
}

/** A stored reply in full. */
export function describeItem(item: OutboxItem): string[] {
  // A part that only deletes or reacts has no content, and the two lists then do not line up.
  const statuses =
    item.parts.length === item.contents.length ? item.parts.map(({ status }) => ` · ${status}`) : [];
  const contents = item.contents.flatMap(({ text, files }, index) => [
    "",
    `── ${index + 1}/${item.contents.length}${statuses[index] ?? ""} ──`,
    ...files.map((name) => `[file] ${name}`),
    ...(text ? [text] : []),
  ]);
  const key = item.key === undefined ? "" : ` · key ${item.key}`;
  return [
    ...describeReceipt(item),
    `created ${timeOf(item.createdAt)} · updated ${timeOf(item.updatedAt)}${key}`,
    ...describeWait(item),
    ...contents,
  ];
}

/** Why a pending reply is still waiting. */
function describeWait({ attempts, lastError, nextTryAt }: OutboxItem): string[] {
  const facts = [
    attempts && `${attempts} attempt${attempts === 1 ? "" : "s"}`,
    nextTryAt && `next try ${timeOf(nextTryAt)}`,
    lastError && `last error: ${oneLine(lastError.message)} (${lastError.kind})`,
  ].filter(Boolean);
  return facts.length > 0 ? [facts.join(" · ")] : [];
}

/** Stored replies as a table, one to a line. */
export function listItems(items: readonly OutboxItem[]): string[] {
  const header = ["ID", "STATUS", "CREATED", "TO", "TEXT"];
  const rows = [
    header,
    ...items.map((item) => [
      item.id,
      item.status,
      timeOf(item.createdAt),
      describeTarget(item),
      excerptOf(item),
    ]),
  ];
  const widths = header.map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]!.length), 0),
  );
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join("  ")
      .trimEnd(),
  );
  return [
    lines[0]!,
    ...items.flatMap((item, index) => [lines[index + 1]!, ...describeWait(item).map((wait) => `  ${wait}`)]),
  ];
}

function describeTarget({ target: { channel, to, thread } }: Receipt): string {
  return oneLine(`${channel} ${to}${thread === undefined ? "" : `/${thread}`}`);
}

function excerptOf({ contents: [first] }: OutboxItem): string {
  const text = oneLine(first?.text || first?.files.join(", ") || "");
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 1).toWellFormed()}…` : text;
}

function oneLine(text: string): string {
  return text.replaceAll(/\s+/g, " ");
}

function timeOf(ms: number): string {
  return new Date(ms).toISOString().replace(/\.\d+/, "");
}
