// Serves a page with the chat element, and streams replies into it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Engine } from "replywire";
import { listen } from "replywire/server";
import type { WebAdapter } from "replywire/web";
import { channelOf, engineOf, messagesOf } from "./engines.js";

/** Far faster than any model: 40,000 characters a second. */
const DELTA = /.{1,400}/gsu;
const DELTA_MS = 10;

let engine: Engine;

/** Gives an origin where `/page/ROOM` shows that conversation. */
export async function open(): Promise<string> {
  engine = await engineOf(await channelOf("web", "", {}));
  const adapter = engine.adapter("chat") as unknown as WebAdapter;
  const serve = (request: Request) => {
    const room = /\/page\/(\w+)$/.exec(request.url)?.[1];
    if (!room) return adapter.fetch(request);
    const html = `<!doctype html><meta charset="utf-8"><script type="module" src="/chat/client.js"></script>
      <replywire-chat endpoint="/chat" conversation="${room}" style="height:95vh"></replywire-chat>`;
    return new Response(html, { headers: { "content-type": "text/html" } });
  };
  return (await listen(serve, { port: 0 })).url;
}

export async function stream(room: string, markdown: string): Promise<void> {
  const turn = engine.turn({ channel: "chat", to: room });
  for (const delta of markdown.match(DELTA)!) {
    turn.write(delta);
    await sleep(DELTA_MS);
  }
  messagesOf(await turn.end());
}
