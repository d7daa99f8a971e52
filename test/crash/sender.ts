// A process for the crash tests to kill. It enqueues a workload, reports each id, and delivers until it is stopped.
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine } from "replywire";
import { telegram } from "replywire/telegram";
import type { Job } from "./senders.js";
import { openStore } from "./store.js";

const { location, apiRoot, token } = JSON.parse(process.env.JOB!) as Job;
const engine = createEngine({
  channels: { chat: telegram({ token, apiRoot, rateLimit: false }) },
  store: openStore(location),
});
process.on("disconnect", () => process.exit(1));
process.on("SIGTERM", () => void engine.close().then(() => process.exit(0)));

async function enqueue(to: string, texts: readonly string[]): Promise<void> {
  for (let index = 0; index < texts.length;) {
    try {
      // Every sender enqueues all of it, each time that it starts. The keys make that once.
      const { id } = await engine.enqueue({ channel: "chat", to }, texts[index]!, { key: String(index) });
      process.send!({ to, index: index++, id });
    } catch {
      await sleep(100);
    }
  }
}

process.once("message", (replies: Record<string, string[]>) => {
  for (const [to, texts] of Object.entries(replies)) void enqueue(to, texts);
});
await engine.ready().catch(() => {});
process.send!("ready");
