import { googleChat } from "replywire/google-chat";
import { fakeGoogleChat, testEngine } from "replywire/testing";
import { expect, onTestFinished, test } from "vitest";
import { onFake } from "../support/on-fake.js";

const chat = { channel: "chat", to: "spaces/A" };
const key = { client_email: "bot@example.com", private_key: "the-private-key" };

async function noticesOf(options) {
  const engine = testEngine({ chat: googleChat(options) });
  onTestFinished(() => engine.close());
  return (await engine.send(chat, "Hi")).notices.map(({ message }) => message).join();
}

test("the key file may be given as text", async () => {
  const { fake, texts } = await onFake(fakeGoogleChat);
  await noticesOf({ credentials: JSON.stringify(fake.credentials), apiUrl: fake.url });
  expect(texts()).toEqual(["Hi"]);
});

test.each([
  undefined,
  "./the-private-key.json",
  '{"private_key": the-private-key}',
  { private_key: "the-private-key" },
  JSON.stringify({ ...key, client_email: ["the-private-key"] }),
])("%j is refused as credentials, and is not repeated", (credentials: any) => {
  expect(() => googleChat({ credentials })).toThrow(/^(?!.*the-private).*credentials(?!.*the-private)/s);
});

test.each([
  ["https://oauth2.googleapis.com/token", undefined, true],
  ["https://proxy.example/token", "https://proxy.example/chat", true],
  ["https://other.example/token", undefined, false],
  ["https://other.example/token", "https://proxy.example", false],
  ["http://oauth2.googleapis.com/token", undefined, false],
  ["https://oauth2.googleapis.com.example/token", undefined, false],
  ["https://oauth2.googleapis.com@other.example/token", undefined, false],
])("the token_uri %s, with the apiUrl %s, is accepted: %s", (token_uri, apiUrl, isAccepted) => {
  const configure = expect(() => googleChat({ credentials: { ...key, token_uri }, apiUrl }));
  (isAccepted ? configure.not : configure).toThrow("credentials");
});

test("a damaged key is named as the cause", async () => {
  const fetch = () => Promise.reject(new Error("Nothing is to be sent."));
  expect(await noticesOf({ credentials: key, fetch })).toContain(
    "private_key in credentials is not a whole RSA key",
  );
});

test("the signed assertion stays out of the receipt when an error repeats it", async () => {
  const { fake } = await onFake(fakeGoogleChat);
  const fetch = async (_: string, { body }) => {
    const error_description = `Bad ${new URLSearchParams(body).get("assertion")}`;
    return Response.json({ error: "invalid_grant", error_description }, { status: 400 });
  };
  const said = await noticesOf({ credentials: fake.credentials, apiUrl: fake.url, fetch });
  expect(said).toContain("invalid_grant");
  expect(said).not.toContain("eyJ");
});
