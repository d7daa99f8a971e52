import { Generator } from "../generator.js";
import { SHAPES } from "../inputs.js";
import { count, goal, millis, type Row } from "../report.js";
import type { Suite } from "../suite.js";
import type * as ChatPage from "../workers/chat-page.js";

/** Past this, a click's answer no longer counts as good in Core Web Vitals. */
const MAX_TASK_MS = 200;
const WATCH_TASKS = `window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" })`;

export const page: Suite = async ({ processes }) => {
  const { launchChromium, noBrowser } = await import("../../browser/chromium.js");
  if (noBrowser) return ["Skipped: Chromium was not found."];
  const server = processes.start<typeof ChatPage>("chat-page");
  const origin = await server.open();
  const browser = await launchChromium();
  const rows: Row[] = [];
  try {
    for (const shape of ["prose", "one table", "one code block"]) {
      const room = `room${rows.length}`;
      const tab = await browser.newPage();
      await tab.goto(`${origin}/page/${room}`);
      await tab.getByText("No messages yet").waitFor();
      await tab.evaluate(WATCH_TASKS);
      await server.stream(room, `${SHAPES[shape]!(200_000, new Generator(3))}\n\nFinis`);
      await tab.locator("article[aria-busy=false]").waitFor();
      // Searching the page for text is itself a long task, so the tasks are read first.
      const tasks = await tab.evaluate<number[]>(
        "new Promise((done) => requestIdleCallback(() => setTimeout(done, 100, tasks)))",
      );
      await tab.getByText("Finis").waitFor();
      await tab.close();
      const longest = Math.max(0, ...tasks);
      rows.push({
        Input: shape,
        "Tasks over 50 ms": count(tasks.length),
        Longest: longest > 0 ? millis(longest) : "",
        ...goal(`none over ${MAX_TASK_MS} ms`, longest <= MAX_TASK_MS),
      });
    }
  } finally {
    await browser.close();
  }
  return [
    `How long the page is busy while 200 KB stream into it in 5 s, in Chromium ${browser.version()}.`,
    rows,
  ];
};
