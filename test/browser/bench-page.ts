// The longest time for which the page is busy while a 200 KB answer streams into it.
// Run: npx tsx test/browser/bench-page.ts
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "replywire";
import { web } from "replywire/web";
import { launchChromium } from "./chromium.js";
import { listen, pageWith, room } from "./site.js";

const SIZE = 200_000;
const DELTA = 400;
const fill = (text: string) => text.repeat(Math.ceil(SIZE / text.length));
const SENTENCE = "The pool was **exhausted** after `migrate` ran, so the region was rolled back. ";
const CODE = 'export const pool = new Pool({ max: 40, name: "eu-west" });\n';

const answers = {
  "mixed Markdown": fill(
    `## Step\n\n${SENTENCE.repeat(6)}\n\n- One\n- Two\n\n\`\`\`ts\n${CODE.repeat(5)}\`\`\`\n\n`,
  ),
  "one code block": `\`\`\`ts\n${fill(CODE)}\`\`\``,
  "one list": fill(`- ${SENTENCE}\n`),
  "one table": `| Region | Note |\n|---|---|\n${fill(`| eu-west | ${SENTENCE} |\n`)}`,
  "one paragraph": fill(SENTENCE),
};

const browser = await launchChromium();
for (const [name, answer] of Object.entries(answers)) {
  const engine = createEngine({ channels: { web: web({ authorize: () => true }) } });
  const home = () =>
    new Response(pageWith("/chat", 'conversation="room"'), { headers: { "content-type": "text/html" } });
  const server = await listen((request) =>
    request.url.endsWith("/") ? home() : engine.adapter("web").fetch(request),
  );
  const page = await browser.newPage();
  await page.goto(server.origin);
  await page.getByText("No messages yet").waitFor();
  await page.evaluate(`window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" })`);

  const turn = engine.turn(room);
  for (let at = 0; at < answer.length; at += DELTA) {
    turn.write(answer.slice(at, at + DELTA));
    await sleep(10);
  }
  await turn.end();
  await page.locator("article[aria-busy=false]").waitFor();
  const tasks = (await page.evaluate("tasks")) as number[];
  console.log(
    `${name}: ${tasks.length} tasks over 50 ms${tasks.length ? `, the longest ${Math.max(...tasks)} ms` : ""}`,
  );
  await page.close();
  await engine.close();
  server.close();
}
await browser.close();
