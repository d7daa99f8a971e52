import { expect, test } from "vitest";
import { mockChannel } from "./mock-channel.js";
import { samples } from "./samples.js";
import { testEngine } from "./test-engine.js";

test.each([
  ["answers 404 by default", { maxBytes: 10_000 }, [], /404/],
  ["is served by the test's own fetch", { fetch: async () => new Response(samples.png()) }, ["a.png"], /^$/],
])("a URL %s", async (_, media, names, notices) => {
  const chat = mockChannel();

  const receipt = await testEngine({ chat }, { media }).send(
    { channel: "chat", to: "42" },
    { mediaUrl: "https://example.com/a.png" },
  );

  expect(chat.messages().flatMap(({ files }) => files.map(({ name }) => name))).toEqual(names);
  expect(receipt.notices.map(({ message }) => message).join("")).toMatch(notices);
});
