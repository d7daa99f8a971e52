import chalk from "chalk";
import type { Attachment, Block, Part, Planned } from "replywire";
import { isRemote } from "../attachments.js";
import { harmless } from "../output.js";
import { describeNotice } from "./receipt.js";
import { paint, type StyledText, styledText } from "./styled-text.js";

/** A plan as a terminal shows it: each message under a rule, and then the notices. */
export function drawPlan(channel: string, { parts, notices }: Planned): string {
  const messages = parts.map((part, index) => {
    const facts = [
      `${channel} ${index + 1}/${parts.length}`,
      part.subject !== undefined && `subject: ${part.subject}`,
      part.replyTo !== undefined && `in reply to ${part.replyTo}`,
      part.silent && "silent",
    ];
    return [chalk.dim(harmless(`── ${facts.filter(Boolean).join(" · ")} ──`)), ...drawPart(part)].join("\n");
  });
  if (parts.length === 0) messages.push("Nothing would be sent.");
  if (notices.length > 0) messages.push(chalk.yellow(harmless(notices.map(describeNotice).join("\n"))));
  return messages.join("\n\n");
}

function drawPart({ body, blocks, media, poll, buttons = [] }: Part<unknown>): string[] {
  const slots = blocks.filter((block) => block.type === "slot");
  const unplaced = media.filter(
    (file) => !slots.some((slot) => "source" in slot && slot.source === file.source),
  );
  const content =
    slots.length > 0
      ? blocks.map((block) => drawBlock(block, media))
      : [paint(isStyledText(body) ? body : styledText(blocks))];
  const below = [
    ...(poll ? [`[poll] ${poll.question}`, ...poll.options.map((option) => `○ ${option}`)] : []),
    ...buttons.map((row) => row.map(({ label }) => `[ ${label} ]`).join(" ")),
  ];
  return [...unplaced.map(describeFile).map(aside), ...content.filter(Boolean), ...below.map(aside)];
}

/** A channel that has slots shows its embeds and attachments where the reply put them. */
function drawBlock(block: Block, media: readonly Attachment[]): string {
  if (block.type !== "slot") return paint(styledText([block]));
  if ("embed" in block)
    return aside(`[embed] ${[block.embed.title, block.embed.url].filter(Boolean).join(" · ")}`);
  const file = media.find(({ source }) => source === block.source);
  return file ? aside(describeFile(file)) : "";
}

function aside(line: string): string {
  return chalk.magenta(harmless(line));
}

function describeFile({ kind, name, source, size }: Attachment): string {
  const detail = isRemote(source) ? `${source} (not fetched)` : `${size.toLocaleString("en")} bytes`;
  return `[${kind === "image" ? "photo" : kind}] ${name} · ${detail}`;
}

function isStyledText(body: unknown): body is StyledText {
  const { text, entities } = (body ?? {}) as Partial<StyledText>;
  return typeof text === "string" && Array.isArray(entities);
}
