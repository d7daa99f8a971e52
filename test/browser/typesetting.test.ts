import { samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { corpus } from "../support/corpus.js";
import { noBrowser } from "./chromium.js";
import { room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

const PHONE = { viewport: { width: 320, height: 600 } };

describe.skipIf(noBrowser)("how <replywire-chat> sets text", () => {
  const visit = useBrowser();

  test("maths, with the typesetter loaded only then, and a wide formula that scrolls on a phone", async () => {
    const { engine, page, messages, requests } = await visit({}, PHONE);
    await engine.send(room, "It costs $5 and $7.");
    await messages.waitFor();
    expect(requests.join()).not.toContain("math.js");

    const sum = Array.from({ length: 30 }, (_, n) => `x_{${n}}`).join(" + ");
    const forms = ["$a^2$", "\\(a^2\\)", "$$a^2$$", "\\[ a^2 \\]", "\\begin{align}a^2 &= b\\end{align}"];
    await engine.send(room, `${forms.join("\n\n")}\n\nSo $${sum}$ is\n\n$$\\frac{1}{2} = ${sum}$$`);
    await eventually(() => page.locator("math").count()).toBe(7);
    expect(await page.locator("msup").count()).toBe(5);
    expect(await page.locator("math[display=block]").count()).toBe(4);
    expect(await messages.last().innerText()).not.toMatch(/[$\\^]/);
    expect(await page.getByRole("log").evaluate((log) => log.scrollWidth)).toBeLessThanOrEqual(320);

    const wide = page.locator(".math").last();
    expect((await wide.locator("mfrac").boundingBox()).x).toBeGreaterThanOrEqual(0);
    await wide.evaluate((formula) => formula.scrollBy(10_000, 0));
    const end = await wide.locator("msub").last().boundingBox();
    expect(end.x + end.width).toBeLessThanOrEqual(320);
  });

  test.skipIf(corpus.length === 0)("every formula of two real answers (needs the corpus)", async () => {
    const { engine, page, texts } = await visit();
    for (const index of [234, 341]) await engine.send(room, corpus[index].text);
    await eventually(() => page.locator("math").count()).toBe(19);
    expect((await texts()).join()).not.toContain("\\");
  });

  test("a formula can load, link, style and cover nothing", async () => {
    const { engine, page, messages, requests, origin } = await visit();
    const formulas = [
      `\\includegraphics[height=1em]{${origin}/pixel.png}`,
      `\\href{${origin}/pixel}{x}`,
      "\\style{position:fixed}{x}",
      "\\class{log}{x}",
      "\\def\\a{\\a\\a}\\a",
    ];
    await engine.send(room, [...formulas, "\\rule{9999em}{9999em}"].map((tex) => `$$${tex}$$`).join("\n\n"));
    await page.locator("math").waitFor();
    expect(await messages.locator("code").allInnerTexts()).toEqual(formulas.map((tex) => `$$${tex}$$`));
    expect(await messages.locator("img, [href]").count()).toBe(0);
    expect((await page.locator("math").boundingBox()).height).toBeLessThan(500);
    expect(requests.join()).not.toContain("pixel");
  });

  test("each block in the direction of most of its words", async () => {
    const { engine, messages } = await visit();
    const cases = [
      ["API هي واجهة برمجة التطبيقات", "p", "rtl"],
      ["`npm install --save dev` ثم انتظر", "p", "rtl"],
      ["استخدم React Native Expo", "p", "rtl"],
      ["> العلم نور", "blockquote", "rtl"],
      ["- REST هو نمط معماري", "ul", "rtl"],
      ["| الاسم | اللغة |\n|-|-|\n| React | JavaScript and TypeScript |", "table", "rtl"],
      ["> مثال:\n> ```\n> run();\n> ```", "pre", "ltr"],
      ["The word سلام means peace", "p", "ltr"],
      ["שלום means hello in modern Hebrew", "p", "ltr"],
    ];
    for (const [index, [markdown, selector, direction]] of cases.entries()) {
      await engine.send(room, markdown);
      const block = messages.nth(index).locator(selector);
      expect(await block.evaluate((element) => getComputedStyle(element).direction), markdown).toBe(
        direction,
      );
    }
  });

  test("unfenced code and diagrams with their spacing, and prose that still wraps", async () => {
    const { engine, messages } = await visit({}, PHONE);
    const code = "if ready:\n    for x in xs:\n        go(x)";
    const diagram = `+-----${"-".repeat(40)}+\n| iii ${" ".repeat(40)}|\n| WWW ${" ".repeat(40)}|\n+-----${"-".repeat(40)}+`;
    const prose = `──────\nTitle\n──────\n${"Many words. ".repeat(20).trim()}`;
    await engine.send(room, [code, diagram, prose].join("\n\n"));
    const blocks = messages.locator("p");
    await eventually(() => blocks.allInnerTexts()).toEqual([code, diagram, prose]);
    const lineEnds = await blocks.nth(1).evaluate((block) => {
      const range = document.createRange();
      range.selectNodeContents(block);
      return [...range.getClientRects()].map(({ right }) => Math.round(right));
    });
    expect(new Set(lineEnds).size).toBe(1);
    const scrolls = await blocks.evaluateAll((all) =>
      all.map((block) => block.scrollWidth > block.clientWidth),
    );
    expect(scrolls).toEqual([false, true, false]);
  });

  test("a turn's sources with their sites, and any other list as a list", async () => {
    const { engine, page, messages } = await visit();
    async function* agent() {
      yield { type: "text", text: "Yes." };
      yield {
        type: "source",
        sourceType: "url",
        id: "1",
        url: "https://www.example.com/a",
        title: "The guide",
      };
      yield { type: "finish", reason: "stop" };
    }
    await engine.send(room, agent());
    await engine.send(room, "Sources:\n\n- [A book](https://example.com/b), page 3");
    await messages.getByText("page 3").waitFor();
    const link = page.locator("[part=sources]").getByRole("link");
    expect(await link.innerText()).toMatch(/^The guide\s+example\.com$/);
    expect(await link.getAttribute("href")).toBe("https://www.example.com/a");
  });

  test("a tall image in a frame of its own shape, and a rule between two replies", async () => {
    const { engine, adapter, page, messages } = await visit();
    await adapter.addUserMessage("room", "Draw");
    await engine.send(room, { attachments: [{ data: samples.png(400, 1600) }] });
    await engine.send(room, "Done");
    await messages.getByText("Done").waitFor();
    const { width, height } = await page.locator("[part=image]").boundingBox();
    expect(width / height).toBeCloseTo(1 / 4, 1);
    const rules = await messages.evaluateAll((all) =>
      all.map((one) => getComputedStyle(one, "::before").borderTopStyle),
    );
    expect(rules).toEqual(["none", "none", "solid"]);
  });
});
