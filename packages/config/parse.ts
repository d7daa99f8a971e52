import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { ConfigError, type KeyPath } from "./config-error.js";
import type { ConfigSource } from "./config-file.js";
import { isRecord } from "./schema.js";

const QUOTE = "this value starts with a character that YAML reserves; put it in quotes";
const INDENT = 'line up this key with its neighbours, and put a value that holds ": " in quotes';
const JSON_SYNTAX = "check its commas, brackets and double quotes; JSON has no comments";

/** The parser's own messages quote the file, which may hold secrets, so only its codes are used. */
const CURES: Partial<Record<ErrorCode, string>> = {
  BAD_ALIAS: QUOTE,
  BAD_DQ_ESCAPE: "a backslash in double quotes starts an escape; write it twice",
  BAD_INDENT: "line up this key with its neighbours, and close each bracket",
  BAD_SCALAR_START: QUOTE,
  BLOCK_AS_IMPLICIT_KEY: INDENT,
  DUPLICATE_KEY: "this key is given twice; remove one",
  MISSING_CHAR: "a closing quote, a comma, or a colon and its space is missing",
  MULTILINE_IMPLICIT_KEY: "write a colon and a space after the key",
  MULTIPLE_DOCS: "a second document starts here; remove the ---",
  TAG_RESOLVE_FAILED: QUOTE,
};

/** Slips that make the parser stumble on other lines too. Where a broken file has any, they alone are reported. */
const SLIPS: readonly { line: RegExp; cure: string; inJson: boolean }[] = [
  { line: /^```/, cure: "remove this Markdown fence", inJson: true },
  {
    line: /^[^#"']*?(?:^|[\s:])\u00a0/,
    cure: "replace its no-break spaces with ordinary ones",
    inJson: true,
  },
  { line: /^ *\t\s*[^\s#]/, cure: "indent with spaces, not tabs", inJson: false },
  {
    line: /^[^#[{"'$]*[[{].*[^"']\$\{/,
    cure: 'inside { } or [ ], put a variable in quotes, as in "${NAME}"',
    inJson: false,
  },
];

/** JSON is read by the YAML parser too, which knows the line of each key and sees one given twice. */
export function parseConfig(text: string, file: string): ConfigSource {
  const isJson = /\.json$/i.test(file);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const document = parseDocument(text.replaceAll(/\r\n?/g, "\n"), {
    lineCounter,
    schema: isJson ? "json" : "core",
    merge: true,
    stringKeys: true,
    prettyErrors: false,
    logLevel: "error",
  });

  const errors = syntaxErrors(document).map(
    ({ code, offset }) => [lineAt(offset), cureFor(code, isJson)] as const,
  );
  if (errors.length > 0) {
    const slips = slipsIn(text, isJson);
    // Reversed so that the first error of each line is the one kept.
    const cures = new Map(slips.length > 0 ? slips : errors.toReversed());
    const what = `not valid ${isJson ? "JSON" : "YAML"}`;
    throw new ConfigError(
      file,
      [...cures].map(([line, cure]) => ({ path: [], line, message: `${what}: ${cure}` })),
    );
  }

  const lineOf = (path: KeyPath): number | undefined => {
    const offset = offsetOf(document.contents, path);
    return offset === undefined ? undefined : lineAt(offset);
  };
  return { data: dataOf(document, file), file, lineOf };
}

function syntaxErrors(document: Document): { code: ErrorCode; offset: number }[] {
  // An unknown tag is only a warning, but it swallows the start of a value such as `!secret`.
  const errors = [...document.errors, ...document.warnings].map(({ code, pos }) => ({
    code,
    offset: pos[0],
  }));
  visit(document, {
    Alias(_, alias, ancestors) {
      const target = alias.resolve(document);
      if (!target || ancestors.includes(target)) errors.push({ code: "BAD_ALIAS", offset: alias.range![0] });
    },
  });
  return errors;
}

function slipsIn(text: string, isJson: boolean): [line: number, cure: string][] {
  return text.split(/\r\n?|\n/).flatMap((written, index) => {
    const slip = SLIPS.find(({ line, inJson }) => (inJson || !isJson) && line.test(written));
    return slip ? [[index + 1, slip.cure]] : [];
  });
}

function cureFor(code: ErrorCode, isJson: boolean): string {
  if (isJson) return code === "DUPLICATE_KEY" || code === "BAD_DQ_ESCAPE" ? CURES[code]! : JSON_SYNTAX;
  return CURES[code] ?? "check its indentation, quotes and brackets";
}

function dataOf(document: Document, file: string): ConfigSource["data"] {
  let data: unknown;
  try {
    data = document.toJS() ?? {};
  } catch {
    throw new ConfigError(file, [{ path: [], message: "its aliases cannot be expanded; write them out" }]);
  }
  if (isRecord(data)) return data;
  throw new ConfigError(file, [{ path: [], line: 1, message: 'expected keys such as "channels:"' }]);
}

function offsetOf(node: unknown, [key, ...rest]: KeyPath): number | undefined {
  if (key === undefined) return undefined;
  const pair = isMap(node)
    ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
    : undefined;
  const child = isSeq(node) ? node.items[Number(key)] : pair?.value;
  const start = pair?.key ?? child;
  return offsetOf(child, rest) ?? (isNode(start) ? start.range?.[0] : undefined);
}
