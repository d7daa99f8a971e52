// A real mail server, and its own reading of MIME, as the judge.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { email } from "replywire/email";
import { samples, testEngine } from "replywire/testing";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { freePort } from "../support/free-port.js";
import { ada } from "./setup.js";

const FLAGS =
  "--disable-version-check --smtp-disable-rdns --enable-chaos --smtp-auth-accept-any --smtp-auth-allow-insecure";
const hasMailpit = spawnSync("mailpit", ["--help"]).status === 0;
let mailpit: ChildProcess | undefined;
let api: string;
let engine: ReturnType<typeof testEngine>;

const call = (path: string, init?: RequestInit) => fetch(`http://${api}/api/v1/${path}`, init);
const read = async (path: string): Promise<any> => (await call(path)).json();
const stage = (triggers: object) => call("chaos", { method: "PUT", body: JSON.stringify(triggers) });
const sha256 = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

beforeAll(async () => {
  if (!hasMailpit) return;
  api = `127.0.0.1:${await freePort()}`;
  const smtp = `127.0.0.1:${await freePort()}`;
  mailpit = spawn("mailpit", ["--listen", api, "--smtp", smtp, ...FLAGS.split(" ")], { stdio: "ignore" });
  engine = testEngine({
    mail: email({ from: "Zoë <bot@example.com>", transport: `smtp://bot:password@${smtp}` }),
  });
  await vi.waitFor(() => Promise.all([read("messages"), engine.check("mail")]), { timeout: 30_000 });
});

beforeEach(async ({ skip }) => {
  skip(!hasMailpit, "Mailpit is not on the PATH.");
  await call("messages", { method: "DELETE" });
  await stage({});
});

afterAll(async () => {
  await engine?.close();
  if (mailpit?.kill()) await once(mailpit, "exit");
});

test("a whole turn is one mail, with both forms, its files and its thread", async () => {
  const turn = engine.turn(
    { ...ada, thread: "<a@x.org>", currentMessageId: "<b@x.org>" },
    { subject: "Grüße 報告" },
  );
  await turn.block({ text: "A **chart**:", attachments: [{ name: "chart.png", data: samples.png() }] });
  await turn.block({ attachments: [{ name: "Résumé; 1.pdf", data: samples.pdf(100_000) }] });
  turn.write("| a | b |\n| - | - |\n| 1<2 | 🙂 |\n\n```\n.\n```");
  const { status, parts } = await turn.end();

  expect([status, (await read("messages")).total]).toEqual(["sent", 1]);
  const mail = await read("message/latest");
  expect(mail).toMatchObject({
    MessageID: parts[0]!.messageIds[0]!.slice(1, -1),
    From: { Name: "Zoë", Address: "bot@example.com" },
    To: [{ Address: ada.to }],
    Subject: "Re: Grüße 報告",
    Text: expect.stringMatching(/^A chart:.*1<2.*🙂.*\n\.\s*$/s),
    HTML: expect.stringMatching(/<strong>chart<\/strong>.*<table.*1&lt;2/s),
    Inline: [{ FileName: "chart.png", Checksums: { SHA256: sha256(samples.png()) } }],
    Attachments: [{ FileName: "Résumé; 1.pdf", Checksums: { SHA256: sha256(samples.pdf(100_000)) } }],
  });
  expect(mail.HTML).toContain(`src="cid:${mail.Inline[0].ContentID}"`);
  expect(await read("message/latest/headers")).toMatchObject({
    "Auto-Submitted": ["auto-replied"],
    "In-Reply-To": ["<b@x.org>"],
    References: ["<a@x.org> <b@x.org>"],
  });
});

test.each([
  ["Recipient", 451, "transient", undefined],
  ["Sender", 421, "transient", undefined],
  ["Recipient", 550, "rejected", "conversation"],
  ["Sender", 553, "rejected", "account"],
  ["Authentication", 535, "rejected", "account"],
])("at the step %s, a %i is %s", async (step, code, kind, scope) => {
  await stage({ [step]: { ErrorCode: code, Probability: 100 } });
  const { parts } = await engine.plan(ada, "Hello");
  const context = { to: ada.to, thread: undefined, key: step, signal: new AbortController().signal };

  await expect(engine.adapter("mail").send(parts[0]!, context)).rejects.toMatchObject({
    kind,
    code,
    ...(scope && { scope }),
  });
  expect((await read("messages")).total).toBe(0);
});
