import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { openApiDocument } from "replywire/server";
import { samples } from "replywire/testing";
import { expect, test } from "vitest";
import { OPERATIONS } from "../../packages/server/operations.js";
import { apiFor, target } from "./client.js";

const document: any = openApiDocument();
const ajv = new Ajv2020({ strict: false }).addSchema(document, "api");
const fits = (content: any, value: unknown) =>
  ajv.validate(`api${content["application/json"].schema.$ref}`, value);
const documented = Object.entries<any>(document.paths).flatMap(([path, methods]) =>
  Object.entries<any>(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    ...operation,
  })),
);

const reply = {
  text: "Hi",
  attachments: [{ data: samples.png().toString("base64"), name: "a.png" }],
  buttons: [[{ label: "Yes", value: "y" }]],
};
const QUERIES: Record<string, string> = {
  stream: "?channel=chat&to=42",
  broadcastStream: `?targets=${JSON.stringify([target])}`,
  find: "?channel=chat&to=42&messageId=1",
};
const EXAMPLES: Record<string, (id: string) => object> = {
  markChosen: (messageId) => ({ channel: "site", conversation: "a", messageId, value: "y" }),
  send: () => ({ target, reply, source: "tool" }),
  enqueue: () => ({ target, reply: "Hi", at: "2999-01-01T00:00:00Z", expireAfterMs: 1000 }),
  plan: () => ({ target, reply }),
  edit: (receipt) => ({ receipt, reply: "Bye" }),
  delete: (receipt) => ({ receipt }),
  react: () => ({ target, messageId: 1, emoji: "👍" }),
  createToken: () => ({ channel: "site", conversation: "a" }),
  broadcast: () => ({ targets: [target], reply, priority: "high" }),
  report: () => ({ ...target, messageId: 1, status: "read" }),
  retryAll: () => ({ status: ["failed"], channel: "chat" }),
  forget: () => target,
  addUserMessage: () => ({ channel: "site", conversation: "a", text: "Hi" }),
};

test("the served document is valid OpenAPI, and has every route", async () => {
  const { body } = await apiFor().call("/openapi.json");
  expect(await new Validator().validate(body)).toEqual({ valid: true });
  expect(documented.map(({ operationId }) => operationId)).toEqual(OPERATIONS.map(({ id }) => id));
});

// Only a platform can make a callback, and they have tests of their own.
test.each(documented.filter(({ path }) => !path.endsWith("/callback")))(
  "$method $path behaves as the document says",
  async (operation) => {
    const { operationId, method, requestBody, responses, security } = operation;
    const isFailed = operationId === "retry" || operationId === "cancel";
    const { call, engine } = apiFor({ chat: { failures: isFailed ? [{ kind: "rejected" }] : [] } });
    const { id } = await engine.send(target, "Hi");
    const asked = await engine.send({ channel: "site", to: "a" }, { text: "Go?", buttons: reply.buttons });
    const isStream = requestBody?.content["text/plain"] !== undefined;
    const path = operation.path.replace("{id}", id) + (QUERIES[operationId] ?? "");
    const example = EXAMPLES[operationId]?.(
      operationId === "markChosen" ? asked.parts[0]!.messageIds[0]! : id,
    );
    const request = (body: unknown, headers = {}) =>
      call(path, {
        method,
        body: JSON.stringify(body),
        headers: { "content-type": "text/plain", ...headers },
      });

    const answer = await request(isStream ? "Hi" : example);
    const { content } = responses[answer.status];
    expect(answer.headers.get("content-type")).toContain(Object.keys(content)[0]);
    if (answer.body) expect(fits(content, answer.body), ajv.errorsText()).toBe(true);

    const stranger = await request(example, { authorization: "" });
    expect(stranger.status).toBe(security.length > 0 ? 401 : 200);
    if (security.length > 0) expect(fits(responses.default.content, stranger.body)).toBe(true);

    if (!requestBody || isStream) return;
    expect(fits(requestBody.content, example), ajv.errorsText()).toBe(true);
    for (const wrong of [7, { ...example, surplus: 1 }])
      expect([fits(requestBody.content, wrong), (await request(wrong)).status]).toEqual([false, 400]);
  },
);
