import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "replywire";
import { sqlite } from "replywire/sqlite";
import { fakeClock, fakeWebhook, mockChannel, samples, testEngine } from "replywire/testing";
import { webhook, type WebhookOptions } from "replywire/webhook";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { corpus } from "../support/corpus.js";
import { missingFrom } from "../support/visible.js";

const target = { channel: "hook", to: "42" };
const url = "http://127.0.0.1:1/events?team=7";
const newSecret = (bytes = 32) => `whsec_${randomBytes(bytes).toString("base64")}`;

/** An engine whose requests are kept, and answered with these statuses and then with 204. */
function recording(options: Partial<WebhookOptions> = {}, statuses: number[] = []) {
  const secret = newSecret();
  const requests: { url: string; body: string; headers: Record<string, string> }[] = [];
  const fetch = async (to: any, init: any) => {
    const request = new Request(to, init);
    requests.push({
      url: request.url,
      body: await request.text(),
      headers: Object.fromEntries(request.headers),
    });
    const status = statuses.shift() ?? 204;
    return new Response(null, { status, headers: status === 429 ? { "retry-after": "20" } : {} });
  };
  const clock = fakeClock({ startAt: Date.now() });
  const engine = testEngine({ hook: webhook({ url, secret, fetch, ...options }) }, { clock });
  const events = (key = secret): any[] =>
    requests.map(({ body, headers }) => new Webhook(key).verify(body, headers));
  return { engine, requests, events };
}

async function started() {
  const fake = await fakeWebhook();
  onTestFinished(() => fake.close());
  return fake;
}

test("the standard's own library verifies an event that holds all of a reply", async () => {
  const { engine, requests, events } = recording();
  const buttons = [[{ label: "Yes", value: "y" }]];
  const attachments = [{ name: "a.png", data: samples.png() }];
  const { parts } = await engine.send(
    { ...target, to: "http://127.0.0.1:2/other", thread: "t" },
    { text: "**Grüße** 🙂", subject: "Hi", replyTo: "7", buttons, attachments, metadata: { order: 1 } },
  );

  expect(requests).toMatchObject([{ url, headers: { "webhook-id": parts[0]!.messageIds[0] } }]);
  expect(events()).toEqual([
    {
      type: "message.sent",
      timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
      data: {
        to: "http://127.0.0.1:2/other",
        thread: "t",
        replyTo: "7",
        subject: "Hi",
        text: "Grüße 🙂",
        markdown: "**Grüße** 🙂",
        buttons,
        files: [
          { kind: "image", name: "a.png", mimeType: "image/png", data: samples.png().toString("base64") },
        ],
      },
    },
  ]);
});

test("while keys rotate, each of them verifies, and no other does", async () => {
  const secret = [newSecret(24), newSecret(64)];
  const { engine, events } = recording({ secret });
  await engine.send(target, "Hello");
  for (const key of secret) expect(events(key)).toHaveLength(1);
  expect(() => events(newSecret())).toThrow("No matching signature");
});

test("a retry has the same id and a new timestamp", async () => {
  const { engine, requests, events } = recording({}, [429]);
  await engine.send(target, "Hello");
  const [first, second] = requests.map(({ headers }) => headers);
  expect(events()).toHaveLength(2);
  expect(second!["webhook-id"]).toBe(first!["webhook-id"]);
  expect(Number(second!["webhook-timestamp"]) - Number(first!["webhook-timestamp"])).toBeGreaterThanOrEqual(
    20,
  );
});

test.each([302, 401, 410])("a %i fails the reply at once", async (status) => {
  const { engine, requests } = recording({}, [status]);
  expect((await engine.send(target, "Hello")).status).toBe("failed");
  expect(requests).toHaveLength(1);
});

test.each([
  [undefined, "uncertain", 1],
  [true, "sent", 2],
])("with idempotent: %s, a lost answer ends as %s", async (idempotent, status, calls) => {
  const fake = await started();
  const engine = testEngine({ hook: fake.channel({ idempotent }) });
  fake.fail({ kind: "uncertain" });
  expect((await engine.send(target, "Hello")).status).toBe(status);
  expect([fake.calls.length, fake.messages().length]).toEqual([calls, 1]);
  await engine.close();
});

test("the corpus arrives whole", async ({ skip }) => {
  skip(corpus.length === 0, "The corpus is not here.");
  const { engine, requests, events } = recording();
  const faults = [];
  for (const { id, text } of corpus) {
    requests.length = 0;
    const { status } = await engine.send(target, text);
    const messages = events().map(({ data }) => data);
    const missing = ["text", "markdown"].map((form) =>
      missingFrom(messages.map((data) => data[form]).join("\n"), text),
    );
    if (missing.join("") || status !== "sent") faults.push({ id, status, missing });
  }
  expect(faults).toEqual([]);
});

test.each([
  [{ secret: "hunter2-hunter2" }, /^(?!.*hunter2).*secret: expected whsec_/s],
  [{ secret: newSecret(16) }, /24 to 64 bytes/],
  [{ secret: [] }, /secret: expected whsec_/],
  [{ url: "https://me:pw@example.com/" }, /url: expected an http or https URL/],
])("wrong options are refused: %#", (options, message) => {
  expect(() => webhook({ url, secret: newSecret(), ...options })).toThrow(message);
});

test("a receipt is an event of its own, beside any text", async () => {
  const { engine, events } = recording();
  const receipt = { id: "r1", status: "sent", metadata: { order: 1 } };
  await engine.send(target, { text: "Hello", extras: { receipt } });
  expect(events()).toMatchObject([
    { type: "receipt.updated", data: receipt },
    { type: "message.sent", data: { text: "Hello" } },
  ]);
});

test("a receipt that the receiver could not take outlives the engine, and arrives once", async () => {
  const fake = await started();
  const folder = mkdtempSync(join(tmpdir(), "replywire-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const start = () =>
    createEngine({
      channels: { chat: mockChannel(), hook: fake.channel() },
      store: sqlite(join(folder, "replywire.db")),
      receipts: { channel: "hook" },
    });

  fake.fail({ kind: "transient" }, { times: Infinity });
  const first = start();
  const receipt = await first.send({ channel: "chat", to: "7" }, { text: "Hello", metadata: { order: 1 } });
  await vi.waitFor(() => expect(fake.calls).not.toEqual([]), { timeout: 30_000 });
  await first.close();
  expect(fake.receipts).toEqual([]);

  fake.reset();
  fake.fail({ kind: "uncertain" });
  const second = start();
  onTestFinished(() => second.close());
  await second.ready();
  await vi.waitFor(async () => expect(await second.outbox.countPending()).toBe(0), { timeout: 30_000 });

  expect(receipt).toMatchObject({ status: "sent", metadata: { order: 1 } });
  expect(fake.receipts).toEqual([receipt]);
  expect(fake.calls.map(({ method }) => method)).toEqual(["receipt.updated", "receipt.updated"]);
  expect(fake.messages()).toEqual([]);
});
