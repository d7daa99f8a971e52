// Sends one large file to many Telegram chats at once.
import { createReadStream } from "node:fs";
import { basename, dirname } from "node:path";
import { samples } from "replywire/testing";
import { channelOf, engineOf, messagesOf, targetOf } from "./engines.js";
import { startMeter } from "./meter.js";

export type Route = "local files" | "downloads";

export async function upload(origin: string, path: string, route: Route, count: number) {
  const fetch = async () => new Response(createReadStream(path) as never);
  const engine = await engineOf(await channelOf("Telegram", origin), {
    workspace: dirname(path),
    media: { fetch },
  });
  // The libraries are loaded first, since their size is no cost of the uploads.
  messagesOf(await engine.send(targetOf(0), { attachments: [{ data: samples.pdf(), name: "small.pdf" }] }));
  gc!();

  const before = process.memoryUsage.rss();
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 2);
  const read = startMeter();
  const sends = Array.from({ length: count }, async (_, chat) => {
    const mediaUrl = route === "downloads" ? `https://example.org/${chat}.pdf` : basename(path);
    messagesOf(await engine.send(targetOf(chat), { mediaUrl }));
  });
  await Promise.all(sends).finally(() => clearInterval(watch));
  const cost = read();
  await engine.close();
  return { ...cost, added: peak - before };
}
