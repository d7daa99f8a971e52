import { type Fault, UsageError } from "replywire";

/** The keys that lead to a value. */
export type KeyPath = Fault["path"];

/** One thing wrong with a config. */
export interface ConfigFault extends Fault {
  readonly line?: number;
}

/** A config that cannot be used. Its message has one line for each fault, and quotes no value. */
export class ConfigError extends UsageError {
  override readonly faults: readonly ConfigFault[];
  /** Absent if the config did not come from a file. */
  readonly file: string | undefined;

  constructor(file: string | undefined, faults: readonly ConfigFault[]) {
    const listed = faults
      .map((fault) => ({ ...fault, path: fault.path.map(showKey) }))
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    super(listed.map((fault) => describe(file, fault)).join("\n"));
    this.faults = listed;
    this.file = file;
  }
}

function describe(file: string | undefined, { line, path, message }: ConfigFault): string {
  const place = file && line ? `${file}:${line}` : file;
  return [place, path.join("."), message].filter(Boolean).join(": ");
}

/** A missing space or colon turns a secret into a key, so only what reads as a name is shown. */
export function showKey(key: string | number): string | number {
  if (typeof key === "number" || (/^[\p{L}\p{N}_$.-]{1,32}$/u.test(key) && !/\d{5}/.test(key))) return key;
  return `${/^\p{L}{1,20}(?=[\s:=])/u.exec(key)?.[0] ?? ""}…`;
}

/** Lets `work` add its faults to a list in place of throwing them, so that all can be reported at once. */
export async function collecting<T>(
  faults: Fault[],
  at: KeyPath,
  work: () => T | Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    // Not `instanceof`: a plugin may have its own copy of the library.
    const { faults: listed = [], message = String(error) } = (error ?? {}) as Partial<UsageError>;
    const found = listed.length > 0 ? listed : [{ path: [], message }];
    faults.push(...found.map((fault) => ({ ...fault, path: [...at, ...fault.path] })));
    return undefined;
  }
}
