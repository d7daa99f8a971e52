import type { Browser } from "playwright-core";

const executablePath = process.env.FIREFOX_PATH;

/** Whether the element's tests run in the Firefox at `FIREFOX_PATH`, in place of Chromium. */
export const inFirefox = Boolean(executablePath);

/** An ordinary Firefox, driven by WebDriver BiDi. It resolves no names, and so reaches nothing but loopback. */
export async function launchFirefox(): Promise<Browser> {
  // Playwright 1.66 opens each context with a command that Firefox ESR 153 does not know.
  const { firefox } = await import("playwright-for-firefox");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "toolkit.telemetry.enabled": false,
      "app.update.auto": false,
      "media.autoplay.default": 0,
    },
  });
  return browser as unknown as Browser;
}
