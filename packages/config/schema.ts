import { engineOptionFields, fields } from "replywire/schemas";
import * as v from "valibot";
import { tokensSchema } from "../server/access.js";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const text = v.pipe(v.string(), v.nonEmpty("must not be empty"));

// Checked before it is joined to the config's folder, which would make a file's name of anything.
const file = v.pipe(
  text,
  v.check((path) => !/^(?:\w{2,}:\/\/|:memory:$)/.test(path), 'expected a file, such as "replywire.db"'),
);

export const storeSchemas = {
  sqlite: fields({ use: v.literal("sqlite"), path: file }),
  postgres: fields({ use: v.literal("postgres"), url: text }),
};

export const serverSchema = v.optional(fields({ tokens: v.optional(tokensSchema) }));

/** All that can be checked before a plugin is loaded. Each channel, the store and the server have schemas of their own. */
export const configFields = {
  $schema: v.optional(v.string()),
  channels: v.optional(v.custom(isRecord, "expected channels by name, as in support: { use: telegram }")),
  store: v.optional(v.unknown()),
  server: v.optional(v.unknown()),
  ...engineOptionFields,
};
