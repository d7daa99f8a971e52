import { once } from "node:events";
import { get } from "node:http";
import type { Browser, Page } from "playwright-core";
import type { Clock } from "replywire";
import { fakeClock } from "replywire/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startPlayground } from "../../packages/playground/index.js";
import { launchChromium, noBrowser } from "./chromium.js";

const PANES = ["telegram", "rich", "slack", "discord", "web"];
const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });

async function start(clock?: Clock) {
  const playground = await startPlayground(0, clock);
  onTestFinished(() => playground.close());
  return playground.url;
}

test.each<[Record<string, string>, number]>([
  [{}, 200],
  [{ host: "localhost:9000" }, 200],
  [{ host: "rebound.example" }, 403],
  [{ host: "localhost.example" }, 403],
  [{ origin: "https://other.example" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
])("a request with %j gets %i", async (headers, status) => {
  const url = await start();
  const [response] = await once(get(`${url}/view`, { headers, agent: false }), "response");
  expect(response.resume().statusCode).toBe(status);
});

describe.skipIf(noBrowser)("the playground's page", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  async function open({ width = 1440, isPaced = false } = {}) {
    const url = await start(isPaced ? undefined : fakeClock());
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    onTestFinished(() => page.close());
    const strays: string[] = [];
    page.on("pageerror", ({ message }) => strays.push(message));
    page.on("request", (request) => request.url().startsWith(url) || strays.push(request.url()));
    await page.goto(url);
    await idle(page);
    return { page, strays };
  }

  const idle = (page: Page) => page.waitForSelector("body[aria-busy=false]");
  const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
  const press = (page: Page, name: string) => click(page, name).then(() => idle(page));
  /** How many of these each pane's chat shows. */
  const counts = (page: Page, selector: string) =>
    soon(() => Promise.all(PANES.map((name) => page.locator(`#${name} article ${selector}`).count())));
  const everywhere = [1, 1, 1, 1, 1];
  const nowhere = [0, 0, 0, 0, 0];

  test("opens on a reply, with each channel's form of it, its receipt and its calls", async () => {
    const { page, strays } = await open();
    await counts(page, "table").toEqual([0, 1, 1, 0, 1]);
    await counts(page, "pre").toEqual([1, 0, 0, 1, 0]);
    const summaries = PANES.map((name) => page.locator(`#${name} [data-slot=callsSummary]`).innerText());
    expect(await Promise.all(summaries)).toEqual([
      "sendMessage",
      "sendRichMessage",
      "chat.postMessage",
      "createMessage",
      "message",
    ]);
    await page.locator("#telegram summary", { hasText: "Receipt" }).click();
    expect(JSON.parse(await page.locator("#telegram [data-slot=receipt]").innerText()).status).toBe("sent");
    expect(strays).toEqual([]);
  });

  test.each<[string, string, number[]]>([
    ["Markdown", "blockquote:has-text('Ship it')", everywhere],
    ["Image", "img", everywhere],
    ["Voice note", "audio", everywhere],
    ["Embed", "iframe[sandbox]", [0, 0, 0, 0, 1]],
    ["Long reply", ":text('Step 30.')", everywhere],
    ["Buttons", ":text('Not yet')", everywhere],
    ["Poll", ":text('Thursday')", everywhere],
    ["React, edit", ":text('42 s')", everywhere],
    ["Send, delete", ":text('Wrong chat')", nowhere],
    ["Refused file", ":text('Could not attach secrets.txt')", everywhere],
  ])("the example %s", async (name, selector, expected) => {
    const { page, strays } = await open();
    await press(page, name);
    await counts(page, selector).toEqual(expected);
    const status = name === "Refused file" ? "partial" : "sent";
    const statuses = PANES.map((name) => page.locator(`#${name} [data-slot=status]`).innerText());
    expect(await Promise.all(statuses)).toEqual(PANES.map(() => status));
    expect(strays).toEqual([]);
  });

  test("a stream shows before it ends, and another reply cuts it short", async () => {
    const { page } = await open({ isPaced: true });
    await page.getByLabel("Assistant's reply").fill(`Opening words. ${"More follows. ".repeat(40)}`);
    await click(page, "Stream");
    await page.locator("#web article", { hasText: "Opening words." }).waitFor();
    expect(await page.locator("#web [data-slot=status]").innerText()).toBe("");
    await press(page, "Poll");
    await counts(page, ":text('Thursday')").toEqual(everywhere);
    await counts(page, ":text('Opening words')").toEqual(nowhere);
  });

  test("a reply is edited, reacted to and deleted", async () => {
    const { page } = await open();
    await page.getByLabel("Assistant's reply").fill("Corrected");
    await press(page, "Edit");
    await press(page, "React");
    await counts(page, ":text('Corrected')").toEqual(everywhere);
    await counts(page, ":text-matches('👍|[+]1')").toEqual(everywhere);
    await press(page, "Delete");
    await counts(page, ":text('Corrected')").toEqual(nowhere);
    await press(page, "Delete");
    expect(await page.locator("form [role=alert]").innerText()).toContain("Send one first");
  });

  test("the embed runs, and a press in the web element is shown", async () => {
    const { page } = await open();
    await press(page, "Embed");
    await page.frameLocator("iframe").getByRole("slider").fill("80");
    expect(await page.frameLocator("iframe").locator("output").innerText()).toBe("80");
    await press(page, "Buttons");
    await page.locator("#web").getByRole("button", { name: "Deploy" }).click();
    expect(await page.locator("#web > output").innerText()).toBe("replywire-button event: deploy");
  });

  test("a model's markup stays text, wherever it is shown", async () => {
    const { page, strays } = await open();
    const tag = "<i id=injected>";
    const fields = {
      buttons: [[{ label: tag, value: tag }]],
      poll: { question: tag, options: [tag, "b"] },
      attachments: [{ source: "report.pdf", name: `${tag}.pdf` }],
      mediaUrl: `https://example.com/${tag}`,
    };
    await page
      .getByLabel("Assistant's reply")
      .fill(`Said ${tag} [a](javascript:alert(1))\n\`\`\`"${tag}\n${tag}\n\`\`\``);
    await page.getByText("Other fields").click();
    await page.getByLabel("Other fields").fill(JSON.stringify(fields));
    await press(page, "Send");
    await counts(page, `:text("Said ${tag}")`).toEqual(everywhere);
    expect(await page.locator("#injected, a[href^=javascript]").count()).toBe(0);
    expect(strays).toEqual([]);
  });

  test.each([
    ["{", "expected JSON"],
    ["[]", "expected a JSON object"],
    ['{ "silnt": true }', "silnt: unknown field"],
  ])("the fields %s get an error, and the last reply stays", async (fields, message) => {
    const { page } = await open();
    await page.getByText("Other fields").click();
    await page.getByLabel("Other fields").fill(fields);
    await press(page, "Send");
    expect(await page.locator("form [role=alert]").innerText()).toContain(message);
    await counts(page, ":text('Release 2.4')").toEqual(everywhere);
  });

  test("nothing sticks out at a phone's width", async () => {
    const { page } = await open({ width: 360 });
    await counts(page, ":text('Release 2.4')").toEqual(everywhere);
    const tooWide =
      "[...document.querySelectorAll('html, .card')].filter((box) => box.scrollWidth > box.clientWidth)";
    expect(await page.evaluate(`${tooWide}.length`)).toBe(0);
  });
});
