import { slack } from "replywire/slack";
import { samples, testEngine } from "replywire/testing";
import { expect, onTestFinished, test } from "vitest";
import { startEmulator } from "../support/emulate.js";

test("an independent emulator understands posts, threads, uploads, edits, reactions and deletes", async () => {
  const baseUrl = await startEmulator("slack");
  const [token, apiUrl, channel] = ["test_token_admin", `${baseUrl}/api/`, "C000000001"];
  const engine = testEngine({ slack: slack({ token, apiUrl }) });
  onTestFinished(() => engine.close());
  const target = { channel: "slack", to: channel };

  const first = await engine.send(target, "Build is **red**");
  const ts = first.parts[0]!.messageIds[0]!;
  const attachments = [{ data: samples.png(), name: "chart.png" }];
  const receipts = [
    await engine.edit(first, "Build is **green**"),
    await engine.react(target, ts, "✅"),
    await engine.send({ ...target, thread: ts }, { text: "The chart", attachments }),
    await engine.delete(await engine.send({ ...target, thread: ts }, "Oops")),
  ];
  expect(receipts).toMatchObject(receipts.map(() => ({ status: "sent", notices: [] })));
  const replies = await fetch(`${apiUrl}conversations.replies`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: new URLSearchParams({ channel, ts }),
  });
  expect(((await replies.json()) as any).messages).toMatchObject([
    { text: "Build is green", blocks: [{ type: "rich_text" }], reactions: [{ name: "white_check_mark" }] },
    { text: "The chart" },
    { files: [{ name: "chart.png", size: samples.png().length }] },
  ]);
  expect((await engine.send({ ...target, to: "C404" }, "Hello")).notices[0]!.message).toContain(
    "channel_not_found",
  );
});
