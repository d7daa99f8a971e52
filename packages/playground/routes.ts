import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { UsageError } from "replywire";
import { check, fields } from "replywire/schemas";
import type { WebAdapter } from "replywire/web";
import * as v from "valibot";
import { CHANNELS } from "./chats.js";
import { ownPageOnly } from "./guard.js";
import { orderOf } from "./order.js";
import { noSuchEmbed, page } from "./page/document.js";
import { viewOf } from "./page/pane-view.js";
import { script } from "./page/script.js";
import { styles } from "./page/styles.js";
import { SAMPLE_FILES, type Samples } from "./sample-files.js";
import type { Tabs } from "./tabs.js";

const MAX_BODY_KB = 256;
/** No script but the page's own runs, and the page can reach no other host, whatever a reply holds. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

const channelsSchema = v.array(v.picklist(CHANNELS.map(({ name }) => name)));
const message = { conversation: v.string(), messageId: v.string() };
const choiceSchema = v.union([
  fields({ ...message, value: v.string() }),
  fields({ ...message, options: v.array(v.string()) }),
]);

const withinLimit = bodyLimit({
  maxSize: MAX_BODY_KB * 1024,
  onError: (context) =>
    context.text(`The playground takes up to ${MAX_BODY_KB} kB. Try a shorter reply.`, 413),
});

/** The page, and all that it calls. */
export function routes(tabs: Tabs, web: WebAdapter, samples: Samples): Hono {
  const app = new Hono()
    .use(ownPageOnly, withinLimit)
    .get("/", (context) => context.html(page(), 200, { "content-security-policy": POLICY }))
    .get("/page.js", (context) =>
      context.body(script, 200, { "content-type": "text/javascript; charset=utf-8" }),
    )
    .get("/page.css", (context) => context.body(styles, 200, { "content-type": "text/css; charset=utf-8" }))
    .post("/tabs/:tab/view", async (context) => {
      const names = check(channelsSchema, await bodyOf(context), "Not shown");
      const panes = tabs.stageOf(context.req.param("tab")).show(names);
      return context.json(panes.map((pane) => viewOf(pane, samples)));
    })
    .post("/tabs/:tab/perform", async (context) => {
      const order = orderOf(await bodyOf(context));
      tabs.stageOf(context.req.param("tab")).perform(order);
      return context.body(null, 202);
    })
    .post("/tabs/:tab/close", (context) => {
      tabs.drop(context.req.param("tab"));
      return context.body(null, 204);
    })
    .post("/choose", async (context) => {
      const { conversation, messageId, ...choice } = check(choiceSchema, await bodyOf(context), "Not marked");
      await web.markChosen(conversation, messageId, choice);
      return context.body(null, 204);
    })
    .all("/web/*", async (context) => {
      const response = await web.fetch(context.req.raw);
      const isMissingEmbed = response.status === 404 && context.req.header("sec-fetch-dest") === "iframe";
      return isMissingEmbed ? context.html(noSuchEmbed, 404) : response;
    })
    .onError((error, context) => context.text(error.message, error instanceof UsageError ? 400 : 500));
  for (const { name, bytes, type } of SAMPLE_FILES)
    app.get(`/samples/${name}`, () => new Response(bytes, { headers: { "content-type": type } }));
  return app;
}

function bodyOf(context: Context): Promise<unknown> {
  return context.req.json().catch(() => undefined);
}
