import { readFileSync } from "node:fs";
import type { Fault } from "replywire";
import { absoluteFolder } from "replywire/schemas";
import type { KeyPath } from "./config-error.js";
import { isRecord } from "./schema.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** `$${` is a literal `${`. The last branch catches a `${` that starts no variable. */
const REFERENCE = /\$\$\{|\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}|\$\{file:([^{}]+)\}|\$\{/g;
const SCALAR = /^(?:true|false|0|[1-9]\d{0,14})$/;
/** Anything shorter would also match ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** Fills in `${NAME}`, `${NAME:-default}` and `${file:path}` in parsed values, so that no variable can change a config's shape. */
export class Variables {
  readonly faults: Fault[] = [];
  readonly #env: Environment;
  readonly #folder: string;
  readonly #used = new Map<string, string>();
  readonly #casts = new Map<string, () => void>();

  /** A file's path starts from `folder`. */
  constructor(env: Environment, folder: string) {
    this.#folder = folder;
    this.#env = env;
  }

  /** A copy of some data, with its variables filled in. */
  fill<T>(data: T, path: KeyPath = []): T {
    if (typeof data === "string") return this.#fillText(data, path) as T;
    if (!isRecord(data) && !Array.isArray(data)) return data;
    const copy = (Array.isArray(data) ? [...data] : { ...data }) as Record<string, unknown>;
    for (const [key, written] of Object.entries(copy)) {
      const at = [...path, Array.isArray(data) ? Number(key) : key];
      const value = (copy[key] = this.fill(written, at));
      if (typeof value === "string" && SCALAR.test(value))
        this.#casts.set(JSON.stringify(at), () => (copy[key] = JSON.parse(value)));
    }
    return copy as T;
  }

  /**
   * A variable is text, and only a schema knows where a number or a boolean is wanted. This converts each value
   * that was refused as text and reads as one of those, in the copy that `fill` gave. It says whether there were any.
   */
  cast(refused: readonly Fault[]): boolean {
    const casts = refused.flatMap(({ path }) => this.#casts.get(JSON.stringify(path)) ?? []);
    for (const cast of casts) cast();
    return casts.length > 0;
  }

  /** Puts back the name of each variable whose value is in a message. */
  redact(message: string): string {
    // Longest first: replacing a host inside a URL would keep the URL from matching, and leave its secret path.
    const used = [...this.#used].sort(([, a], [, b]) => b.length - a.length);
    return used.reduce((clean, [name, value]) => clean.replaceAll(value, () => `\${${name}}`), message);
  }

  /** Unlike the environment, a file can change while the process runs, so a reload can rotate its secret. */
  #readFile(file: string, path: KeyPath): string | undefined {
    let cause = "is empty";
    try {
      const value = readFileSync(absoluteFolder(file, this.#folder), "utf8").trim();
      if (value.length >= MIN_SECRET_LENGTH) this.#used.set(`file:${file}`, value);
      if (value) return value;
    } catch (error) {
      cause = `cannot be read (${(error as NodeJS.ErrnoException).code})`;
    }
    this.faults.push({ path, message: `its file ${cause}; a path starts from the config file's folder` });
    return undefined;
  }

  #fillText(text: string, path: KeyPath): string {
    return text.replaceAll(REFERENCE, (written, name?: string, fallback?: string, file?: string) => {
      if (written === "$${") return "${";
      if (file) return this.#readFile(file, path) ?? written;
      // An empty variable is how a missing secret looks in most CI systems.
      const value = name && Object.hasOwn(this.#env, name) ? this.#env[name] || undefined : undefined;
      if (value && value.length >= MIN_SECRET_LENGTH) this.#used.set(name!, value);
      if ((value ?? fallback) !== undefined) return value ?? fallback!;
      const message = name
        ? `the environment variable ${name} is not set; set it, or write the value here`
        : "write a variable as ${NAME}, ${NAME:-default} or ${file:path}, or $${ for a literal ${";
      this.faults.push({ path, message });
      return written;
    });
  }
}
