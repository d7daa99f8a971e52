import { createHmac } from "node:crypto";
import fc from "fast-check";
import { fakeWhatsApp } from "replywire/testing";
import { type WhatsAppAdapter, whatsappChallenge, whatsappReports } from "replywire/whatsapp";
import { expect, test } from "vitest";
import { onFake } from "../support/on-fake.js";

const appSecret = "app-secret";
/** The signature is OpenSSL's. */
const empty = {
  body: '{"entry":[]}',
  signature: "sha256=fe6aaed5aff30b5679e782271914a2287bdd7de6bedb495c95c24ad91e5e3fdb",
};
const signed = (body: string) => ({
  body,
  signature: `sha256=${createHmac("sha256", appSecret).update(body).digest("hex")}`,
});
const callback = (...values: unknown[]) =>
  signed(JSON.stringify({ entry: [{ changes: values.map((value) => ({ value })) }] }));

test.each([
  [{}, []],
  [{ signature: null }, undefined],
  [{ signature: "sha256=" }, undefined],
  [{ body: '{"entry": []}' }, undefined],
])("a signed callback changed by %j gives %j", (change, reports) => {
  expect(whatsappReports({ ...empty, ...change }, { appSecret })).toEqual(reports);
});

test("an empty secret is a fault, and not a key that anyone could sign with", () => {
  expect(() => whatsappReports(empty, { appSecret: "" })).toThrow("appSecret");
});

test("only this number's outcomes are reported, each under the name that it was sent to", () => {
  const statuses = [
    { id: "a", status: "sent", recipient_id: "1" },
    {
      id: "b",
      status: "delivered",
      recipient_id: "5215555550100",
      biz_opaque_callback_data: "replywire:525555550100",
    },
    null,
    { id: "c", status: "played", recipient_user_id: "US.1", biz_opaque_callback_data: "another program's" },
    {
      id: "d",
      status: "failed",
      recipient_id: "1",
      errors: [{ code: 7, title: "No.", error_data: { details: "Never." } }],
    },
  ];
  const request = callback(
    { metadata: { phone_number_id: "10" }, messages: [{ text: { body: "Hi" } }] },
    { metadata: { phone_number_id: "11" }, statuses },
    { metadata: { phone_number_id: "10" }, statuses },
  );
  expect(whatsappReports(request, { appSecret, phoneNumberId: "10" })).toEqual([
    { to: "525555550100", messageId: "b", status: "delivered" },
    { to: "US.1", messageId: "c", status: "read" },
    { to: "1", messageId: "d", status: "failed", reason: "No: Never (7)." },
  ]);
});

test("a signed body of any other shape reports nothing", () => {
  const requests = fc.oneof(
    fc.string().map(signed),
    fc.json().map(signed),
    fc.jsonValue().map((statuses) => callback({ statuses }, statuses)),
  );
  fc.assert(
    fc.property(requests, (request) => void expect(whatsappReports(request, { appSecret })).toEqual([])),
    { seed: 1 },
  );
});

test.each([
  ["hub.mode=subscribe&hub.verify_token=word&hub.challenge=42", "word", "42"],
  ["hub.mode=subscribe&hub.verify_token=other&hub.challenge=42", "word", undefined],
  ["hub.verify_token=word&hub.challenge=42", "word", undefined],
  ["hub.mode=subscribe&hub.challenge=42", undefined, undefined],
  ["hub.mode=subscribe&hub.verify_token=&hub.challenge=42", "", undefined],
])("the handshake %s with the token %j is answered %j", (query, verifyToken, answer) => {
  expect(whatsappChallenge(new URLSearchParams(query), { verifyToken })).toBe(answer);
});

test.each([
  ["read", undefined, { status: "sent", parts: [{ delivery: "read" }] }],
  [
    "failed",
    131047,
    {
      status: "failed",
      notices: [{ code: "undelivered", message: expect.stringContaining("extras.template") }],
    },
  ],
])("%s reaches the receipt", async (status, code, expected) => {
  const { fake, engine } = await onFake(fakeWhatsApp);
  const { parts } = await engine.send({ channel: "chat", to: "+1 555 555 0100" }, "Hello");
  const { headers, body } = fake.callback(parts[0]!.messageIds[0]!, status, code);
  const request = {
    method: "POST",
    query: new URLSearchParams(),
    headers: new Headers(headers),
    body: Buffer.from(body),
  };
  const adapter: WhatsAppAdapter = engine.adapter("chat");
  const [report] = adapter.readCallback!(request)!.reports;

  expect(await engine.report({ ...report!, channel: "chat" })).toMatchObject(expected);
});
