import { once } from "node:events";
import { get } from "node:http";
import axe from "axe-core";
import type { Browser, Page } from "playwright-core";
import type { Clock } from "replywire";
import { fakeClock } from "replywire/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { SETUPS } from "../../packages/config/catalogue.js";
import { startPlayground } from "../../packages/playground/index.js";
import { launchChromium, noBrowser } from "./chromium.js";

const PANES = ["telegram", "slack", "discord", "whatsapp", "web"];
const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });

async function start(clock?: Clock) {
  let playground = await startPlayground(0, clock);
  const { url } = playground;
  onTestFinished(() => playground.close());
  const restart = async () => {
    await playground.close();
    playground = await startPlayground(Number(new URL(url).port), clock);
  };
  return { url, restart };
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
  const { url } = await start();
  const [response] = await once(get(url, { headers, agent: false }), "response");
  expect(response.resume().statusCode).toBe(status);
});

describe.skipIf(noBrowser)("the playground's page", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  async function visit(url: string, width = 1280) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    onTestFinished(() => page.close());
    const strays: string[] = [];
    page.on("pageerror", ({ message }) => strays.push(message));
    page.on("request", (request) => request.url().startsWith(url) || strays.push(request.url()));
    await page.goto(url);
    await idle(page);
    return { page, strays };
  }

  async function open({ width = 1280, isPaced = false } = {}) {
    const server = await start(isPaced ? undefined : fakeClock());
    return { ...server, ...(await visit(server.url, width)) };
  }

  const idle = (page: Page) => page.waitForSelector("body[aria-busy=false]");
  const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
  const press = (page: Page, name: string) => click(page, name).then(() => idle(page));
  const box = (page: Page) => page.getByLabel("Assistant's reply");
  const alert = (page: Page) => page.locator("form [role=alert]").innerText();
  const statuses = (page: Page) => page.locator("section:visible [data-slot=status]").allInnerTexts();
  const show = (page: Page, name: string) =>
    page
      .getByRole("checkbox", { name, exact: true })
      .check()
      .then(() => idle(page));
  const submit = (page: Page, text: string, button = "Send") =>
    box(page)
      .fill(text)
      .then(() => press(page, button));
  async function setFields(page: Page, json: string) {
    if (await page.getByLabel("Other fields").isHidden()) await page.locator("form summary").click();
    await page.getByLabel("Other fields").fill(json);
  }
  /** How many of these each pane's chat shows. */
  const counts = (page: Page, selector: string) =>
    soon(() => Promise.all(PANES.map((name) => page.locator(`#${name} article ${selector}`).count())));
  const everywhere = [1, 1, 1, 1, 1];
  const nowhere = [0, 0, 0, 0, 0];

  test("opens on a reply, with each channel's form of it, its receipt and its calls", async () => {
    const { page, strays } = await open();
    await counts(page, "table").toEqual([0, 1, 0, 0, 1]);
    await counts(page, "pre").toEqual([1, 0, 1, 1, 0]);
    const summaries = PANES.map((name) => page.locator(`#${name} [data-slot=callsSummary]`).innerText());
    expect(await Promise.all(summaries)).toEqual([
      "sendMessage",
      "chat.postMessage",
      "createMessage",
      expect.stringMatching(/message/i),
      "message",
    ]);
    await page.locator("#telegram summary", { hasText: "Receipt" }).click();
    expect(JSON.parse(await page.locator("#telegram [data-slot=receipt]").innerText()).status).toBe("sent");
    expect(strays).toEqual([]);
  });

  test.each<[string, string, number[], string[]?]>([
    ["Markdown", "blockquote:has-text('Ship it')", [1, 1, 1, 0, 1]],
    ["Maths", ":is(math[display=block], :text('√(b² − 4ac)'))", everywhere],
    ["Image", "img", everywhere],
    ["Voice note", "audio", everywhere],
    ["Embed", "iframe[sandbox]", [0, 0, 0, 0, 1]],
    ["Long reply", ":text('Step 30.')", everywhere],
    ["Buttons", ":text('Not yet')", everywhere],
    ["Poll", ":text('Thursday')", everywhere],
    ["React, edit", ":text('42 s')", everywhere],
    ["Send, delete", ":text('Wrong chat')", [0, 0, 0, 1, 0], ["sent", "sent", "sent", "failed", "sent"]],
    ["Cut off", ":text('This reply was cut off')", everywhere, PANES.map(() => "partial")],
    ["Refused file", ":text('Could not attach secrets.txt')", everywhere, PANES.map(() => "partial")],
  ])("the example %s", async (name, selector, expected, outcomes = PANES.map(() => "sent")) => {
    const { page, strays } = await open();
    await press(page, name);
    await counts(page, selector).toEqual(expected);
    expect(await statuses(page)).toEqual(outcomes);
    expect(strays).toEqual([]);
  });

  test("a stream shows before it ends, and another reply cuts it short", async () => {
    const { page } = await open({ isPaced: true });
    await box(page).fill(`Opening words. ${"More follows. ".repeat(40)}`);
    await click(page, "Stream");
    await page.locator("#web article", { hasText: "Opening words." }).waitFor();
    expect(await page.locator("#web [data-slot=status]").innerText()).toBe("");
    await press(page, "Poll");
    await counts(page, ":text('Thursday')").toEqual(everywhere);
    await counts(page, ":text('Opening words')").toEqual(nowhere);
  });

  test("a reply is edited, reacted to and deleted", async () => {
    const { page } = await open();
    await box(page).fill("Corrected");
    await press(page, "Edit");
    await press(page, "React");
    await counts(page, ":text('Corrected')").toEqual(everywhere);
    await counts(page, ":text-matches('👍|[+]1')").toEqual(everywhere);
    await press(page, "Delete");
    // WhatsApp cannot delete.
    await counts(page, ":text('Corrected')").toEqual([0, 0, 0, 1, 0]);
    await press(page, "Delete");
    expect(await alert(page)).toContain("Send one first");
  });

  test("the embed runs, and a press in the web element is shown", async () => {
    const { page } = await open();
    await press(page, "Embed");
    await page.frameLocator("iframe").getByRole("slider").fill("80");
    expect(await page.frameLocator("iframe").locator("output").innerText()).toBe("80");
    await press(page, "Buttons");
    await page.locator("#web").getByRole("button", { name: "Deploy" }).click();
    expect(await page.locator("#web > output").innerText()).toBe("replywire-button event: deploy");
    await soon(() => page.locator("#web [data-slot=calls]").textContent()).toContain('"chosen"');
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
    await box(page).fill(`Said ${tag} [a](javascript:alert(1))\n\`\`\`"${tag}\n${tag}\n\`\`\``);
    await setFields(page, JSON.stringify({ ...fields, subject: `${tag}!` }));
    await press(page, "Send");
    for (const { label } of SETUPS) await show(page, label);
    await counts(page, `:text("Said ${tag}")`).toEqual(everywhere);
    expect(await page.locator("#injected, a[href^=javascript]").count()).toBe(0);
    expect(strays).toEqual([]);
  });

  test("the example of leaked tokens shows only the answer", async () => {
    const { page } = await open();
    await press(page, "Leaked tokens");
    await counts(page, ":text('no errors so far')").toEqual(everywhere);
    await counts(page, ":text-matches('Keep it short|im_end|†')").toEqual(nowhere);
  });

  test("the example of an agent's turn shows its status, file, sources and approval", async () => {
    const { page, strays } = await open({ isPaced: true });
    await click(page, "Agent turn");
    await page.locator("#web replywire-chat").getByText("Running read_metrics…").first().waitFor();
    await idle(page);
    for (const selector of ["img", ":text('Latency dashboard')", ":text-is('Approve')"])
      await counts(page, selector).toEqual(everywhere);
    await counts(page, ":text('Running read_metrics')").toEqual(nowhere);
    expect(strays).toEqual([]);
  });

  test("any channel of the catalogue can be chosen, catches up, and stays chosen", async () => {
    const { page } = await open();
    await submit(page, "Corrected", "Edit");
    for (const { label } of SETUPS) await show(page, label);
    await page.getByRole("checkbox", { name: "Web", exact: true }).uncheck();
    const corrected = () => page.locator("section:visible .chat", { hasText: "Corrected" }).count();
    expect(await corrected()).toBe(SETUPS.length);
    await page.reload();
    await idle(page);
    expect(await statuses(page)).toEqual(SETUPS.map(() => "sent"));
  });

  test("email shows as a mail, and SMS with its segments and its files by URL", async () => {
    const { page, strays } = await open();
    await show(page, "Email");
    await show(page, "SMS");
    await setFields(page, '{ "subject": "Release" }');
    await submit(page, "a".repeat(200));
    expect(await page.locator("#email dd").allInnerTexts()).toEqual([
      "Assistant <assistant@example.com>",
      "ada@example.com",
      "Re: Release",
    ]);
    expect(await page.locator("#twilio .billing").innerText()).toContain("2 segments, GSM-7");
    await submit(page, "MEDIA:chart.png");
    expect(await page.locator("#twilio .file:has(img)").innerText()).toContain("by URL");
    expect(strays).toEqual([]);
  });

  test("what was typed outlives examples and reloads", async () => {
    const { page } = await open();
    await box(page).fill("First draft");
    await setFields(page, '{ "silent": true }');
    await page.reload();
    await counts(page, ":text('First draft')").toEqual(everywhere);
    await press(page, "Poll");
    await box(page).fill("Second draft");
    await press(page, "Image");
    await page.reload();
    await click(page, "Restore my text");
    expect(await box(page).inputValue()).toBe("Second draft");
    await click(page, "Restore my text");
    expect(await box(page).inputValue()).toBe("First draft");
    expect(await page.getByLabel("Other fields").inputValue()).toBe('{ "silent": true }');
  });

  test("typing stops an example", async () => {
    const { page } = await open();
    await click(page, "React, edit");
    await box(page).fill("Mine");
    await idle(page);
    expect(await box(page).inputValue()).toBe("Mine");
    await counts(page, ":text-matches('42 s|Mine')").toEqual(nowhere);
  });

  test.each<[string, (page: Page) => Promise<unknown>]>([
    [
      "wrong JSON",
      async (page) => {
        await setFields(page, "{");
        await click(page, "Send");
        await soon(() => alert(page)).toContain("not JSON");
      },
    ],
    [
      "a drop of the network",
      async (page) => {
        await page.context().setOffline(true);
        await page.locator("#offline").waitFor();
        await page.context().setOffline(false);
        await page.locator("#offline").waitFor({ state: "hidden" });
      },
    ],
  ])("a stream is shown to its end after %s", async (_, disturb) => {
    const { page } = await open({ isPaced: true });
    await box(page).fill(`Opening words. ${"More follows. ".repeat(30)}The end.`);
    await click(page, "Stream");
    await page.locator("#web article", { hasText: "Opening words." }).waitFor();
    await disturb(page);
    await counts(page, ":text('The end.')").toEqual(everywhere);
    await soon(() => statuses(page)).toEqual(PANES.map(() => "sent"));
  });

  test("wrong fields get an error, leave the last reply, and do not stop React or Delete", async () => {
    const { page } = await open();
    for (const [json, message] of [
      ['{\n  "silent": yes }', 'unexpected "y" at line 2, column 13'],
      ['{ "silnt": true }', "silnt: unknown field"],
      ['{ "text": null }', "the text goes in the box above"],
    ] as const) {
      await setFields(page, json);
      await press(page, "Stream");
      expect(await alert(page)).toContain(message);
    }
    await counts(page, ":text('Release 2.4')").toEqual(everywhere);
    await press(page, "React");
    await counts(page, ":text-matches('👍|[+]1')").toEqual(everywhere);
    await press(page, "Delete");
    await counts(page, ":text('Release 2.4')").toEqual([0, 0, 0, 1, 0]);
  });

  test("fields show while they are folded away, and a channel that refuses them says so", async () => {
    const { page } = await open();
    await show(page, "Email");
    await setFields(page, '{ "extras": { "cc": ["alan@example.com"] } }');
    await page.locator("form summary").click();
    expect(await page.locator("form summary").innerText()).toContain('in use: { "extras"');
    await press(page, "Send");
    expect(await page.locator("#email dl").innerText()).toContain("alan@example.com");
    expect(await page.locator("#slack [data-slot=status]").innerText()).toBe("refused");
    expect(await page.locator("#slack [data-slot=receiptSummary]").innerText()).toContain("extras");
  });

  test("each tab has its own panes", async () => {
    const { page, url } = await open();
    const { page: other } = await visit(url);
    await submit(other, "Theirs");
    await submit(page, "Mine", "Edit");
    await press(other, "React");
    await counts(page, ":text('Mine')").toEqual(everywhere);
    await counts(page, ":text-matches('Theirs|👍')").toEqual(nowhere);
    await counts(other, ":text('Theirs')").toEqual(everywhere);
    await counts(other, ":text('Mine')").toEqual(nowhere);
  });

  test("a page goes on after a restart, with nothing of the reply before it", async () => {
    const { page, restart } = await open();
    await counts(page, ":text('Release 2.4')").toEqual(everywhere);
    await restart();
    await submit(page, "Afresh");
    await counts(page, ":text('Afresh')").toEqual(everywhere);
    await counts(page, ":text('Release 2.4')").toEqual(nowhere);
  });

  test("each sample URL is a file of its own, which the browser can decode", async () => {
    const { page } = await open();
    const names = "a.png b.png c.jpg d.gif e.webp f.ogg g.mp3 h.m4a i.wav".split(" ");
    await submit(page, names.map((name) => `MEDIA:https://example.com/${name}`).join("\n"));
    await counts(page, ":is(img, audio)").toEqual([expect.any(Number), 9, 9, expect.any(Number), 9]);
    const widths = await page
      .locator("#web article img")
      .evaluateAll((images: any[]) =>
        Promise.all(
          images.map((image) => ((image.loading = "eager"), image.decode().then(() => image.naturalWidth))),
        ),
      );
    expect(widths).toEqual([560, 560, 280, 280, 280]);
    const durations = () =>
      page
        .locator("#web audio")
        .evaluateAll((players: any[]) =>
          players.map((player) => ((player.preload = "metadata"), player.duration > 0)),
        );
    await soon(durations).toEqual([true, true, true, true]);
  });

  test.each([
    ["cv_123", "Traffic on v2.4"],
    ["other", "Try the ref rollout or cv_123"],
  ])("the embed %s shows a page", async (ref, words) => {
    const { page } = await open();
    await submit(page, `[embed ref="${ref}" title="Status" /]`);
    await soon(() => page.frameLocator("iframe").locator("body").innerText()).toContain(words);
  });

  test("a pane follows a reply only while its reader is at the end", async () => {
    const { page } = await open();
    const gap = (name: string) =>
      page
        .locator(`#${name} .chat`)
        .evaluate((chat: any) => chat.scrollHeight - chat.scrollTop - chat.clientHeight);
    await press(page, "Long reply");
    await page.locator("#slack .chat").evaluate((chat: any) => (chat.scrollTop = 100));
    await submit(page, `${await box(page).inputValue()}\n\nOne more line.`, "Edit");
    await counts(page, ":text('One more line')").toEqual(everywhere);
    expect(await page.locator("#slack .chat").evaluate((chat: any) => chat.scrollTop)).toBe(100);
    expect(await gap("discord")).toBeLessThan(2);
  });

  test("at 1280×800 every receipt is in sight, and axe finds no fault", async () => {
    const { page } = await open();
    const bottoms = await page
      .locator("summary:visible, .actions")
      .evaluateAll((rows: any[]) => rows.map((row) => row.getBoundingClientRect().bottom));
    expect(bottoms).toHaveLength(2 + 2 * PANES.length);
    expect(Math.max(...bottoms)).toBeLessThanOrEqual(800);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
    expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
  });

  test("nothing sticks out at a phone's width", async () => {
    const { page } = await open({ width: 360 });
    await counts(page, ":text('Release 2.4')").toEqual(everywhere);
    const tooWide =
      "[...document.querySelectorAll('html, .card')].filter((box) => box.scrollWidth > box.clientWidth)";
    expect(await page.evaluate(`${tooWide}.length`)).toBe(0);
  });
});
