import { describe, expect, test } from "vitest";
import { noBrowser } from "./chromium.js";
import { room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

const buttons = [
  [
    { label: "Yes", value: "yes" },
    { label: "No", value: "no" },
  ],
];

describe.skipIf(noBrowser)("a choice in <replywire-chat>", () => {
  const visit = useBrowser();

  async function ask(reply) {
    const visited = await visit();
    const { engine, page } = visited;
    const receipt = await engine.send(room, reply);
    const listen = () =>
      page.evaluate(`window.heard = [];
        for (const name of ["replywire-button", "replywire-vote"])
          addEventListener(name, ({ detail }) => heard.push(detail.value ?? detail.options))`);
    await listen();
    return {
      ...visited,
      receipt,
      listen,
      id: receipt.parts[0].messageIds[0],
      heard: () => page.evaluate("heard"),
      button: (name) => page.getByRole("button", { name }),
      marked: () => page.getByRole("button", { pressed: true }).allInnerTexts(),
    };
  }

  test("a press is marked at once, raises one event, and is kept once the host confirms it", async () => {
    const { adapter, id, load, listen, heard, button, marked } = await ask({ text: "Ship?", buttons });
    await button("Yes").dblclick();
    await button("No").click({ force: true });
    expect([await marked(), await heard()]).toEqual([["Yes"], ["yes"]]);

    await adapter.markChosen("room", id, { value: "yes" });
    await load();
    await listen();
    await button("No").click({ force: true });
    expect([await marked(), await heard()]).toEqual([["Yes"], []]);
  });

  test("a press unlocks if the host does not confirm it, or sets other buttons", async () => {
    const { engine, receipt, heard, button, marked } = await ask({ text: "Ship?", buttons });
    await button("Yes").click();
    await eventually(marked).toEqual([]);
    await button("No").click();
    await engine.edit(receipt, { buttons: [[{ label: "Undo", value: "no" }]] });
    await button("Undo").click({ timeout: 4000 });
    expect(await heard()).toEqual(["yes", "no", "no"]);
  });

  test("a press that the page cancels stays unmarked", async () => {
    const { page, heard, button, marked } = await ask({ text: "More?", buttons });
    await page.evaluate(`addEventListener("replywire-button", (event) => event.preventDefault())`);
    await button("Yes").dblclick();
    expect([await marked(), await heard()]).toEqual([[], ["yes", "yes"]]);
  });

  test("a vote shows after a reload, and no second one goes through", async () => {
    const { adapter, page, id, load, listen, heard, button } = await ask({
      poll: { question: "When?", options: ["Mon", "Tue"] },
    });
    await page.getByLabel("Tue").check();
    await button("Vote").dblclick();
    expect(await heard()).toEqual([["Tue"]]);

    await adapter.markChosen("room", id, { options: ["Tue"] });
    await load();
    await listen();
    await page.getByText("Mon").click({ force: true });
    await button("Voted").click({ force: true });
    expect([await page.getByLabel("Tue").isChecked(), await heard()]).toEqual([true, []]);
  });
});
