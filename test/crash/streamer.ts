// A process for the crash tests to kill in mid-turn. It streams the start of an answer, and then waits for ever.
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

async function* unfinished(): AsyncIterable<string> {
  yield process.argv[2]!;
  await new Promise(() => {});
}
await engine.send({ channel: "chat", to: "1" }, unfinished(), { key: "update-1" });
