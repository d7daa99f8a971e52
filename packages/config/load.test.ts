import { homedir } from "node:os";
import { join } from "node:path";
import { createContainer, defineChannel, tokens } from "replywire";
import {
  ConfigError,
  loadConfig,
  loadEngine,
  readConfig,
  resolveConfig,
  resolveServer,
} from "replywire/config";
import { fakeTelegram, mockChannel, samples } from "replywire/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../../test/cli/folder.js";

const SECRET = "7654321:AAH-very-secret-value";
const YAML = "replywire.config.yaml";

function configFile(content, others = {}, name = YAML) {
  return join(folderWith({ [name]: content, ...others }), name);
}

async function failure(content, { env = {}, name = YAML, others = {}, container = undefined } = {}) {
  const error = await loadConfig(configFile(content, others, name), { env, container }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ConfigError);
  return error;
}

async function open(path, overrides = {}) {
  const engine = await loadEngine(path, overrides);
  onTestFinished(() => engine.close());
  return engine;
}

/** A container with a plugin named `spy`, and the options that its channels were created with. */
function withSpy(options = undefined) {
  const seen = [];
  const create = (given) => {
    seen.push(given);
    return { capabilities: { maxLength: 100 }, send: async () => ({ messageIds: ["1"] }) };
  };
  const container = createContainer();
  container.register(tokens.plugin, { useValue: defineChannel({ name: "spy", options, create }) });
  return { container, seen };
}

/** The source of a plugin whose every message gets this id. */
const plugin = (id) => `Object.assign((options) => ({
  plugin: "${id}", options, redact: (text) => text,
  create: () => ({ capabilities: { maxLength: 100 }, send: async () => ({ messageIds: ["${id}"] }) }),
}), { plugin: "${id}" })`;

