import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.js";
import { inFirefox, launchFirefox } from "./firefox.js";
import { openSite, type SiteOptions } from "./site.js";

/** Starts a browser for the suite. The function returned opens a site of its own in it, for one test. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await (inFirefox ? launchFirefox() : launchChromium())));
  afterAll(() => browser?.close());

  return async (options?: SiteOptions, device?: BrowserContextOptions) => {
    const site = await openSite(options);
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const errors: Error[] = [];
    const requests: string[] = [];
    page.on("pageerror", (error) => errors.push(error));
    context.on("request", (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      await site.close();
      expect(errors).toEqual([]);
    });

    const status = () => page.locator("replywire-chat").evaluate((chat: any) => chat.status);
    const load = async () => {
      await page.goto(site.origin);
      await eventually(status).toBe("live");
    };
    await load();
    const messages = page.getByRole("article");
    return { ...site, page, requests, messages, status, load, texts: () => messages.allInnerTexts() };
  };
}

/** Asserts on a value once it has settled, with room for a busy machine. */
export function eventually<T>(read: () => T) {
  return expect.poll(read, { timeout: 30_000 });
}
