import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Clock } from "replywire";
import { listen } from "replywire/server";
import { Chats } from "./chats.js";
import { routes } from "./routes.js";
import { Samples } from "./sample-files.js";
import { Tabs } from "./tabs.js";

/** Starts the playground on loopback. `clock` is the engines', by which they pace calls. */
export async function startPlayground(
  port: number,
  clock?: Clock,
): Promise<{ url: string; close(): Promise<void> }> {
  const folder = await mkdtemp(join(tmpdir(), "replywire-playground-"));
  const samples = new Samples(folder);
  await samples.write();
  const chats = new Chats(samples, clock);
  const tabs = new Tabs(chats);
  const clear = async (): Promise<void> => {
    await tabs.close();
    await chats.close().finally(() => rm(folder, { recursive: true }));
  };
  try {
    const listener = await listen(routes(tabs, chats.webAdapter, samples).fetch, { port });
    return { url: listener.url, close: () => listener.close(clear) };
  } catch (error) {
    await clear();
    throw error;
  }
}
