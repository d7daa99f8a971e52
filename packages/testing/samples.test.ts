import { expect, test } from "vitest";
import { mockChannel } from "./mock-channel.js";
import { samples } from "./samples.js";
import { testEngine } from "./test-engine.js";

test.each([
  ["png", { mimeType: "image/png", width: 64, height: 48 }],
  ["jpeg", { mimeType: "image/jpeg", width: 64, height: 48 }],
  ["gif", { mimeType: "image/gif", kind: "animation" }],
  ["svg", { mimeType: "image/svg+xml" }],
  ["heic", { mimeType: "image/heic" }],
  ["mp4", { mimeType: "video/mp4" }],
  ["m4a", { mimeType: "audio/mp4" }],
  ["mp3", { mimeType: "audio/mpeg" }],
  ["wav", { mimeType: "audio/wav" }],
  ["opus", { mimeType: "audio/ogg; codecs=opus", durationSeconds: 2 }],
  ["pdf", { mimeType: "application/pdf", size: 64 }],
] as const)("the %s sample is known by its bytes alone", async (name, described) => {
  const reply = { attachments: [{ data: samples[name](), name: "file" }], voice: true };

  const { parts } = await testEngine({ chat: mockChannel() }).plan({ channel: "chat", to: "42" }, reply);

  expect(parts[0]?.media).toMatchObject([described]);
});
