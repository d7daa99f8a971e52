import { readdirSync } from "node:fs";
import { fakeEmail, fakeTelegram } from "replywire/testing";
import { afterAll, beforeEach, expect, test } from "vitest";
import { builtCommand } from "./command.js";
import { folderWith } from "./folder.js";

const { run } = builtCommand();
const [telegram, mail] = [await fakeTelegram(), await fakeEmail()];
afterAll(() => Promise.all([telegram.close(), mail.close()]));
beforeEach(() => [telegram, mail].forEach((fake) => fake.reset()));

const config = `channels:
  chat: { use: telegram, token: "\${TOKEN}", apiRoot: "${telegram.url}", rateLimit: false }
  other: { use: slack, token: "\${UNSET}" }
store: { use: sqlite, path: replies.db }`;

function doctor(args: string[], token = telegram.token) {
  const cwd = folderWith({ "replywire.config.yaml": config });
  return run(["doctor", "--send-to", "42", ...args], { cwd, env: { TOKEN: token } }).then((result) => ({
    ...result,
    cwd,
  }));
}

test("the tour shows each feature of the channel, and stores nothing", async () => {
  const { code, stdout, cwd } = await doctor(["--channel", "chat"]);

  expect([code, [...stdout.matchAll(/^ok +(.*): sent: /gm)].map(([, feature]) => feature).join()]).toEqual([
    0,
    "text,reply,stream,image,file,buttons,poll,reaction,edit,text to delete,delete",
  ]);
  const [first] = telegram.messages();
  expect(telegram.messages("42")).toMatchObject([
    { text: expect.stringContaining("1 < 2 & snake_case"), reactions: ["👍"] },
    { replyTo: first!.id },
    { text: "This text was streamed, and then edited." },
    { files: [{ kind: "image" }] },
    { files: [{ name: "note.txt" }] },
    { buttons: [[{ label: "Yes" }, { label: "No" }]] },
    { poll: { options: ["Yes", "No"] } },
  ]);
  expect([telegram.refused, readdirSync(cwd)]).toEqual([[], ["replywire.config.yaml"]]);
});

test("it leaves out what a channel lacks", async () => {
  const env = {
    REPLYWIRE_EMAIL_FROM: "bot@example.com",
    REPLYWIRE_SMTP_URL: mail.url.replace("//", `//bot:${mail.token}@`),
  };
  const { code, stdout } = await run(["doctor", "--send-to", "ada@example.com", "--json"], { env });
  const { ok, tour } = JSON.parse(stdout);

  expect([code, ok, tour.map(({ feature }) => feature).join()]).toEqual([
    0,
    true,
    "text,reply,stream,image,file",
  ]);
  expect(mail.messages().map(({ id }) => id)).toEqual(
    tour.map(({ receipt }) => receipt.parts[0].messageIds[0]),
  );
});

test("it stops at a recipient who cannot be reached", async () => {
  telegram.fail({ kind: "rejected" });
  const { code, stdout } = await doctor(["--channel", "chat"]);

  expect([code, telegram.messages()]).toEqual([1, []]);
  expect(stdout).toMatch(/^FAIL {2}text: failed: .*\n! .*\n$/m);
});

test.each([
  ["the credentials fail", ["--channel", "chat"], "7654321:AAH-not-the-token", 1],
  ["the channel is not named", [], undefined, 2],
])("nothing is sent if %s", async (_, args, token, code) => {
  expect((await doctor(args, token)).code).toBe(code);
  expect(telegram.calls.filter(({ isWrite }) => isWrite)).toEqual([]);
});
