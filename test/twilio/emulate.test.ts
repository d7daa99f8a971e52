import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { samples, testEngine } from "replywire/testing";
import { twilio, twilioReports } from "replywire/twilio";
import { expect, onTestFinished, test } from "vitest";
import { startEmulator } from "../support/emulate.js";

const account = { accountSid: `AC${"0".repeat(32)}`, token: "twilio_test_auth_token", from: "+15551234567" };
const headers = { authorization: `Basic ${btoa(`${account.accountSid}:${account.token}`)}` };

test("an independent emulator takes texts and files, and its callbacks are read", async () => {
  const heard = [];
  const bot = createServer(async (request, response) => {
    const signature = request.headers["x-twilio-signature"] as string;
    heard.push(twilioReports({ body: await text(request), signature }, { ...account, statusCallback }));
    response.end();
  });
  await once(bot.listen(0, "127.0.0.1"), "listening");
  const statusCallback = `http://127.0.0.1:${(bot.address() as any).port}/sms?tenant=1`;
  const apiUrl = await startEmulator("twilio");
  const engine = testEngine(
    {
      sms: twilio({ ...account, apiUrl, statusCallback }),
      stranger: twilio({ ...account, apiUrl, from: "+15550000000" }),
      locked: twilio({ ...account, apiUrl, token: "wrong" }),
    },
    { media: { fetch: async () => new Response(samples.png()) } },
  );
  onTestFinished(() => engine.close().then(() => void bot.close()));
  const to = "+15555550100";

  const { parts } = await engine.send({ channel: "sms", to }, "Build is **green** & 1+1 = 2 🙂");
  await engine.send({ channel: "sms", to }, { text: "Chart", mediaUrl: "https://example.com/a.png" });
  const messageId = parts[0]!.messageIds[0]!;
  const body = new URLSearchParams({ MessageSid: messageId, Status: "delivered" });
  await fetch(`${apiUrl}/_twilio/simulate/message-status`, { method: "POST", headers, body });
  const listed = await fetch(`${apiUrl}/2010-04-01/Accounts/${account.accountSid}/Messages.json`, {
    headers,
  });

  expect(
    ((await listed.json()) as any).messages.toSorted((a, b) => a.body.localeCompare(b.body)),
  ).toMatchObject([
    { to, from: account.from, body: "Build is green & 1+1 = 2 🙂" },
    { to, body: "Chart", num_media: "1" },
  ]);
  expect(heard).toEqual([[], [], [{ to, messageId, status: "delivered" }]]);
  expect(await engine.adapter("sms").check!(new AbortController().signal)).toContain(account.from);
  for (const channel of ["stranger", "locked"] as const)
    expect((await engine.send({ channel, to }, "Hello")).status).toBe("failed");
});
