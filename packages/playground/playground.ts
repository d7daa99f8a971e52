import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type Clock, UsageError } from "replywire";
import { check, fields, SOURCES } from "replywire/schemas";
import { listen } from "replywire/server";
import type { WebAdapter } from "replywire/web";
import * as v from "valibot";
import { ownPageOnly } from "./guard.js";
import { page } from "./page/document.js";
import { viewOf } from "./page/pane-view.js";
import { script } from "./page/script.js";
import { styles } from "./page/styles.js";
import { SAMPLE_FILES } from "./sample-files.js";
import { ACTIONS, type Order, Stage } from "./stage.js";

const MAX_ORDER_KB = 256;
/** No script but the page's own runs, and the page can reach no other host, whatever a reply holds. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

const jsonObject = v.pipe(
  v.string(),
  v.transform((text) => text.trim() || "{}"),
  v.parseJson(undefined, 'expected JSON, such as { "silent": true }'),
  v.custom<object>((value) => value?.constructor === Object, "expected a JSON object"),
);
const orderSchema = v.pipe(
  fields({ action: v.picklist(ACTIONS), text: v.string(), fields: jsonObject, source: v.picklist(SOURCES) }),
  v.transform(({ action, text, fields: more, source }): Order => ({
    action,
    source,
    reply: { text, ...more },
  })),
);

/** Starts the playground on loopback. `clock` is the engine's, by which it paces calls. */
export async function startPlayground(
  port: number,
  clock?: Clock,
): Promise<{ url: string; close(): Promise<void> }> {
  const folder = await mkdtemp(join(tmpdir(), "replywire-playground-"));
  const stage = await Stage.open(folder, clock);
  const clear = (): Promise<void> => stage.close().finally(() => rm(folder, { recursive: true }));
  try {
    const listener = await listen(appFor(stage).fetch, { port });
    return { url: listener.url, close: () => listener.close(clear) };
  } catch (error) {
    await clear();
    throw error;
  }
}

function appFor(stage: Stage): Hono {
  const webChannel = stage.engine.adapter("web") as WebAdapter;
  const withinLimit = bodyLimit({
    maxSize: MAX_ORDER_KB * 1024,
    onError: (context) =>
      context.text(`The playground takes up to ${MAX_ORDER_KB} kB. Try a shorter reply.`, 413),
  });
  const app = new Hono()
    .use(ownPageOnly)
    .get("/", (context) => context.html(page(stage.panes), 200, { "content-security-policy": POLICY }))
    .get("/page.js", (context) =>
      context.body(script, 200, { "content-type": "text/javascript; charset=utf-8" }),
    )
    .get("/page.css", (context) => context.body(styles, 200, { "content-type": "text/css; charset=utf-8" }))
    .get("/view", (context) => context.json(stage.panes.map(viewOf)))
    .post("/perform", withinLimit, async (context) => {
      await stage.perform(check(orderSchema, await context.req.json().catch(() => undefined), "Not sent"));
      return context.body(null, 204);
    })
    .all("/web/*", (context) => webChannel.fetch(context.req.raw))
    .onError((error, context) => context.text(error.message, error instanceof UsageError ? 400 : 500));
  for (const { digest, bytes, type } of SAMPLE_FILES)
    app.get(`/samples/${digest}`, () => new Response(bytes, { headers: { "content-type": type } }));
  return app;
}
