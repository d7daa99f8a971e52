import { describe, expect, test } from "vitest";
import { noBrowser } from "./chromium.js";
import { room } from "./site.js";
import { eventually, useBrowser } from "./visit.js";

const HOUR = 3_600_000;
const CUT = expect.stringMatching(/^You can safely delete the database\s+This reply was cut off\.$/);

/** Silence, as a WAV file of 16-bit stereo at 48 kHz. */
function wav(seconds) {
  const file = Buffer.alloc(44 + seconds * 192_000);
  file.write("RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\xbb\0\0\0\xee\x02\0\x04\0\x10\0data", "latin1");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(file.length - 44, 40);
  return file;
}

describe.skipIf(noBrowser)("how <replywire-chat> takes an interruption", () => {
  const visit = useBrowser();

  test("text whose server restarts stays, marked as cut off, above the next reply", async () => {
    const { engine, page, texts, restart } = await visit({ authorize: () => true });
    const turn = engine.turn(room);
    turn.write("You can safely delete the database ");
    await eventually(texts).toEqual(["You can safely delete the database"]);
    turn.status("Checking…");
    await page.getByText("Checking…").waitFor();
    const next = await restart();
    await eventually(texts).toEqual([CUT]);
    expect(await page.locator("[aria-busy=true], [part=progress]").count()).toBe(0);
    const again = next.turn(room);
    again.write("Hello again. ");
    await eventually(texts).toEqual([CUT, "Hello again."]);
    await again.end();
    await eventually(() => page.locator("article[data-id]").count()).toBe(1);
    expect(await texts()).toEqual([CUT, "Hello again."]);
  });

  test("with a store, the message that the next process makes of it takes its place", async () => {
    const { engine, page, texts, restart } = await visit({ isStored: true });
    engine.turn(room).write("You can safely delete the database ");
    await eventually(texts).toEqual(["You can safely delete the database"]);
    const next = await restart();
    await eventually(texts).toEqual([CUT]);
    await next.clock.advance(15_000);
    await page.locator("article[data-id]").waitFor();
    expect(await texts()).toEqual([CUT]);
  });

  test("text whose stream throws says that it was cut off", async () => {
    const { engine, texts } = await visit();
    async function* model() {
      yield "You can safely delete the database";
      throw new Error("overloaded");
    }
    await engine.send(room, model());
    await eventually(texts).toEqual([CUT]);
  });

  /** A page whose host renews its token when asked, and which notes all that its status line ever says. */
  async function visitRenewing() {
    const visited = await visit();
    const { adapter, page, load } = visited;
    for (let n = 0; n < 60; n++) await adapter.addUserMessage("room", `Question ${n}`);
    await load();
    await page.exposeFunction("newToken", async () => (await adapter.createToken("room")).token);
    await page.evaluate(`const chat = document.querySelector("replywire-chat");
      const line = chat.shadowRoot.querySelector("[role=status]");
      window.said = [];
      new MutationObserver(() => said.push(line.textContent)).observe(line, { childList: true, characterData: true, subtree: true });
      chat.addEventListener("replywire-status", async ({ detail }) => {
        if (detail.status === "unauthorized") setTimeout(async () => (chat.token = await newToken()), 100);
      })`);
    return { ...visited, said: async () => (await page.evaluate<string[]>("said")).join("") };
  }

  test("a token that expires is renewed without a word", async () => {
    const { engine, messages, said } = await visitRenewing();
    await engine.clock.advance(HOUR + 60_000);
    await engine.send(room, "Still here");
    await messages.getByText("Still here").waitFor();
    expect(await said()).toBe("");
  });

  test("a request for earlier messages that is refused asks for a token, and goes on", async () => {
    const { engine, page, messages, said, network, token } = await visitRenewing();
    network.refusedToken = token;
    // A token that is made at another time is another token.
    await engine.clock.advance(1000);
    await page.getByRole("button", { name: "Show earlier messages" }).click();
    await eventually(() => messages.count()).toBe(60);
    expect(await said()).toBe("");
  });

  test.each([
    ["as the page knows", 120_000],
    ["although the page's clock says not", 0],
  ])("a voice note whose URL has expired, %s, plays to its end", async (_, passedMs) => {
    const { engine, page } = await visit({ urlTtlMs: 100_000 });
    await engine.send(room, { voice: true, attachments: [{ name: "a.wav", data: wav(100) }] });
    const player = page.getByLabel("Voice note");
    await eventually(() => player.evaluate((audio) => audio.duration)).toBe(100);
    const expired = await player.getAttribute("src");
    await engine.clock.advance(120_000);
    await page.clock.setSystemTime(Date.now() + passedMs);
    expect((await fetch(expired)).status).toBe(401);
    await player.evaluate((audio) => void Object.assign(audio, { muted: true }).play());
    await eventually(() => player.evaluate((audio) => audio.currentTime)).toBeGreaterThan(1.5);
    // The browser has fetched only the start of so long a file.
    await player.evaluate((audio) => (audio.currentTime = 98));
    const lastPlayed = () => player.evaluate(({ ended, played }) => ended && played.end(played.length - 1));
    await eventually(lastPlayed).toBeCloseTo(100, 0);
    expect(await player.getAttribute("src")).not.toBe(expired);
  });

  test("a conversation that is forgotten leaves the page, and its token is spent", async () => {
    const { engine, adapter, texts, status } = await visit();
    await engine.send(room, "Private");
    await adapter.draft({ body: "Also private" }, { to: "room" });
    await eventually(texts).toEqual(["Private", "Also private"]);
    await engine.forget(room);
    await eventually(status).toBe("unauthorized");
    expect(await texts()).toEqual([]);
  });
});
