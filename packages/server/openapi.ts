import { STATUS_CODES } from "node:http";
import { toJsonSchemaDefs } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { ANSWERS } from "./answers.js";
import { KEY_HEADER, type Operation, OPERATIONS } from "./operations.js";
import * as requests from "./requests.js";

const SCHEMAS: Record<string, v.GenericSchema> = { ...requests, ...ANSWERS };
const TEXT = { "text/plain": { schema: { type: "string" } } };

let document: Record<string, unknown> | undefined;

/** The API as an OpenAPI 3.1 document, made from the schemas that check its requests. It tells nothing of a deployment. */
export function openApiDocument(): Record<string, unknown> {
  return structuredClone((document ??= build()));
}

function build(): Record<string, unknown> {
  const { StreamQuery: query, ...schemas } = toJsonSchemaDefs(SCHEMAS, {
    target: "draft-2020-12",
    typeMode: "input",
    // A rule such as "either a value or a URL" is code, and has no form here.
    ignoreActions: ["check"],
    // A pattern that needs JavaScript's flags would mean something else in a generated client.
    overrideAction: ({ valibotAction, jsonSchema, errors }) =>
      errors && valibotAction.type === "regex" ? { ...jsonSchema, pattern: undefined } : undefined,
    overrideRef: ({ referenceId }) => refTo(referenceId).$ref,
    // This is how `fields` refuses unknown ones, said in the way that client generators understand.
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === "object_with_rest" ? { ...jsonSchema, additionalProperties: false } : undefined,
  });
  const queryParameters = Object.entries(query!.properties!).map(([name, schema]) => ({
    name,
    in: "query",
    required: query!.required!.includes(name),
    schema: name === "source" ? schema : { type: "string" },
  }));
  const paths = OPERATIONS.map((operation) => [
    operation.path.replace(":id", "{id}"),
    { [operation.method.toLowerCase()]: describe(operation, queryParameters) },
  ]);
  return {
    openapi: "3.1.0",
    info: {
      title: "replywire",
      version: "1",
      description: "Delivers an AI assistant's replies to chat channels.",
    },
    security: [{ bearer: [] }],
    paths: Object.fromEntries(paths),
    components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } }, schemas },
  };
}

function describe({ id, path, summary, isOpen, isKeyed, body, answers }: Operation, query: object[]): object {
  const parameters = [
    ...(path.includes(":id") ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }] : []),
    ...(isKeyed
      ? [{ name: KEY_HEADER, in: "header", schema: { type: "string", minLength: 1, maxLength: 255 } }]
      : []),
    ...(body === "turn" ? query : []),
  ];
  const responses = Object.entries(answers).map(([status, name]) => [
    status,
    { description: STATUS_CODES[status], content: name === "text" ? TEXT : json(name) },
  ]);
  return {
    operationId: id,
    summary,
    ...(isOpen && { security: [] }),
    parameters,
    ...(body && { requestBody: describeBody(body) }),
    responses: {
      ...Object.fromEntries(responses),
      default: { description: "An error, with its code and cure.", content: json("Failure") },
    },
  };
}

function describeBody(body: v.GenericSchema | "turn"): object {
  if (body !== "turn")
    return { required: true, content: json(Object.keys(SCHEMAS).find((name) => SCHEMAS[name] === body)!) };
  return {
    description: "The model's text as it comes, or one event on each line.",
    required: true,
    content: { ...TEXT, "application/x-ndjson": { schema: refTo("TurnEvent") } },
  };
}

function json(name: string): object {
  return { "application/json": { schema: refTo(name) } };
}

function refTo(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}
