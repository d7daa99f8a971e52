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
  maxValues?: number,
): Output {
  return check(schema, readJson(text, what, maxValues), `Invalid ${what}`);
}

/** Parses, and refuses a text that holds too many values. */
export function readJson(text: string, what: string, maxValues = MAX_VALUES): unknown {
  if (text.length > maxValues) checkCount(countValues(text), maxValues);
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError("invalid-body", `The ${what} is not valid JSON. Send one JSON object.`);
  }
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
export function checkCount(values: number, maxValues = MAX_VALUES): void {
  if (values > maxValues)
    throw new ApiError(
      "too-large",
      `The body holds over ${maxValues} JSON values. Send it as several requests.`,
    );
}
