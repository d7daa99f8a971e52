// The user's program, which is the same on every runtime. A send with `options` gets an engine of its own.
import { createEngine } from "replywire";
import { discord } from "replywire/discord";
import { slack } from "replywire/slack";
import { sqlite } from "replywire/sqlite";
import { telegram } from "replywire/telegram";
import { web } from "replywire/web";
import { guardedNetwork } from "./node_modules/replywire/guard.js";
import { settings } from "./settings.js";

const create = (options) =>
  createEngine({
    channels: {
      telegram: telegram(settings.telegram),
      slack: slack(settings.slack),
      discord: discord(settings.discord),
      web: web({ tokens: true }),
    },
    ...options,
  });
const shared = create();

const actions = {
  async send({ options, target, payload, chunks }) {
    const engine = options ? create(options) : shared;
    return engine.send(target, chunks ? slowly(chunks) : decode(payload));
  },
  async sendByGrammy({ target, payload }) {
    const { Api } = await import("grammy");
    const { token, apiRoot } = settings.telegram;
    return createEngine({ channels: { telegram: telegram({ api: new Api(token, { apiRoot }) }) } }).send(
      target,
      decode(payload),
    );
  },
  async sendStored({ path, target, payload }) {
    const engine = create({ store: sqlite(path) });
    await engine.ready();
    return engine.send(target, payload).finally(() => engine.close());
  },
  sendFetched({ bytes, target, payload }) {
    const media = {
      fetch: async () => new Response(Uint8Array.from(bytes)),
      allowHosts: ["cdn.example.com"],
    };
    return create({ media }).send(target, payload);
  },
  token: ({ to }) => shared.adapter("web").createToken(to),
  download: async ({ url }) => ({ status: (await guardedNetwork().fetch(url, {})).status }),
};

function decode(payload) {
  for (const file of payload.attachments ?? []) file.data = Uint8Array.from(file.data);
  return payload;
}

async function* slowly(chunks) {
  for (const chunk of chunks) yield await new Promise((resolve) => setTimeout(resolve, 30, chunk));
}

export async function handle(request) {
  if (request.method === "GET") return shared.adapter("web").fetch(request);
  try {
    return Response.json(await actions[new URL(request.url).pathname.slice(1)](await request.json()));
  } catch (error) {
    const { code, message } = error.cause ?? error;
    return Response.json({ error: { code, message } });
  }
}
