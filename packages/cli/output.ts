import { EXIT } from "./exit-codes.js";

/** Control characters but for tab and newline, and the marks that reorder the text around them. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that can do nothing to a terminal. What could is shown as its escape. */
export function harmless(text: string): string {
  return text.replaceAll(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Prints lines of plain text. */
export function print(...lines: (string | readonly string[])[]): void {
  console.log(harmless(lines.flat().join("\n")));
}

/** Prints to standard error, which leaves the output for a script to read. */
export function warn(text: string): void {
  console.error(harmless(text));
}

/** Prints one JSON value. The escapes that make it harmless are JSON's own. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Says what went wrong, with no stack trace, and gives the exit code for it. */
export function printError(error: unknown): number {
  const { name, message = String(error) } = error as Partial<Error>;
  warn(message.replaceAll(/^/gm, "error: "));
  return name === "UsageError" ? EXIT.usage : EXIT.failed;
}
