import { describe, expect, onTestFinished, test } from "vitest";
import { noBrowser } from "./chromium.js";
import { listen, room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

describe.skipIf(noBrowser)("how <replywire-chat> keeps up", () => {
  const visit = useBrowser();

  test("streamed text becomes its message, through a reload and a lost connection", async () => {
    const { engine, adapter, page, messages, texts, load, network, dropConnections } = await visit();
    const turn = engine.turn(room);
    turn.write("One **two** three. ");
    await eventually(texts).toEqual(["One two three."]);
    expect(await messages.getAttribute("aria-busy")).toBe("true");
    await load();
    await eventually(texts).toEqual(["One two three."]);

    network.isDown = true;
    dropConnections();
    await page.getByRole("status").getByText("Reconnecting").waitFor();
    turn.write("Four. ");
    await adapter.addUserMessage("room", "Meanwhile");
    network.isDown = false;
    await eventually(texts).toEqual(["Meanwhile", "One two three. Four."]);

    turn.write("Five.");
    await turn.end();
    await eventually(() => messages.last().getAttribute("aria-busy")).toBe("false");
    expect(await texts()).toEqual(["Meanwhile", "One two three. Four. Five."]);
  });

  test("a stream that ended while the page was away shows once", async () => {
    const { engine, texts, network, dropConnections } = await visit();
    const turn = engine.turn(room);
    turn.write("One two. ");
    await eventually(texts).toEqual(["One two."]);
    network.isDown = true;
    dropConnections();
    turn.write("Three.");
    await turn.end();
    await engine.send(room, "Next");
    network.isDown = false;
    await eventually(texts).toEqual(["One two. Three.", "Next"]);
  });

  test("a draft that was taken away while the page was away goes", async () => {
    const { adapter, texts, network, dropConnections } = await visit();
    await adapter.draft({ body: "Never mind" }, { to: "room" });
    await eventually(texts).toEqual(["Never mind"]);
    network.isDown = true;
    dropConnections();
    await adapter.draft({ body: "" }, { to: "room" });
    network.isDown = false;
    await eventually(texts).toEqual([]);
  });

  test("a 200 KB stream leaves what is already shown untouched, and the log at its end", async () => {
    const { engine, page, messages } = await visit();
    const section = (n) => `## Step ${n}\n\n${"Some **bold** words and `code`. ".repeat(30)}\n\n- a\n- b\n\n`;
    const turn = engine.turn(room);
    turn.write(section(0));
    const first = await messages.getByRole("heading").elementHandle();
    for (let n = 1; n <= 200; n++) {
      turn.write(section(n));
      if (n % 20 === 0) await messages.locator("h2", { hasText: `Step ${n}` }).waitFor();
    }
    await turn.end();
    await eventually(() => messages.getAttribute("aria-busy")).toBe("false");
    expect(await messages.locator("h2").count()).toBe(201);
    expect(await first.evaluate((heading) => heading.isConnected)).toBe(true);
    expect(
      await page.locator(".log").evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight),
    ).toBeLessThan(2);
  });

  test("typing, edits, reactions and deletions show as they happen", async () => {
    const { engine, adapter, page, texts } = await visit();
    await adapter.typing("text", { to: "room" });
    await page.getByLabel("The assistant is typing").waitFor();
    const [one, two] = [await engine.send(room, "One"), await engine.send(room, "Two")];
    await engine.send(room, "Three");
    await eventually(texts).toEqual(["One", "Two", "Three"]);
    await engine.edit(one, "Uno");
    await engine.react(room, one.parts[0].messageIds[0], "🎉");
    await engine.delete(two);
    await eventually(texts).toEqual([expect.stringMatching(/^Uno\s+🎉$/), "Three"]);
    expect(await page.getByLabel("The assistant is typing").count()).toBe(0);
  });

  test("a turn's status shows as plain text, through a reload, until the answer comes", async () => {
    const { engine, page, texts, load } = await visit();
    const turn = engine.turn(room);
    const line = () => page.locator("[part=progress]").allInnerTexts();
    turn.status("Reading <b>*a*</b>…");
    await eventually(line).toEqual(["Reading <b>*a*</b>…"]);
    await load();
    await eventually(line).toEqual(["Reading <b>*a*</b>…"]);
    turn.write("Done. ");
    await eventually(texts).toEqual(["Done."]);
    await eventually(line).toEqual([]);
  });

  test("it says that it is loading until it knows that there is nothing", async () => {
    let letIn;
    let answer = Promise.resolve(true);
    const { page } = await visit({ authorize: () => answer });
    answer = new Promise((resolve) => (letIn = resolve));
    await page.locator("replywire-chat").evaluate((chat) => chat.setAttribute("conversation", "other"));
    await eventually(() => page.getByRole("log").innerText()).toBe("Loading…");
    letIn(true);
    await eventually(() => page.getByRole("log").innerText()).toBe("No messages yet.");
  });

  test("older messages are quoted, and load without moving the reader", async () => {
    const { engine, adapter, page, messages, load } = await visit();
    for (let n = 0; n < 60; n++) await adapter.addUserMessage("room", { id: n, text: `Question **${n}**` });
    await engine.send(room, "[[reply_to:0]] Answer");
    await load();
    const quote = page.getByRole("button", { name: "In reply to You Question 0" });
    await quote.waitFor();
    expect(await messages.count()).toBe(50);

    await page.getByRole("log").evaluate((log) => (log.scrollTop = 0));
    const top = async () => (await page.locator("[data-id='11']").boundingBox()).y;
    const before = await top();
    await page.getByRole("button", { name: "Show earlier messages" }).click();
    await engine.send(room, "News");
    await eventually(() => messages.count()).toBe(62);
    expect(Math.abs((await top()) - before)).toBeLessThan(2);

    await quote.click();
    expect(await page.locator("article:focus").innerText()).toBe("Question 0");
  });

  test("a token opens only its own conversation, and a new one takes effect", async () => {
    const { engine, adapter, page, texts, status } = await visit();
    await engine.send(room, "Mine");
    await engine.send({ ...room, to: "other" }, "Theirs");
    const set = (settings) =>
      page.locator("replywire-chat").evaluate((chat, given) => void Object.assign(chat, given), settings);
    await set({ conversation: "other" });
    await eventually(status).toBe("unauthorized");
    await page.getByText("You do not have access").waitFor();
    expect(await texts()).toEqual([]);
    await set({ token: (await adapter.createToken("other")).token });
    await eventually(texts).toEqual(["Theirs"]);
  });

  test("it works from another origin under a strict policy, with properties set before it loaded", async () => {
    let html = "";
    const headers = {
      "content-type": "text/html",
      "content-security-policy": "default-src http://127.0.0.1:*",
    };
    const other = await listen(() => new Response(html, { headers }));
    onTestFinished(other.close);
    const authorize = (request) => request.headers.get("x-key") === "open";
    const { engine, page, texts, origin } = await visit({ authorize, corsOrigins: [other.origin] });
    await engine.send(room, "Hello");
    html = `<!doctype html><title>Chat</title><replywire-chat endpoint="${origin}/chat"></replywire-chat>`;
    await page.goto(other.origin);
    await page.evaluate(
      `Object.assign(document.querySelector("replywire-chat"), { conversation: "room", labels: { assistant: "Bot" }, headers: async () => ({ "x-key": "open" }) })`,
    );
    await page.addScriptTag({ type: "module", url: `${origin}/chat/client.js` });
    await eventually(texts).toEqual(["Hello"]);
    await engine.send(room, "Again");
    await eventually(texts).toEqual(["Hello", "Again"]);
    await engine.send(room, "$$\\color{red} x'$$");
    await page.getByRole("article", { name: "Bot" }).locator("math").waitFor();
    expect(await page.getByRole("log").evaluate((log) => getComputedStyle(log).overflowY)).toBe("auto");
  });

  test("it hangs up when it leaves the page", async () => {
    const { page } = await visit();
    const hungUp = page.waitForEvent("requestfailed");
    await page.locator("replywire-chat").evaluate((chat) => chat.remove());
    expect((await hungUp).url()).toContain("/events");
  });
});
