import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { channelOptionFields, fields } from "replywire/schemas";
import * as v from "valibot";
import { BUILT_IN_CHANNELS, CATALOGUE } from "./catalogue.js";
import { configFields, serverSchema, storeSchemas } from "./schema.js";

const VARIABLE: JsonSchema = { $ref: "#/definitions/variable" };

/** The content of `schema.json`, from the schemas that check a config when it is loaded. */
export async function configJsonSchema(): Promise<JsonSchema> {
  const root = convert(fields({ ...configFields, server: serverSchema }));
  const common = convert(v.object(channelOptionFields));
  const byPlugin = await Promise.all(
    [...CATALOGUE].map(async ([name, { load }]) => {
      const own = convert((await load()).schema as v.GenericSchema);
      const properties = { use: true, ...own.properties, ...mapValues(common.properties, () => true) };
      return whenUsing(name, { ...own, properties });
    }),
  );
  const channel: JsonSchema = {
    type: "object",
    required: ["use"],
    properties: {
      use: {
        description: "A built-in plugin, a package, or a path that starts with ./",
        type: "string",
        examples: [...BUILT_IN_CHANNELS],
      },
      ...common.properties,
    },
    allOf: byPlugin,
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "replywire deployment",
    ...root,
    properties: {
      ...root.properties,
      channels: { type: "object", additionalProperties: channel },
      store: { anyOf: Object.values(storeSchemas).map(convert) },
    },
    definitions: { variable: { type: "string", pattern: String.raw`\$\{[A-Za-z_]` } },
  };
}

function whenUsing(name: string, rules: JsonSchema): JsonSchema {
  // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's own keyword
  return { if: { type: "object", required: ["use"], properties: { use: { const: name } } }, then: rules };
}

function convert(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, { errorMode: "ignore" });
  return forFiles(converted);
}

/** A file may hold a variable wherever it may hold a value, and cannot hold a function or a client. */
function forFiles(schema: JsonSchema): JsonSchema {
  const { properties, items } = schema;
  if (properties) {
    const data = Object.entries(properties).filter(([, field]) => Object.keys(field).length > 0);
    return {
      ...schema,
      properties: mapValues(Object.fromEntries(data), forFiles),
      ...(schema.additionalProperties && { additionalProperties: false }),
    };
  }
  if (items) return { ...schema, items: forFiles(items as JsonSchema) };
  const isAnyText = schema.type === "string" && !schema.pattern && !schema.enum && !schema.format;
  return isAnyText ? schema : { anyOf: [...(schema.anyOf ?? [schema]), VARIABLE] };
}

function mapValues(
  properties: JsonSchema["properties"],
  change: (field: JsonSchema) => JsonSchema | boolean,
): JsonSchema["properties"] {
  return Object.fromEntries(
    Object.entries(properties ?? {}).map(([key, field]) => [key, change(field as JsonSchema)]),
  );
}
