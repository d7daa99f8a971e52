import axe from "axe-core";
import { samples } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../adapters/web/client/labels.js";
import { noBrowser } from "./chromium.js";
import { room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

/** A conversation with one of everything. Its own words are all digits or start with "x". */
async function showEverything({ engine, adapter, page, load }) {
  for (let n = 0; n < 50; n++) await adapter.addUserMessage("room", { id: n, text: `x${n}` });
  const receipt = await engine.send(room, {
    text: `[[reply_to:49]] # xa

xb $x^2$ [xc](https://x.test/)

$$${"x + ".repeat(60)}x$$

- [x] xd
- [ ] xe

> xf

| xg | xh |
|-|-|
| 1 | 2 |

\`\`\`xml
<x x="1"><!-- x --></x>
\`\`\`

┌──┐
└──┘

Sources:

- [xi](https://x.test/i)

[embed url="https://x.test/" title="xj" /]`,
    voice: true,
    attachments: [
      { data: samples.png(), name: "x.png" },
      { data: samples.wav(), name: "x.wav" },
      { data: samples.pdf(), name: "x" },
    ],
    buttons: [
      [
        { label: "xk", value: "k" },
        { label: "xl", value: "l" },
        { label: "xm", url: "https://x.test/" },
      ],
    ],
  });
  const [id] = receipt.parts[0].messageIds;
  await adapter.markChosen("room", id, { value: "k" });
  await engine.react(room, id, "👍");
  const poll = { question: "xn?", options: ["xo", "xp"] };
  const voted = await engine.send(room, { poll, replyTo: "gone" });
  await adapter.markChosen("room", voted.parts[0].messageIds[0], { options: ["xo"] });
  await engine.send(room, { poll });
  await adapter.status("xq…", { to: "room" });
  await load();
  for (const part of ["math", ".hljs-name", "[part=progress]"]) await page.locator(part).first().waitFor();
  await page.getByText("x40", { exact: true }).evaluate((earlier) => earlier.scrollIntoView());
  await page.locator(".jump").waitFor();
}

describe.skipIf(noBrowser)("who can use <replywire-chat>", () => {
  const visit = useBrowser();

  test.each(["light", "dark"])("axe finds no fault in the %s theme", async (theme) => {
    const visited = await visit({}, { viewport: { width: 400, height: 1400 } });
    await showEverything(visited);
    const { page } = visited;
    await page.locator("replywire-chat").evaluate((chat, theme) => chat.setAttribute("theme", theme), theme);
    await page.addScriptTag({ content: axe.source });
    // Landmarks are for the page around the element to give.
    const { violations, passes } = await page.evaluate<axe.AxeResults>(
      `axe.run("replywire-chat", { rules: { region: { enabled: false } } })`,
    );
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain("color-contrast");
  });

  test("every word of its own can be translated, and one that is not stays English", async () => {
    const visited = await visit();
    await showEverything(visited);
    const chat = visited.page.locator("replywire-chat");
    const english = () =>
      chat.evaluate(({ shadowRoot }) => {
        const texts = [...shadowRoot.querySelectorAll("*")].flatMap((element) => [
          ...[...element.childNodes].map((node) => node.nodeValue),
          ...["aria-label", "title", "alt"].map((name) => element.getAttribute(name)),
        ]);
        return [...new Set(texts.join(" ").match(/(?<![\w.])(?!x|pdf)[a-z]+/gi))];
      });
    expect(await english()).toEqual(expect.arrayContaining(["Copy", "Table", "Voted"]));
    const { copy: _, ...labels } = Object.fromEntries(Object.keys(ENGLISH).map((name) => [name, "слово"]));
    await chat.evaluate((element, labels) => void Object.assign(element, { labels }), labels);
    await eventually(english).toEqual(["Copy"]);
  });
});
