import { check, fields } from "replywire/schemas";
import * as v from "valibot";

/** Checks a query. Each value is read as what its field takes: text, or else JSON, or else a list with commas. */
export function parseQuery<const Fields extends v.ObjectEntries>(
  entries: Fields,
  given: Readonly<Record<string, readonly string[]>>,
): v.InferOutput<v.ObjectSchema<Fields, undefined>> {
  const values = Object.entries(given).map(([name, texts]) => {
    // A repeated parameter stays a list, and so is refused where one value is wanted.
    if (texts.length > 1 || !Object.hasOwn(entries, name)) return [name, texts];
    const [field, text] = [entries[name]!, texts[0]!];
    if (v.safeParse(field, text).success) return [name, text];
    return [name, asJson(text) ?? (field.expects.includes("Array") ? text.split(",") : text)];
  });
  return check(fields(entries), Object.fromEntries(values), "Invalid query");
}

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
