import { samples } from "replywire/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { commonMark, corpus } from "../support/corpus.js";
import { missingFrom, visibleLetters } from "../support/visible.js";
import { noBrowser } from "./chromium.js";
import { inFirefox } from "./firefox.js";
import { listen, room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

const HOUR = 3_600_000;

describe.skipIf(noBrowser)("what <replywire-chat> shows", () => {
  const visit = useBrowser();

  test("Markdown as the protocol means it", async () => {
    const { engine, messages } = await visit();
    const cases = [
      ["**注意：**这是", "strong", "注意："],
      ["**Disk:**81%", "strong", "Disk:"],
      ["one\ntwo<br>three", "p", "one\ntwo\nthree"],
      ["List<String> <div>x</div>", "p", "List<String> <div>x</div>"],
      ["A <b>bold</b> word", "strong", "bold"],
      ["So $a_1 * \\nosuch$ holds", "code", "$a_1 * \\nosuch$"],
      ["$5 and $7 &copy; &notit; &constructor;", "p", "$5 and $7 © &notit; &constructor;"],
      ["| a | b |\n|---|--:|\n| 1 | 2 | 3 |", "td:last-child", "3"],
      ["7. seven", "li[value='7']", "seven"],
      ["- [x] done", "li:has(:checked)", "done"],
      [
        '[docs][d] [embed ref="x" /]\n\n[d]: https://example.com/d',
        "a[href='https://example.com/d']",
        "docs",
      ],
    ];
    for (const [index, [markdown, selector, text]] of cases.entries()) {
      await engine.send(room, markdown);
      expect(await messages.nth(index).locator(selector).innerText(), markdown).toBe(text);
    }
  });

  test("every word of the CommonMark examples and of real answers", async () => {
    const { engine, page, messages } = await visit();
    const answers = [...commonMark, ...corpus.filter((_, index) => index % 10 === 0)].filter(({ text }) =>
      visibleLetters(text),
    );
    for (const { text } of answers) await engine.send(room, text);
    await eventually(() => messages.count()).toBe(answers.length);
    const lost = async () => {
      const shown = await page.locator("article").evaluateAll((articles) =>
        articles.map((article) => {
          const copy = article.cloneNode(true) as Element;
          for (const formula of copy.querySelectorAll<HTMLElement>(".math"))
            formula.replaceWith(formula.dataset.tex);
          return copy.textContent;
        }),
      );
      return answers.filter(({ text }, index) => missingFrom(shown[index], text)).map(({ id }) => id);
    };
    expect(await lost()).toEqual([]);
  });

  test("model text as text, and a Markdown image without a request", async () => {
    const { engine, page, messages, requests, origin } = await visit();
    const markup = "<img src=x onerror=window.ran=1>";
    await engine.send(room, {
      text: `${markup} <script>window.ran=1</script> [a](javascript:window.ran=1) <javascript:window.ran=1>
![pixel](${origin}/pixel.png) ![local](/pixel.png) [embed url="https://outside.test/" title="${markup}" /]`,
      attachments: [{ data: samples.pdf(), name: `${markup}.pdf` }],
      buttons: [
        [
          { label: markup, value: "x" },
          { label: "Run", url: "javascript:window.ran=1" },
        ],
      ],
    });
    await messages.getByRole("button", { name: markup }).waitFor();
    expect(await messages.innerText()).toContain(`${markup} <script>window.ran=1</script>`);
    expect(await messages.innerText()).toContain("pixel local");
    expect(await messages.locator("img, script, iframe, a:not([href^=http])").count()).toBe(0);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(requests.filter((url) => /pixel|outside/.test(url))).toEqual([]);
  });

  test("highlighted code, with the highlighter loaded only then, and a copy button", async () => {
    const { engine, page, messages, requests } = await visit(
      {},
      { permissions: ["clipboard-read", "clipboard-write"] },
    );
    await engine.send(room, "No code");
    await messages.waitFor();
    expect(requests.join()).not.toContain("highlight");
    await engine.send(room, '```ts\nconst a = "<b>";\n\tb();\n```');
    expect(await page.locator(".hljs-keyword").innerText()).toBe("const");
    await page.getByRole("button", { name: "Copy" }).press("Enter");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe('const a = "<b>";\n\tb();');
  });

  test("images, video, voice notes and files", async () => {
    const { engine, page } = await visit();
    const video = await page.evaluate(async () => {
      const canvas = document.createElement("canvas");
      const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
      const paint = setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 20);
      const chunks = [];
      recorder.start(50);
      await new Promise(
        (resolve) =>
          (recorder.ondataavailable = ({ data }) => data.size && chunks.push(data) > 2 && resolve(0)),
      );
      clearInterval(paint);
      return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
    });
    const files = {
      "a.png": samples.png(),
      "b.webm": Buffer.from(video),
      "c.wav": samples.wav(),
      "é.pdf": samples.pdf(),
    };
    await engine.send(room, {
      voice: true,
      attachments: Object.entries(files).map(([name, data]) => ({ name, data })),
    });

    await eventually(() => page.getByAltText("a.png").evaluate((image) => image.naturalWidth)).toBe(64);
    await eventually(() => page.locator("video").evaluate((player) => player.videoWidth)).toBe(300);
    await eventually(() =>
      page.getByLabel("Voice note").evaluate((player) => player.duration),
    ).toBeGreaterThan(0);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "é.pdf" }).click();
    expect((await download).suggestedFilename()).toBe("é.pdf");
  });

  test("a file in a page that was left open past its URL's life", async () => {
    const { engine, adapter, page, origin } = await visit();
    await engine.send(room, { attachments: [{ name: "a.pdf", data: samples.pdf() }] });
    await page.getByRole("link").waitFor();
    const { token } = await adapter.createToken("room", { ttlMs: 3 * HOUR });
    await page.locator("replywire-chat").evaluate((chat, token) => (chat.token = token), token);
    await engine.clock.advance(2 * HOUR);
    await page.clock.setSystemTime(Date.now() + 2 * HOUR);
    expect((await fetch(new URL(await page.getByRole("link").getAttribute("href"), origin))).status).toBe(
      401,
    );
    const answer = page.context().waitForEvent("response", (response) => response.url().includes("/files/"));
    await page.getByRole("link").click();
    expect((await answer).status()).toBe(200);
  });

  test.each([
    ["a.html", "<!doctype html><script>localStorage.ran = 1</script>"],
    ["a.svg", '<svg xmlns="http://www.w3.org/2000/svg"><script>localStorage.ran = 1</script></svg>'],
  ])("%s as a download, which never runs", async (name, text) => {
    const { engine, page } = await visit();
    await engine.send(room, { attachments: [{ name, data: Buffer.from(text) }] });
    const download = page.waitForEvent("download");
    await page.getByRole("link").evaluate((link) => void (location.href = link.href));
    expect((await download).suggestedFilename()).toBe(name);
    expect(await page.evaluate("localStorage.ran")).toBeUndefined();
  });

  test("an embed in place, with its assets, in a sandbox, without the token", async () => {
    const { engine, page, messages, write, token } = await visit();
    await write("canvas/cv_7/index.html", '<body><script type="module" src="app.js"></script>');
    await write(
      "canvas/cv_7/app.js",
      `const data = await (await fetch("data.json")).json();
      let reach = "parent"; try { parent.document.title } catch { reach = "none" }
      document.body.textContent = [data, origin, reach].join();`,
    );
    await write("canvas/cv_7/data.json", '"loaded"');
    const receipt = await engine.send(
      room,
      'Dashboard: [embed ref="cv_7" title="Load" height="200" /] Done.',
    );

    const frame = page.getByTitle("Load");
    await eventually(() => frame.contentFrame().locator("body").innerText()).toBe("loaded,null,none");
    expect(await messages.innerText()).toMatch(/^Dashboard:\s+Load\s+Done\.$/);
    expect(await frame.getAttribute("sandbox")).not.toContain("same-origin");
    expect((await frame.boundingBox()).height).toBe(200);
    const src = await frame.getAttribute("src");
    expect(src).not.toContain(token);

    await frame
      .contentFrame()
      .locator("body")
      .evaluate((body) => (body.textContent = "state"));
    await engine.clock.advance(1000);
    await engine.edit(receipt, '[embed ref="cv_7" title="Load" /] Changed.');
    await messages.getByText("Changed.").waitFor();
    expect(await frame.contentFrame().locator("body").innerText()).toBe("state");

    await page.goto(src);
    await eventually(() => page.locator("body").innerText()).toMatch(/^loaded,null/);
  });

  test("an outside embed in a frame only if its origin is allowed, and none in a user's message", async () => {
    const outside = await listen(() => new Response("Outside", { headers: { "content-type": "text/html" } }));
    onTestFinished(outside.close);
    const { engine, adapter, page, messages } = await visit({ frameOrigins: [outside.origin] });
    await adapter.addUserMessage("room", `[embed url="${outside.origin}/" /]`);
    await engine.send(
      room,
      `[embed url="${outside.origin}/" /] [embed url="https://other.test/a" title="Other" /]`,
    );
    expect(await page.getByRole("link", { name: "Other" }).getAttribute("href")).toBe("https://other.test/a");
    expect(await page.frameLocator("iframe").locator("body").innerText()).toBe("Outside");
    expect(await messages.first().innerText()).toMatch(/^\[embed url=/);
  });

  test("buttons and polls, which work by keyboard and raise events", async () => {
    const { engine, page } = await visit();
    await page.evaluate(`window.heard = [];
      for (const name of ["replywire-button", "replywire-vote"]) addEventListener(name, ({ detail }) => heard.push(detail))`);
    const first = await engine.send(room, { text: "Ship?", buttons: [[{ label: "Yes", value: "ship" }]] });
    const second = await engine.send(room, {
      poll: { question: "When?", options: ["Mon", "Tue", "Wed"], multiple: true },
    });
    await page.getByRole("group", { name: "When?" }).waitFor();
    for (const key of ["Tab", "Tab", "Enter", "Tab", "Space", "Tab", "Tab", "Space", "Tab", "Enter"])
      await page.keyboard.press(key);
    expect(await page.evaluate("heard")).toEqual([
      { conversation: "room", messageId: first.parts[0].messageIds[0], label: "Yes", value: "ship" },
      { conversation: "room", messageId: second.parts[0].messageIds[0], options: ["Mon", "Wed"] },
    ]);
  });

  // Firefox cannot be told the reader's colour scheme.
  test.skipIf(inFirefox)("light, dark and a theme of the page's own", async () => {
    const { page } = await visit();
    const chat = page.locator("replywire-chat");
    const background = () => chat.evaluate((element) => getComputedStyle(element).backgroundColor);
    expect(await background()).toBe("rgb(255, 255, 255)");
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await background()).toBe("rgb(22, 24, 29)");
    await chat.evaluate((element) => element.setAttribute("theme", "light"));
    expect(await background()).toBe("rgb(255, 255, 255)");
    await page.addStyleTag({ content: "body { --replywire-background: rgb(1, 2, 3) }" });
    expect(await background()).toBe("rgb(1, 2, 3)");
  });

  test("wide things within a phone's width, in a log that a screen reader can follow", async () => {
    const { engine, adapter, page } = await visit({}, { viewport: { width: 320, height: 600 } });
    const long = "x".repeat(200);
    const { id } = await adapter.addUserMessage("room", long);
    await engine.send(room, {
      text: `${long}\n\n\`\`\`\n${long}\n\`\`\`\n\n|${" wide |".repeat(20)}\n|${"-|".repeat(20)}\n\n[embed ref="x" /]`,
      replyTo: id,
      attachments: [{ data: samples.png(2000, 50) }, { data: samples.pdf(), name: `${long}.pdf` }],
      buttons: [[{ label: long, value: "x" }]],
    });
    const log = page.getByRole("log", { name: "Conversation" });
    await log.getByRole("article", { name: "Assistant" }).waitFor();
    expect(await log.getByRole("article", { name: "You" }).count()).toBe(1);
    expect(await log.getAttribute("aria-live")).toBe("polite");
    expect(await log.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(320);
  });
});
