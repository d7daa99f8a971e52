import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as v from "valibot";

/** One thing wrong with a value: the key it is under, and what to do about it. */
export interface Fault {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** A wrong call: an unknown channel or field, a missing option. It lists every fault and quotes no value. */
export class UsageError extends TypeError {
  override readonly name = "UsageError";
  readonly faults: readonly Fault[];

  constructor(message: string, faults: readonly Fault[] = []) {
    const listed = faults.map(({ path, message }) =>
      path.length > 0 ? `${path.join(".")}: ${message}` : message,
    );
    super(listed.length > 0 ? `${message}: ${listed.join("; ")}` : message);
    this.faults = faults;
  }
}

/** How the fault for an unknown field starts. The known ones follow. */
export const UNKNOWN_FIELD = "unknown field; use";

/** An object with these fields, in which each unknown field is a fault that lists the known ones. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<
  v.InferInput<v.ObjectSchema<Entries, undefined>>,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
> {
  const unknown = v.never(`${UNKNOWN_FIELD} ${Object.keys(entries).join(", ")}`);
  return v.objectWithRest(entries, unknown) as never;
}

/** A function, or an object that only its own type can vouch for. */
export function given<T>(kind: "function" | "object"): v.GenericSchema<T> {
  return v.custom<T>(
    (value) => typeof value === kind && value !== null,
    `expected ${kind === "object" ? "an" : "a"} ${kind}`,
  );
}

/** A whole number above zero. */
export const positive: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(1));

/** Validates with any Standard Schema. Throws a {@link UsageError} that starts with `what`. */
export function check<Output>(
  schema: StandardSchemaV1<unknown, Output>,
  value: unknown,
  what: string,
): Output {
  const { output, faults } = inspect(schema, value);
  if (faults.length > 0) throw new UsageError(what, faults);
  return output!;
}

/** Validates with any Standard Schema, and gives the faults where {@link check} would throw them. */
export function inspect<Output>(
  schema: StandardSchemaV1<unknown, Output>,
  value: unknown,
): { output?: Output; faults: readonly Fault[] } {
  const result = isValibot(schema) ? validateQuietly(schema, value) : schema["~standard"].validate(value);
  if (result instanceof Promise)
    throw new UsageError("Options are checked at once, so their schema cannot be asynchronous.");
  if (!result.issues) return { output: result.value as Output, faults: [] };
  const keyOf = (step: PropertyKey | StandardSchemaV1.PathSegment): string | number => {
    const key = typeof step === "object" ? step.key : step;
    return typeof key === "number" ? key : String(key);
  };
  return { faults: result.issues.map(({ path = [], message }) => ({ path: path.map(keyOf), message })) };
}

function isValibot(schema: StandardSchemaV1): schema is v.GenericSchema {
  return schema["~standard"].vendor === "valibot";
}

/** Valibot's own messages quote what they were given, which may be a secret. */
function validateQuietly(schema: v.GenericSchema, value: unknown): StandardSchemaV1.Result<unknown> {
  const result = v.safeParse(schema, value, QUIET);
  return result.success ? { value: result.output } : { issues: result.issues as StandardSchemaV1.Issue[] };
}

const QUIET: v.Config<v.GenericIssue> = {
  message: ({ input, expected, type }) => {
    if (input === undefined) return "is required";
    return expected && type !== "regex"
      ? `expected ${expected}`
      : `is not a valid ${type.replaceAll("_", " ")}`;
  },
};
