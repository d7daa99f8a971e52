import { fakeTwilio } from "replywire/testing";
import { type TwilioAdapter, twilioReports } from "replywire/twilio";
import { expect, test } from "vitest";
import { onFake } from "../support/on-fake.js";

const token = "12345";
const statusCallback = "https://bot.example/sms";
const body =
  "To=%2B15555550100&Tag=b&a=lower&Tag=a&Tag=b&MessageStatus=delivered&MessageSid=SM1&Body=Gr%C3%BC%C3%9Fe+%26+1%2B1+%F0%9F%99%82";
const signature = "ytOmXa7XkBkrDklOKmCIw1a8Orw=";

// Each signature is what getExpectedTwilioSignature of twilio 6.3.1 gave for that body and a spelling of that URL.
test.each([
  [statusCallback, signature],
  [statusCallback, "Aj+oqBhsAZNf7YIazdBUdwmsfCQ="],
  ["https://user:word@bot.example/sms#rc=3", signature],
  ["https://bot.example:8443/sms?a=1", "Io7Z2G9HOHvtHbfNSV3JaSzO59M="],
  ["https://bot.example:8443/sms?a=1", "dz9PDlTT0Vbd/zhVjcru1Xn2tX8="],
  ["https://bot.example/sms?who=o'neil", "ttmZYivT+jCc8iWwjZ9ubfDv8E4="],
  ["https://bot.example/sms?who=o'neil", "AOBABUFyF2jb0jquO/xLkihj3fI="],
  ["https://bot.example", "YYUvaX0WzCTl+G3QPVQ+sWB9PpA="],
])("what Twilio's SDK signs for %s is read", (url, signed) => {
  expect(
    twilioReports({ body: Buffer.from(body), signature: signed }, { token, statusCallback: url }),
  ).toEqual([{ to: "+15555550100", messageId: "SM1", status: "delivered" }]);
});

test.each([
  ["no signature", { signature: null }, {}],
  ["a short signature", { signature: "é" }, {}],
  ["a changed field", { body: body.replace("delivered", "failed") }, {}],
  ["an added field", { body: `${body}&ErrorCode=1` }, {}],
  ["another token", {}, { token: "54321" }],
  ["another URL", {}, { statusCallback: `${statusCallback}2` }],
])("a callback with %s is refused", (_, request, options) => {
  expect(
    twilioReports({ body, signature, ...request }, { token, statusCallback, ...options }),
  ).toBeUndefined();
});

test("an empty token is a fault, and not a key that anyone could sign with", () => {
  expect(() => twilioReports({ body, signature }, { token: "", statusCallback })).toThrow("auth token");
});

test.each([
  ["sent", undefined, { status: "sent", notices: [] }],
  ["delivered", undefined, { status: "sent", parts: [{ delivery: "delivered" }] }],
  [
    "undelivered",
    30034,
    { status: "failed", notices: [{ code: "undelivered", message: expect.stringContaining("10DLC") }] },
  ],
])("%s reaches the receipt", async (status, code, expected) => {
  const { fake, engine } = await onFake(fakeTwilio, { statusCallback });
  const target = { channel: "chat", to: "1 555 555 0100" } as const;
  const messageId = (await engine.send(target, "Hello")).parts[0]!.messageIds[0]!;
  const posted = fake.callback(messageId, status, code);
  const adapter: TwilioAdapter = engine.adapter("chat");
  const { reports } = adapter.readCallback!({
    headers: new Headers(posted.headers),
    body: Buffer.from(posted.body),
  })!;
  for (const report of reports) await engine.report({ ...report, channel: "chat" });

  expect(await engine.find({ ...target, messageId })).toMatchObject(expected);
});

test.each([{}, { statusCallback, apiKey: "SK1" }])(
  "with %j no callback can be checked, so none is read",
  async (options) => {
    const { engine } = await onFake(fakeTwilio, options);
    expect(engine.adapter("chat")).not.toHaveProperty("readCallback");
  },
);
