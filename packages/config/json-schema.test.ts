import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { format } from "oxfmt";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { configJsonSchema } from "./json-schema.js";

const schema = await configJsonSchema();
const isValid = new Ajv({ validateFormats: false }).compile(schema as object);

test("the shipped schema is the generated one (refresh it with vitest -u)", async () => {
  const { code } = await format("schema.json", JSON.stringify(schema), { printWidth: 110 });
  await expect(code).toMatchFileSnapshot("schema.json");
});

test.each([
  readFileSync(new URL("../../examples/replywire.config.yaml", import.meta.url), "utf8"),
  "channels: { a: { use: telegram, token: '${TOKEN}', timeoutMs: '${MS}', streaming: blocks } }",
  "channels: { a: { use: ./acme.js, anything: 1 } }",
  "store: { use: postgres, url: '${DATABASE_URL}' }",
])("an editor accepts config %#", (yaml) => {
  expect(isValid(parse(yaml)) || isValid.errors).toBe(true);
});

test.each([
  "chanels: {}",
  "channels: { a: { token: x } }",
  "channels: { a: { use: slack } }",
  "channels: { a: { use: web, canvas: x } }",
  "channels: { a: { use: web, authorize: true } }",
  "channels: { a: { use: ./acme.js, streaming: live } }",
  "media: { maxBytes: big }",
  "store: { use: sqlite }",
])("an editor flags %s", (yaml) => {
  expect(isValid(parse(yaml))).toBe(false);
});
