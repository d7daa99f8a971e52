import { once } from "node:events";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { sqlite } from "replywire/sqlite";
import { testEngine } from "replywire/testing";
import { web, type WebOptions } from "replywire/web";

export const room = { channel: "web", to: "room" };

/** Serves a handler on loopback. */
export async function listen(fetch: (request: Request) => Response | Promise<Response>) {
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0 }) as Server;
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    dropConnections: () => server.closeAllConnections(),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A page with the element in it. `attributes` is HTML. */
function pageWith(endpoint: string, attributes: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Chat</title><link rel="icon" href="data:,"><body style="margin:0">
    <script type="module" src="${endpoint}/client.js"></script>
    <replywire-chat endpoint="${endpoint}" ${attributes} style="height:100vh"></replywire-chat>`;
}

/** The web channel's options, and whether the engine has a SQLite store. */
export type SiteOptions = WebOptions & { isStored?: boolean };

/** An app that mounts the web channel under `/chat`, and whose home page shows `room` by a token. */
export async function openSite({ isStored, ...options }: SiteOptions = {}) {
  const folder = await mkdtemp(join(tmpdir(), "replywire-site-"));
  const start = (storeFolder: string) =>
    testEngine(
      { web: web({ tokens: true, canvasDir: join(folder, "canvas"), ...options }) },
      { workspace: folder, store: isStored ? sqlite(join(folder, storeFolder, "web.db")) : undefined },
    );
  await mkdir(join(folder, "first"));
  const engine = start("first");
  let serving = engine;
  const adapter = engine.adapter("web");
  const { token } = await adapter.createToken("room");
  const network = { isDown: false, refusedToken: "" };

  const app = new Hono()
    .use(async (context, next) => (network.isDown ? context.text("Down", 502) : next()))
    .use(async (context, next) =>
      context.req.header("authorization") === `Bearer ${network.refusedToken}`
        ? context.text("Expired", 401)
        : next(),
    )
    .get("/", (context) => context.html(pageWith("/chat", `conversation="room" token="${token}"`)))
    .mount("/chat", (request) => serving.adapter("web").fetch(request));
  const server = await listen(app.fetch);

  return {
    ...server,
    engine,
    adapter,
    token,
    network,
    /** As after a kill: a new engine serves from what the first had stored by now, and the first is heard no more. */
    async restart() {
      await cp(join(folder, "first"), join(folder, "second"), { recursive: true });
      serving = start("second");
      await serving.ready();
      server.dropConnections();
      return serving;
    },
    async write(path: string, content: string | Uint8Array) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    },
    async close() {
      server.close();
      await Promise.all([engine.close(), serving.close()]);
      await rm(folder, { recursive: true });
    },
  };
}
