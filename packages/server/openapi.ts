import { STATUS_CODES } from "node:http";
import { type JsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import * as v from "valibot";
import { ANSWERS } from "./answers.js";
import { KEY_HEADER, NDJSON, type Operation } from "./operation.js";
import { OPERATIONS } from "./operations.js";
import * as requests from "./requests.js";

const NAMED = Object.entries({ ...requests, ...ANSWERS }).filter(([, value]) => "~standard" in value);
const SCHEMAS = Object.fromEntries(NAMED) as Record<string, v.GenericSchema>;
const PATH_PARAMETER = /:(\w+)/g;
const TEXT = { "text/plain": { schema: { type: "string" } } };

let document: Record<string, unknown> | undefined;

/** The API as an OpenAPI 3.1 document, made from the schemas that check its requests. It tells nothing of a deployment. */
export function openApiDocument(): Record<string, unknown> {
  return structuredClone((document ??= build()));
}

function build(): Record<string, unknown> {
  const queries = OPERATIONS.map(({ id, query = {} }) => [`?${id}`, v.object(query)] as const);
  const converted: Record<string, JsonSchema> = toJsonSchemaDefs(
    { ...SCHEMAS, ...Object.fromEntries(queries) },
    {
      target: "draft-2020-12",
      typeMode: "input",
      // A rule such as "either a value or a URL" is code, and has no form here.
      ignoreActions: ["check"],
      // A pattern that needs JavaScript's flags would mean something else in a generated client.
      overrideAction: ({ valibotAction, jsonSchema, errors }) =>
        errors && valibotAction.type === "regex" ? { ...jsonSchema, pattern: undefined } : undefined,
      overrideRef: ({ referenceId }) => refTo(referenceId).$ref,
      overrideSchema({ valibotSchema: { type }, jsonSchema }) {
        // This is how `fields` refuses unknown ones, said in the way that client generators understand.
        if (type === "object_with_rest") return { ...jsonSchema, additionalProperties: false };
        // Extras and metadata, which are any object but a list.
        return type === "custom" ? { type: "object", additionalProperties: true } : undefined;
      },
    },
  );
  const schemas = Object.fromEntries(NAMED.map(([name]) => [name, converted[name]]));
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of OPERATIONS) {
    const methods = (paths[operation.path.replaceAll(PATH_PARAMETER, "{$1}")] ??= {});
    methods[operation.method.toLowerCase()] = describe(operation, converted[`?${operation.id}`]!);
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "replywire",
      version: "1",
      description: "Delivers an AI assistant's replies to chat channels.",
    },
    security: [{ bearer: [] }],
    paths,
    components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } }, schemas },
  };
}

function describe(
  { id, path, summary, scopes, isKeyed, body, answers, lines }: Operation,
  query: JsonSchema,
): object {
  const parameters = [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    ...(isKeyed
      ? [{ name: KEY_HEADER, in: "header", schema: { type: "string", minLength: 1, maxLength: 255 } }]
      : []),
    ...describeQuery(query),
  ];
  const responses = Object.entries(answers).map(([status, name]) => [
    status,
    {
      description: STATUS_CODES[status],
      content: {
        ...(name === "text" ? TEXT : json(name)),
        ...(lines && { [NDJSON]: { schema: refTo(lines) } }),
      },
    },
  ]);
  return {
    operationId: id,
    summary,
    security: scopes.map((scope) => ({ bearer: [scope] })),
    parameters,
    ...(body && { requestBody: describeBody(body) }),
    responses: {
      ...Object.fromEntries(responses),
      default: { description: "An error, with its code and cure.", content: json("Failure") },
    },
  };
}

/** An object, or a list of them, is written as JSON. */
function describeQuery({ properties = {}, required = [] }: JsonSchema): object[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    ...(/"type":"object"|"\$ref"/.test(JSON.stringify(schema))
      ? { content: { "application/json": { schema } } }
      : { schema }),
  }));
}

function describeBody(body: v.GenericSchema | "turn"): object {
  if (body !== "turn")
    return { required: true, content: json(Object.keys(SCHEMAS).find((name) => SCHEMAS[name] === body)!) };
  const sdkEvent = { type: "object", description: "An event of a model's or an agent's SDK, as it comes." };
  const events = { schema: { anyOf: [refTo("TurnEvent"), sdkEvent] } };
  return {
    description: "The model's text as it comes, or events: one on each line, or server-sent.",
    required: true,
    content: { ...TEXT, [NDJSON]: events, "text/event-stream": events },
  };
}

function json(name: string): object {
  return { "application/json": { schema: refTo(name) } };
}

function refTo(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}
