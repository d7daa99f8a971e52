import { existsSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";

/**
 * A judge that lists what a maker's own request schema finds wrong with a value.
 * The schemas are not part of this repository, and there is no judge where they are absent.
 */
export function specJudge(file: string, definition: string, { coerceTypes = false } = {}) {
  const path = new URL(`../../../shared/specs/${file}`, import.meta.url);
  if (!existsSync(path)) return undefined;
  const ajv = new Ajv({ strict: false, coerceTypes }).addSchema(JSON.parse(readFileSync(path, "utf8")), file);
  const validate = ajv.getSchema(`${file}#/definitions/${definition}`)!;
  return (value: unknown): string[] =>
    validate(structuredClone(value))
      ? []
      : validate.errors!.map(({ instancePath, message }) => `${instancePath} ${message}`);
}
