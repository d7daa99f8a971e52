import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));

/** Whether to skip the browser tests. In CI they are never skipped, and fail without a browser. */
export const noBrowser = !executablePath && !process.env.CI;

if (noBrowser) process.stderr.write("Skipping the browser tests: install Chromium, or set CHROMIUM_PATH.\n");

/** The system's Chromium, which can reach nothing but loopback. */
export function launchChromium(): Promise<Browser> {
  if (!executablePath)
    throw new Error("CI requires the browser tests: install Chromium, or set CHROMIUM_PATH.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}
