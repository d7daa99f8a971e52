import { corpus } from "../support/corpus.js";
import { Generator, TABLE_HEAD } from "./generator.js";

const write = new Generator(1);

export const generatedAnswers: string[] = Array.from({ length: 500 }, () => write.answer());

/** Whole replies, of about 2 KB on average. */
export const answers: string[] = corpus.length > 0 ? corpus.map(({ text }) => text) : generatedAnswers;

export const answersOrigin = `${answers.length} ${corpus.length > 0 ? "real model answers" : "seeded, generated answers"}`;

export const oneLiners: string[] = Array.from({ length: 500 }, () => write.sentence());

/** Replies of 40 KB, each made of answers. */
export const longAnswers: string[] = Array.from({ length: 4 }, () => fill(40_000, () => write.pick(answers)));

/** Replies of one kind of content, and of any size in bytes. */
export const SHAPES: Record<string, (bytes: number, write: Generator) => string> = {
  prose: (bytes, write) => fill(bytes, () => write.paragraph()),
  "one table": (bytes, write) => TABLE_HEAD + fill(bytes, () => write.tableRow(), "\n"),
  "one list": (bytes, write) => fill(bytes, () => write.listItem(), "\n"),
  "one code line": (bytes, write) => fenced(fill(bytes, () => write.statement(), " ")),
  "one code block": (bytes, write) => fenced(fill(bytes, () => write.statement(), "\n")),
  CJK: (bytes, write) => fill(bytes, () => write.chinese()),
  emoji: (bytes, write) => fill(bytes, () => write.emoji(), ""),
  "runs of `[`": (bytes) => "[".repeat(bytes),
  "many directives": (bytes, write) =>
    fill(bytes, () =>
      write.pick([
        `[[reply_to:${write.between(1, 999)}]] ${write.sentence()} [[reply_to_current]]`,
        `${write.sentence()} [[audio_as_voice]]`,
        `[embed ref="cv_${write.between(1, 99_999)}" title="${write.words(1, 3)}" /]`,
        `MEDIA:https://example.org/${write.between(1, 4)}.png`,
      ]),
    ),
};

/** Each row's text repeats the headers, where a channel has no tables. */
export function tableWithLongHeaders(bytes: number, write: Generator): string {
  const head = `| ${write.words(80, 80)} | ${write.words(80, 80)} |\n|---|---|\n`;
  return head + fill(bytes - head.length, () => `| ${write.between(1, 9)} | ${write.between(1, 9)} |`, "\n");
}

/** Slack takes one table in a message. */
export function tinyTables(bytes: number): string {
  return fill(bytes, () => "|a|\n|-|\n|1|");
}

function fenced(code: string): string {
  return `\`\`\`js\n${code}\n\`\`\``;
}

function fill(bytes: number, make: () => string, separator = "\n\n"): string {
  const pieces: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(pieces.at(-1) + separator)) pieces.push(make());
  return pieces.join(separator);
}
