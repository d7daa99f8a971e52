const WORDS =
  `the a of to and in is that for with as it on this can be are you when each which from request value
  server cache queue result function returns should because before after between usually example number error
  performance configuration naïve café 42 3.5 don't`.split(/\s+/);
const HANZI = [..."的一是在不了有和人这中大为上个国我以要他时来用们生到作地于出就分对成会可主发年动"];
const EMOJI = ["🙂", "🚀", "👍🏽", "👩‍👩‍👧", "🇯🇵", "❤️", "✅"];

/** Writes Markdown as a model might. The same seed gives the same text. */
export class Generator {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A whole number from `min` to `max`, by the Park-Miller generator. */
  between(min: number, max: number): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return min + (this.#state % (max - min + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!;
  }

  several(min: number, max: number, make: () => string, separator: string): string {
    return Array.from({ length: this.between(min, max) }, make).join(separator);
  }

  words(min: number, max: number): string {
    return this.several(min, max, () => this.pick(WORDS), " ");
  }

  sentence(): string {
    const styled = this.pick([
      `**${this.words(1, 3)}**`,
      `*${this.words(1, 2)}*`,
      `\`${this.words(1, 1)}()\``,
      `[${this.words(1, 3)}](https://example.org/${this.between(1, 999)})`,
    ]);
    return `So ${this.words(3, 9)} ${this.between(0, 2) ? this.words(1, 2) : styled}, ${this.words(2, 8)}.`;
  }

  paragraph(): string {
    return this.several(1, 4, () => this.sentence(), " ");
  }

  chinese(): string {
    const run = () => this.several(3, 12, () => this.pick(HANZI), "");
    return `**${run()}：**${this.several(4, 12, run, "，")}。`;
  }

  emoji(): string {
    return this.several(10, 40, () => this.pick(EMOJI), "");
  }

  listItem(): string {
    return `- **${this.words(1, 3)}:** ${this.sentence()}`;
  }

  tableRow(): string {
    return `| ${this.words(1, 2)} | ${this.between(1, 9999)} | ${this.words(2, 5)} |`;
  }

  statement(): string {
    return `const item${this.between(1, 99)} = await load("${this.words(1, 3)}", ${this.between(0, 999)});`;
  }

  answer(): string {
    const blocks = [
      ...Array.from({ length: 5 }, () => () => this.paragraph()),
      () => `## ${this.words(2, 5)}\n\n${this.several(2, 6, () => this.listItem(), "\n")}`,
      () => `### ${this.words(2, 5)}\n\n${this.several(2, 5, () => `1. ${this.sentence()}`, "\n")}`,
      () => `\`\`\`js\n${this.several(3, 14, () => this.statement(), "\n")}\n\`\`\``,
      () => this.pick([`> ${this.sentence()}`, TABLE_HEAD + this.several(2, 6, () => this.tableRow(), "\n")]),
    ];
    return this.several(1, 16, () => this.pick(blocks)(), "\n\n");
  }
}

export const TABLE_HEAD = "| Name | Count | Note |\n|---|--:|---|\n";
