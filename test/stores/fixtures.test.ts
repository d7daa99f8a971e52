import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { sqlite } from "replywire/sqlite";
import { mockChannel, testEngine } from "replywire/testing";
import { web } from "replywire/web";
import { expect, test } from "vitest";
import { closing, scratchFolder } from "./site.js";

const folder = new URL("../fixtures/", import.meta.url);
const fixtures = readdirSync(folder).filter((name) => /^store-v\d+\.db$/.test(name));

test.each(fixtures)("%s opens, and delivers what it holds", async (name) => {
  const path = join(scratchFolder(), name);
  copyFileSync(new URL(name, folder), path);
  const chat = mockChannel();
  const engine = closing(testEngine({ chat, web: web() }, { store: sqlite(path) }));

  const [failed] = await engine.outbox.list({ status: ["failed"] });
  await engine.outbox.retry(failed!.id);
  await engine.enqueue({ channel: "chat", to: "sent" }, "A repeat.", { key: "first" });
  await engine.drain();

  expect(chat.texts("sent")).toEqual([]);
  expect(chat.texts("failed")).toEqual(["Refused once."]);
  expect(chat.messages("waiting")).toMatchObject([
    { text: "Second half. ".repeat(12).trim() },
    { text: "With a file.", files: [{ name: "table.csv", size: 12 }] },
    {
      text: expect.stringMatching(
        /Plan.*Bold.*gone.*code.*example\.com.*x\^2.*one.*two.*a.*b.*1.*2.*run\(\);.*y/s,
      ),
    },
  ]);
  expect(await engine.adapter("web").history("room")).toMatchObject([
    { role: "user", content: [{ text: "Any news?" }] },
    {
      role: "assistant",
      content: [{ text: "Here is **the table**." }, { type: "media", name: "table.csv" }],
    },
  ]);
  expect((await engine.outbox.list()).map(({ status }) => status)).toEqual(Array(6).fill("sent"));
});
