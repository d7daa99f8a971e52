import { describe, expect, test } from "vitest";
import { noBrowser } from "./chromium.js";
import { room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

const lines = (name, count) => Array.from({ length: count }, (_, n) => `${name} line ${n}.`).join("\n\n");
const gapOf = (page) => () =>
  page.getByRole("log").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);

describe.skipIf(noBrowser)("how <replywire-chat> scrolls", () => {
  const visit = useBrowser();

  test("the line being read stays still, whatever changes around it", async () => {
    const { engine, page, messages } = await visit();
    const sent = {};
    for (const name of ["A", "B", "C", "D"]) sent[name] = await engine.send(room, lines(name, 30));
    await page.getByText("D line 29.").waitFor();
    const line = page.getByText("C line 5.");
    await line.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await page.getByRole("button", { name: "Jump to latest" }).waitFor();
    const { y } = await line.boundingBox();

    const changes = {
      "a message above grows": () => engine.edit(sent.A, lines("A", 60)),
      "one that is partly in view grows": () => engine.edit(sent.B, lines("B", 45)),
      "a message above goes": () => engine.delete(sent.A),
      "a message below goes": () => engine.delete(sent.D),
      "the message itself grows at its end": () => engine.edit(sent.C, lines("C", 32)),
      "the log becomes shorter than the reader's place": () => engine.edit(sent.B, lines("B", 10)),
    };
    const shown = async () => (await messages.allTextContents()).join();
    for (const [name, change] of Object.entries(changes)) {
      const before = await shown();
      await change();
      await eventually(shown).not.toBe(before);
      expect(Math.abs((await line.boundingBox()).y - y), name).toBeLessThan(2);
    }
  });

  test("and when its own message gains text above it", async () => {
    const { engine, page } = await visit();
    const receipt = await engine.send(room, lines("A", 90));
    const line = page.getByText("A line 40.");
    await line.evaluate((element) => element.scrollIntoView());
    await page.getByRole("button", { name: "Jump to latest" }).waitFor();
    const { y } = await line.boundingBox();
    await engine.edit(receipt, `${lines("New", 10)}\n\n${lines("A", 95)}`);
    await page.getByText("New line 9.").waitFor();
    expect(Math.abs((await line.boundingBox()).y - y)).toBeLessThan(2);
  });

  test("PageUp lets go of a stream, and End or the control follows it again", async () => {
    const { engine, page } = await visit();
    const turn = engine.turn(room);
    turn.write(lines("A", 80));
    let count = 0;
    const writer = setInterval(() => turn.write(`\n\nOne.\n\nTwo.\n\nMore ${++count}.`), 30);
    const more = () => page.getByText(`More ${count + 8}.`, { exact: true }).waitFor();
    const jump = page.getByRole("button", { name: "Jump to latest" });
    const log = page.getByRole("log");
    const upAndWait = () => log.press("PageUp").then(() => jump.waitFor());
    const ways = [
      () => upAndWait().then(() => log.press("End")),
      () => upAndWait().then(() => jump.click()),
      ...Array.from({ length: 4 }, () => () => log.press("PageUp").then(() => log.press("End"))),
    ];
    try {
      await more();
      await upAndWait();
      await more();
      expect(await gapOf(page)()).toBeGreaterThan(400);
      for (const [index, awayAndBack] of ways.entries()) {
        await awayAndBack();
        await more();
        expect(await jump.isVisible(), `way ${index}`).toBe(false);
      }
    } finally {
      clearInterval(writer);
    }
    await turn.end();
    await eventually(gapOf(page)).toBeLessThan(2);
  });

  test("a quote leads to its message, however far back that is", async () => {
    const { engine, adapter, page, load } = await visit();
    for (let n = 0; n < 300; n++) await adapter.addUserMessage("room", { id: n, text: `Question ${n}` });
    await engine.send(room, "[[reply_to:20]] Answer");
    await load();
    await page.getByRole("button", { name: "In reply to You Question 20" }).click();
    const quoted = page.locator("article:focus");
    expect(await quoted.innerText()).toBe("Question 20");
    const { y } = await quoted.boundingBox();
    expect(y >= 0 && y < 100).toBe(true);
  });
});
