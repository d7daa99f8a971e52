import { createReadStream, existsSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { ConfigError, type KeyPath } from "./config-error.js";

const NAMES = ["replywire.config.yaml", "replywire.config.yml", "replywire.config.json"];
const MAX_BYTES = 1024 * 1024;

/** A config that is parsed and not yet checked. */
export interface ConfigSource {
  readonly data: Readonly<Record<string, unknown>>;
  /** Where its paths and plugins are looked up from. Default: the current folder. */
  readonly file?: string;
  /** The line of a key, or of the nearest one above it that the file has. */
  lineOf?(path: KeyPath): number | undefined;
}

/** The config file in the current folder, if there is one. */
export function findConfig(): string | undefined {
  const [first, second] = NAMES.filter((name) => existsSync(name));
  if (second) throw refusal(first, `${second} is here too. Remove one, or say which to use.`);
  return first;
}

/** Reads and parses a config file. Default: the one in the current folder. */
export async function readConfig(path?: string | URL): Promise<ConfigSource> {
  const file = path instanceof URL ? fileURLToPath(path) : (path ?? findConfig());
  if (file === undefined)
    throw refusal(undefined, `There is no ${NAMES[0]} in ${resolve()}. Create one, or give a path.`);
  const [text, { parseConfig }] = await Promise.all([readText(file), import("./parse.js")]);
  return parseConfig(text, file);
}

async function readText(file: string): Promise<string> {
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch(
    ({ code }: { code: string }) => {
      throw refusal(file, code === "ENOENT" ? "there is no such file" : `cannot be read as a file (${code})`);
    },
  );
  if (bytes.length > MAX_BYTES) throw refusal(file, "is over 1 MB, the limit for a config. Check the path.");
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw refusal(file, "is not UTF-8 text. Save it as UTF-8.");
  }
}

function refusal(file: string | undefined, message: string): ConfigError {
  return new ConfigError(file, [{ path: [], message }]);
}
