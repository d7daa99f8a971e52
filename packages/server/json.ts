import { check } from "replywire/schemas";
import type * as v from "valibot";
import { ApiError } from "./api-error.js";

/** Two bytes of JSON can become a hundred in memory, and then a message, so a limit on bytes alone is not enough. */
const MAX_VALUES = 50_000;

/** Parses and validates. `what` names the text in an error. */
export function parseJson<Output>(
  schema: v.GenericSchema<unknown, Output>,
  text: string,
  what: string,
): Output {
  if (text.length > MAX_VALUES) checkCount(countValues(text));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new ApiError("invalid-body", `The ${what} is not valid JSON. Send one JSON object.`);
  }
  return check(schema, value, `Invalid ${what}`);
}

/** About how many values a JSON text holds, found without building them. */
export function countValues(text: string): number {
  let count = 1;
  for (let at = 0, isQuoted = false; at < text.length; at++) {
    const char = text[at];
    if (char === '"') isQuoted = !isQuoted;
    else if (char === "\\") at++;
    else if (!isQuoted && (char === "," || char === "[" || char === "{")) count++;
  }
  return count;
}

/** Refuses a body that holds too many values. */
export function checkCount(values: number): void {
  if (values > MAX_VALUES)
    throw new ApiError(
      "too-large",
      `The body holds over ${MAX_VALUES} JSON values. Send it as several requests.`,
    );
}