describe("a deployment", () => {
  test("has several accounts of one plugin, each with its own overrides", async () => {
    const [sales, support] = [await fakeTelegram(), await fakeTelegram()];
    onTestFinished(() => Promise.all([sales.close(), support.close()]).then(() => {}));
    const file = configFile(`
channels:
  sales: { use: telegram, token: "\${SALES}", apiRoot: "${sales.url}" }
  support: { use: telegram, token: "\${SUPPORT}", apiRoot: "${support.url}", markdownImages: false }
`);
    const env = { SALES: sales.token, SUPPORT: support.token };
    const engine = await open(file, { env, media: { fetch: async () => new Response(samples.png()) } });
    for (const channel of engine.channels)
      await engine.send({ channel, to: 1 }, "![a](https://example.com/a.png)");
    expect([sales, support].map((fake) => fake.messages().map(({ files }) => files.length))).toEqual([
      [1],
      [0],
    ]);
  });

  test("shares nothing with another from the same file", async () => {
    const file = configFile("channels: { web: { use: web } }");
    const [one, other] = [await open(file), await open(file)];
    await one.send({ channel: "web", to: "room" }, "Hello");
    expect(await one.adapter("web").history("room")).toHaveLength(1);
    expect(await other.adapter("web").history("room")).toEqual([]);
  });

  test("takes its paths from the file's folder", async () => {
    const file = configFile("workspace: out\nmedia: { roots: [../shared, ~/pictures] }");
    expect(await loadConfig(file)).toMatchObject({
      workspace: join(file, "../out"),
      media: { roots: [join(file, "../../shared"), join(homedir(), "pictures")] },
    });
  });

  test("keeps the file's media policy under overrides", async () => {
    const chat = mockChannel();
    const fetch = vi.fn(async () => new Response(samples.png()));
    const engine = await open(
      configFile("channels: { web: { use: web } }\nmedia: { allowHosts: [example.org] }"),
      {
        channels: { chat },
        media: { fetch, allowHosts: undefined },
        hooks: {
          beforeSend: () => ({ mediaUrls: ["https://example.org/a.png", "https://example.com/b.png"] }),
        },
      },
    );
    await engine.send({ channel: "chat", to: 1 }, "Hi");
    expect(engine.channels).toEqual(["web", "chat"]);
    expect(fetch.mock.calls.map(([url]) => url)).toEqual(["https://example.org/a.png"]);
  });

  const clean = "workspace: café\nmedia:\n  lostLine: |\n    Désolé\n";
  test.each([
    ["a BOM and CRLF", YAML, `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16", YAML, Buffer.from(`\ufeff${clean}`, "utf16le")],
    [
      "JSON with tabs",
      "c.json",
      '\ufeff{\r\n\t"workspace": "café",\r\n\t"media": {\r\n\t\t"lostLine": "Désolé\\n"\r\n\t}\r\n}',
    ],
  ])("reads the same when saved with %s", async (_, name, content) => {
    const file = configFile(content, {}, name);
    expect(await loadConfig(file)).toMatchObject({
      workspace: join(file, "../café"),
      media: { lostLine: "Désolé\n" },
    });
  });
});

describe("variables", () => {
  test.each([
    ["${A}", { A: "x\nstore: { use: sqlite }" }, "x\nstore: { use: sqlite }"],
    ["${A}", { A: "${B} $& $$", B: "no" }, "${B} $& $$"],
    ["${A}", { A: "12345" }, "12345"],
    ["a-${A}-${B:-b}", { A: "1" }, "a-1-b"],
    ["$${A} costs $5", {}, "${A} costs $5"],
  ])("%s with %j is the value %j", async (written, env, value) => {
    const { container, seen } = withSpy();
    await open(configFile(`channels:\n  a:\n    use: spy\n    value: ${written}`), { env, container });
    expect(seen).toEqual([{ value }]);
  });

  test("become numbers and booleans only where those are wanted", async () => {
    const { container, seen } = withSpy(z.object({ id: z.string(), port: z.number(), tls: z.boolean() }));
    const file = configFile('channels: { a: { use: spy, id: "${N}", port: "${N}", tls: "${TLS}" } }');
    await open(file, { env: { N: "8443", TLS: "false" }, container });
    expect(seen).toEqual([{ id: "8443", port: 8443, tls: false }]);
  });
});

describe("plugins", () => {
  const files = {
    "plugins/named.mjs": `export const only = ${plugin("named")}; export const other = 1;`,
    "two.mjs": `export const sms = ${plugin("sms")}, mail = ${plugin("mail")};`,
    "old.cjs": `module.exports = { old: ${plugin("old")} };`,
    "none.mjs": "export default () => {};",
    "broken.mjs": "throw new Error('no luck');",
    "node_modules/@acme/chat/package.json": '{ "type": "module", "exports": { "import": "./main.js" } }',
    "node_modules/@acme/chat/main.js": `export default ${plugin("acme")};`,
  };

  test.each([
    ["./plugins/named.mjs", "named"],
    ["./two.mjs#mail", "mail"],
    ["./old.cjs", "old"],
    ["@acme/chat", "acme"],
  ])("%s is found from the config file", async (use, id) => {
    const engine = await open(configFile(`channels: { a: { use: "${use}" } }`, files));
    expect((await engine.send({ channel: "a", to: 1 }, "Hi")).parts[0].messageIds).toEqual([id]);
  });

  test.each([
    ["telegrm", /"telegrm" was found; use one of telegram, web/],
    ["./gone.mjs", /no file "\.\/gone\.mjs"/],
    ["./two.mjs", /#mail or #sms|#sms or #mail/],
    ["./none.mjs", /exports no plugin/],
    ["./broken.mjs", /could not be loaded: Error: no luck/],
  ])("%s is refused with the cure", async (use, message) => {
    const { faults } = await failure(`channels:\n  a:\n    use: ${use}`, { others: files });
    expect(faults).toEqual([
      { line: 3, path: ["channels", "a", "use"], message: expect.stringMatching(message) },
    ]);
  });
});

describe("a bad config", () => {
  test("lists every fault with its file, line and key", async () => {
    const { message } = await failure(`channels:
  a:
    use: telegram
    token: \${UNSET}
    streaming: live
  b:
    token: x
  c:
media:
  roots:
    - ok
    - 7
workspce: out
store: { use: redis }
`);
    expect(message.split("\n").map((line) => line.slice(line.indexOf(YAML) + YAML.length))).toEqual([
      expect.stringMatching(/^:4: channels\.a\.token: the environment variable UNSET is not set/),
      expect.stringMatching(/^:5: channels\.a\.streaming: expected .*"preview"/),
      expect.stringMatching(/^:6: channels\.b\.use: name its plugin/),
      expect.stringMatching(/^:8: channels\.c: name its plugin/),
      expect.stringMatching(/^:12: media\.roots\.1: expected string/),
      expect.stringMatching(/^:13: workspce: unknown field; use .*workspace/),
      expect.stringMatching(/^:14: store\.use: expected .*sqlite/),
    ]);
  });

  const channel = (line) => `channels:\n  a:\n    use: telegram\n    ${line}\n`;
  test.each([
    [YAML, channel(`token: "${SECRET}`)],
    [YAML, channel(`token:${SECRET}`)],
    [YAML, channel(`token: ${SECRET}: x`)],
    [YAML, channel(`token: *${SECRET}`)],
    [YAML, channel(`token: !${SECRET}`)],
    [YAML, channel(`token: |${SECRET}`)],
    [YAML, channel(`token: [${SECRET}]`)],
    [YAML, channel(`${SECRET}: token`)],
    [YAML, channel("token: x\n    streaming: ${TOKEN}")],
    [YAML, `channels: { a: { use: telegram, token:${SECRET} } }`],
    [YAML, `channels: { a: { use: "${SECRET}" } }`],
    [YAML, 'channels: { a: { use: "./${TOKEN}" } }'],
    [YAML, `store: { use: postgres, url: "mysql://me:${SECRET}@db/x", pool: 1 }`],
    [YAML, SECRET],
    ["c.json", `{ "channels": { "a": { "use": "telegram", "token": ${SECRET} } } }`],
    ["c.json", `{ "channels": { "a": { "token": "${SECRET}" "use": "telegram" } } }`],
  ])("never shows a secret: %s %j", async (name, content) => {
    const error = await failure(content, { name, env: { TOKEN: SECRET } });
    expect(error.message).toMatch(new RegExp(`${name}:\\d`));
    expect(`${error.stack} ${JSON.stringify(error)} ${error.cause}`).not.toMatch(/very-secret|7654321:/);
  });

  test("hides a variable that a plugin's own message quotes", async () => {
    const { container } = withSpy(
      z.object({ pin: z.string().refine(() => false, { error: ({ input }) => `bad ${input}` }) }),
    );
    const { message } = await failure('channels: { a: { use: spy, pin: "${PIN}" } }', {
      env: { PIN: SECRET },
      container,
    });
    expect(message).toMatch(/channels\.a\.pin: bad \$\{PIN\}$/);
  });

  test("hides all of a variable whose value holds another's", async () => {
    const { container } = withSpy(
      z.object({
        host: z.string(),
        endpoint: z.string().refine(() => false, { error: ({ input }) => `bad ${input}` }),
      }),
    );
    const { message } = await failure('channels: { a: { use: spy, host: "${HOST}", endpoint: "${URL}" } }', {
      env: { HOST: "example.com", URL: "https://example.com/hooks/very-secret" },
      container,
    });
    expect(message).toMatch(/channels\.a\.endpoint: bad \$\{URL\}$/);
  });

  test.each([
    ["workspace: a\nworkspace: b", /:2: .*given twice/],
    ["media:\n\tmaxBytes: 1", /:2: .*spaces, not tabs/],
    ["store: { use: postgres, url: ${URL} }", /:1: .*put a variable in quotes/],
    ["```yaml\nworkspace: a\n```", /:1: .*Markdown fence\n.*:3: .*Markdown fence$/],
    ["media:\n  maxFiles:\u00a01\n  maxBytes: 1", /:2: .*no-break spaces/],
    ["workspace: ${1}", /write a variable as/],
    ["workspace: a\n---\nworkspace: b", /second document/],
    ["channels: [web]", /channels by name/],
    ["store:\n  use: postgres\n  url: mysql://db/x", /:3: store\.url: expected a URL/],
    ["media: &a { roots: *a }", /:1: not valid YAML/],
    [Buffer.from("workspace: café", "latin1"), /Save it as UTF-8/],
    ["#".repeat(2 ** 20 + 1), /over 1 MB/],
  ])("says how to mend fault %#", async (content, message) => {
    expect((await failure(content)).message).toMatch(message);
  });
});

describe("operating", () => {
  test("a workspace for each recipient keeps their files apart", async () => {
    const chat = mockChannel();
    const file = configFile("workspace: ./out/{to}", { "out/ann/a.png": samples.png() });
    const engine = await open(file, { channels: { chat } });
    const statusOf = async (to, mediaUrl) =>
      (await engine.plan({ channel: "chat", to }, { mediaUrl })).notices[0]?.code;
    expect([
      await statusOf("ann", "a.png"),
      await statusOf("bob", "../ann/a.png"),
      await statusOf("bob/../ann", "a.png"),
    ]).toEqual([undefined, "media-path-refused", "media-path-refused"]);
  });

  test.each([
    ["workspace: ./out/{user}", "1: workspace: write {channel} and {to}"],
    ["channels: { a: { use: web, canvasDir: 'c/{to}/..' } }", "channels.a.canvasDir: write"],
    ["receipts: { channel: hooks }", 'receipts.channel: expected the name of one of the "channels"'],
    ["channels: { a: { use: telegram, token: '${file:gone}' } }", "token: its file cannot be read (ENOENT)"],
  ])("%s is a fault", async (content, message) => {
    expect((await failure(content)).message).toContain(message);
  });

  test("so does a canvasDir for each", async () => {
    const file = configFile("channels: { site: { use: web, tokens: true, canvasDir: 'canvas/{to}' } }", {
      "canvas/ann/cv_1/index.html": "Ann's",
    });
    const engine = await open(file);
    const site = engine.adapter("site");
    const statusFor = async (to) => {
      await engine.send({ channel: "site", to }, '[embed ref="cv_1" /]');
      const from = `http://app.test/conversations/${to}/messages?token=${(await site.createToken(to)).token}`;
      const { messages } = await (await site.fetch(new Request(from))).json();
      return (await site.fetch(new Request(new URL(messages[0].content[0].url, from)))).status;
    };
    expect([await statusFor("ann"), await statusFor("bob")]).toEqual([200, 404]);
  });

  test("the server's tokens are read only for the server", async () => {
    const source = await readConfig(
      configFile(
        "channels: { a: { use: web } }\nserver:\n  tokens:\n    - token: ${API}\n      channels: [a, b]",
      ),
    );
    expect(await resolveConfig(source, { env: {} })).not.toHaveProperty("server");
    await expect(resolveServer(source, { env: { API: SECRET } })).rejects.toThrow(
      /:5: server.tokens.0.channels.1: /,
    );
  });

  test("a second reading gives anew only the channels that have changed", async () => {
    const source = { data: { channels: { same: { use: "web" }, bot: { use: "telegram", token: "${T}" } } } };
    const { channels: earlier } = await resolveConfig(source, { env: { T: SECRET } });
    const { channels } = await resolveConfig(source, { env: { T: `${SECRET}2` }, earlier });
    expect([channels.same === earlier.same, channels.bot === earlier.bot]).toEqual([true, false]);
  });
});
