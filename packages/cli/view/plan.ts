import chalk from "chalk";
import type { Attachment, Part, Planned } from "replywire";
import { isRemote } from "../attachments.js";
import { harmless } from "../output.js";
import { describeNotice } from "./receipt.js";
import { paint, type StyledText, styledText } from "./styled-text.js";

/** A plan as a terminal shows it: each message under a rule, and then the notices. */
export function drawPlan(channel: string, { parts, notices }: Planned): string {
  const messages = parts.map((part, index) => {
    const facts = [
      `${channel} ${index + 1}/${parts.length}`,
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
  const embeds = blocks.flatMap((block) => ("embed" in block ? [block.embed] : []));
  const above = [
    ...media.map(describeFile),
    ...embeds.map(({ title, url }) => `[embed] ${title ? `${title} · ` : ""}${url}`),
  ];
  const below = [
    ...(poll ? [`[poll] ${poll.question}`, ...poll.options.map((option) => `○ ${option}`)] : []),
    ...buttons.map((row) => row.map(({ label }) => `[ ${label} ]`).join(" ")),
  ];
  const text = paint(isStyledText(body) ? body : styledText(blocks));
  const aside = (line: string): string => chalk.magenta(harmless(line));
  return [...above.map(aside), ...(text ? [text] : []), ...below.map(aside)];
}

function describeFile({ kind, name, source, size }: Attachment): string {
  const detail = isRemote(source) ? `${source} (not fetched)` : `${size.toLocaleString("en")} bytes`;
  return `[${kind === "image" ? "photo" : kind}] ${name} · ${detail}`;
}

function isStyledText(body: unknown): body is StyledText {
  const { text, entities } = (body ?? {}) as Partial<StyledText>;
  return typeof text === "string" && Array.isArray(entities);
}
