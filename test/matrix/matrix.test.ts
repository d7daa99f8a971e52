import { UsageError } from "replywire";
import { matrix } from "replywire/matrix";
import { fakeMatrix, samples } from "replywire/testing";
import { describe, expect, test, vi } from "vitest";
import { corpus } from "../support/corpus.js";
import { codes } from "../support/notices.js";
import { faultsIn, onFake } from "../support/on-fake.js";
import { specJudge } from "../support/specs.js";

const ROOM = "!general:example.org";
const room = { channel: "chat", to: ROOM };
const photo = { data: samples.png(), name: "chart.png" };
const poll = { question: "Tea, @room?", options: ["Yes", "No"] };
const error = (status, errcode, more = {}) => ({ status, body: { errcode, error: "No", ...more } });
const on = (name) => ({ when: ({ method }) => method === name });

async function setup(options = {}, fakeOptions = {}) {
  const start = (given) => fakeMatrix({ ...given, ...fakeOptions });
  const scene = await onFake(start, options, { instantCalls: true });
  const calls = (name) => scene.fake.calls.filter(({ method }) => method === name);
  const events = (): any[] => calls("send").map(({ params }) => params.content);
  return { ...scene, clock: scene.engine.clock, calls, events };
}

test("each kind of request passes the specification's schema", async ({ skip }) => {
  if (!specJudge("matrix.json", "m.text")) skip("The schema is not in ../shared.");
  const { fake, engine, clock, calls } = await setup({ rateLimit: false });
  const attachments = ["png", "mp4", "mp3", "opus", "pdf"].map((type) => ({
    data: samples[type](),
    name: `a.${type}`,
  }));
  const files = await engine.send(room, { text: "**Files**", attachments, voice: true });
  await engine.edit(files, "*Edited*");
  await engine.react(room, files.parts[0]!.messageIds[0]!, "👍");
  await engine.delete(await engine.send(room, { text: "Quiet", silent: true, replyTo: "$question" }));
  const turn = engine.turn(room);
  await vi.waitUntil(() => clock.advance(1000).then(() => calls("typing").length));
  await turn.end("Done");

  const bodies = fake.calls
    .filter(({ method }) => /send|redact|typing/.test(method))
    .flatMap(({ method, params: { type = method, content } }: any) =>
      [content, content["m.new_content"] ?? []].flat().map((body) => ({ name: body.msgtype ?? type, body })),
    );
  const judges = Object.fromEntries(
    "m.text m.notice m.image m.video m.audio m.file m.reaction redact typing"
      .split(" ")
      .map((name) => [name, specJudge("matrix.json", name)!]),
  );
  expect(new Set(bodies.map(({ name }) => name))).toEqual(new Set(Object.keys(judges)));
  expect([bodies.flatMap(({ name, body }) => judges[name]!(body)), fake.refused]).toEqual([[], []]);
});

describe("text", () => {
  test.each([
    [
      "markup that is text",
      "a <font>b</font> & <mx-reply>",
      "<p>a &lt;font&gt;b&lt;/font&gt; &amp; &lt;mx-reply&gt;</p>",
    ],
    ["code", "```js\na < b\n```", '<pre><code class="language-js">a &lt; b</code></pre>'],
    ["a list's start", "3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>'],
    [
      "a jump in a list",
      "2019. a\n2021. b",
      '<ol start="2019"><li>a</li></ol><ol start="2021"><li>b</li></ol>',
    ],
    [
      "a table",
      "| a |\n|--:|\n| b |",
      "<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>",
    ],
    ["a formula", "$x^2$", '<p><span data-mx-maths="x^2"><code>$x^2$</code></span></p>'],
    [
      "a displayed formula",
      "\\[\nx^2\n\\]",
      '<div data-mx-maths="x^2"><pre><code>\\[\nx^2\n\\]</code></pre></div>',
    ],
  ])("%s is HTML that a client keeps", async (_, markdown, html) => {
    const { fake, engine } = await setup();
    await engine.send(room, markdown);

    expect(fake.messages()).toMatchObject([{ html, content: { formatted_body: html } }]);
  });

  test("the corpus arrives whole, in HTML that a client keeps", async ({ skip }) => {
    if (corpus.length === 0) skip("The corpus is not in ../shared.");
    const scene = await setup({ rateLimit: false });
    const stripped = () =>
      scene.fake.messages().filter(({ html, content }) => html !== content.formatted_body);

    expect(await faultsIn(corpus, scene, ROOM, stripped)).toEqual([]);
  });

  test("a full message fits an event, as an edit in a thread too", async () => {
    const { fake, engine, texts } = await setup();
    const text = '"語🙂'.repeat(8000);
    const receipt = await engine.send({ ...room, thread: "$root" }, text.replaceAll("語", "話"));
    await engine.edit(receipt, text);

    expect([fake.refused, texts().join("")]).toEqual([[], text]);
  });

  test("nobody is notified by name, in any kind of event", async () => {
    const { fake, engine, events } = await setup();
    const text = "@room, ask @ann:example.org or [Bo](https://matrix.to/#/@bo:example.org)";
    await engine.edit(await engine.send(room, { text, replyTo: "$question" }), `${text} now`);
    await engine.send(room, { text, attachments: [photo], poll });

    expect(fake.messages().map(({ pings }) => pings)).toEqual([[], [], []]);
    expect(events().map((content) => content["m.mentions"])).toEqual([{}, {}, {}, {}]);
    expect(events()[1]["m.new_content"]["m.mentions"]).toEqual({});
  });
});

describe("an encrypted room", () => {
  test.each([
    ["text", (engine) => engine.send(room, "Secret")],
    ["file", (engine) => engine.send(room, { attachments: [photo] })],
    ["poll", (engine) => engine.send(room, { poll })],
    ["stream", (engine) => engine.send(room, ReadableStream.from(["Secret ", "words"]))],
    ["edit", (engine, earlier) => engine.edit(earlier, "Secret")],
    ["reaction", (engine, earlier) => engine.react(room, earlier.parts[0].messageIds[0], "👍")],
    ["text by its alias", (engine) => engine.send({ ...room, to: "#general:example.org" }, "Secret")],
  ])("gets no %s, although it was not encrypted before", async (_, act) => {
    const { fake, engine, calls } = await setup();
    fake.addAlias("#general:example.org", ROOM);
    const earlier = await engine.send(room, "Open");
    fake.encrypt(ROOM);
    const { status, notices } = await act(engine, earlier);

    expect([status, calls("send").length, calls("upload")]).toEqual(["failed", 1, []]);
    expect(notices).toEqual([{ code: "rejected", message: expect.stringContaining("is encrypted") }]);
  });

  test("gets no event if encryption began during the upload", async () => {
    const { fake, engine, calls } = await setup();
    fake.fail(
      { kind: "transient" },
      { when: ({ method }) => void (method === "upload" && fake.encrypt(ROOM)) },
    );
    const { status } = await engine.send(room, { text: "Secret", attachments: [photo] });

    expect([status, calls("upload").length, calls("send")]).toEqual(["failed", 1, []]);
  });

  test.each([
    ["a proxy's 404", { status: 404, body: "<h1>Not found</h1>" }],
    ["an unknown route", error(404, "M_UNRECOGNIZED")],
    ["the right code under another status", error(500, "M_NOT_FOUND")],
    ["a 400", error(400, "M_INVALID_PARAM")],
    ["a 403", error(403, "M_FORBIDDEN")],
    ["a gateway's timeout", { status: 504, body: "Timeout" }],
    ["a page", { status: 200, body: "<h1>Welcome</h1>" }],
    ["an empty state", { status: 200, body: {} }],
    ["no answer", { kind: "uncertain" }],
  ] as const)("is assumed when the check gets %s", async (_, answer) => {
    const { fake, engine, calls } = await setup({ retryForMs: 1000 });
    fake.fail(answer, { ...on("getEncryption"), times: Infinity });
    const { status } = await engine.send(room, { text: "Secret", attachments: [photo] });

    expect([status, calls("send"), calls("upload")]).toEqual(["failed", [], []]);
  });

  test("is asked about again after a passing fault", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail({ kind: "transient" }, on("getEncryption"));

    expect([codes(await engine.send(room, "Hello")), texts()]).toEqual([[], ["Hello"]]);
  });

  test("still lets its earlier plain text be deleted", async () => {
    const { fake, engine } = await setup();
    const receipt = await engine.send(room, "Open");
    fake.encrypt(ROOM);
    await engine.delete(receipt);

    expect(fake.messages()).toEqual([]);
  });
});

describe("rooms and relations", () => {
  test("an alias is looked up once, and followed when it moves", async () => {
    const { fake, engine, clock, calls } = await setup();
    const alias = { ...room, to: "#général/1:example.org" };
    fake.addAlias(alias.to, ROOM);
    await engine.edit(await engine.send(alias, "One"), "Two");
    expect(calls("resolveAlias")).toHaveLength(1);

    fake.addAlias(alias.to, "!upgraded");
    await clock.advance(61_000);
    await engine.send(alias, "Three");
    expect(fake.messages().map(({ to, text }) => `${to} ${text}`)).toEqual([
      `${ROOM} Two`,
      "!upgraded Three",
    ]);
  });

  test.each([
    ["#nowhere:example.org", "No Matrix room has the alias"],
    ["@ann:example.org", "Give a room's id"],
  ])("%s is refused with the cause", async (to, cause) => {
    const { engine } = await setup();
    const { notices } = await engine.send({ ...room, to }, "Hello");

    expect(notices).toEqual([{ code: "rejected", message: expect.stringContaining(cause) }]);
  });

  test.each([
    [undefined, "$root", true],
    ["$question", "$question", false],
  ])("in a thread, replyTo %s is told from the fallback", async (replyTo, event_id, is_falling_back) => {
    const { engine, events } = await setup();
    await engine.send({ ...room, thread: "$root" }, { text: "Hello", replyTo });

    expect(events()[0]["m.relates_to"]).toEqual({
      rel_type: "m.thread",
      event_id: "$root",
      is_falling_back,
      "m.in_reply_to": { event_id },
    });
  });

  test("each edit names the original, keeps it silent, and may bring back an earlier text", async () => {
    const { fake, engine, events } = await setup();
    let receipt = await engine.send(room, { text: "A", silent: true, replyTo: "$question" });
    for (const text of ["B", "A", "B"]) receipt = await engine.edit(receipt, text);

    const [message] = fake.messages();
    expect(message).toMatchObject({ text: "B", silent: true, replyTo: "$question" });
    expect(message!.content).not.toHaveProperty(["m.relates_to"]);
    expect(
      events()
        .slice(1)
        .map((edit) => edit["m.relates_to"].event_id),
    ).toEqual(Array(3).fill(message!.id));
  });

  test("an edit of another's message, which no client would show, is not called done", async () => {
    const { fake, engine, events } = await setup();
    const receipt = await engine.send(room, "Before");
    const theirs = { type: "m.room.message", sender: "@ann:example.org", content: events()[0] };
    fake.fail({ status: 200, body: theirs }, on("getEvent"));

    expect(codes(await engine.edit(receipt, "After"))).toEqual(["edit-as-new"]);
  });
});

describe("files", () => {
  test("a caption that is the file's name still shows", async () => {
    const { engine, texts } = await setup();
    await engine.send(room, { text: photo.name, attachments: [photo] });

    expect(texts()).toEqual([photo.name]);
  });

  test.each([
    ["by its config", 2_000_000, 0],
    ["at the upload", 500, 1],
  ])("one that is too large %s costs no text", async (_, size, uploads) => {
    const { engine, calls, texts } = await setup({}, { maxFileBytes: 100 });
    const attachments = [{ data: Buffer.alloc(size, "a"), name: "log.txt" }];
    const receipt = await engine.send(room, { text: "The log", attachments });

    expect([receipt.status, codes(receipt)]).toEqual(["partial", ["media-too-large"]]);
    expect([calls("upload").length, texts()]).toEqual([uploads, [expect.stringContaining("The log")]]);
  });

  test("a spent quota costs no text", async () => {
    const { fake, engine, texts } = await setup();
    fake.fail(error(403, "M_FORBIDDEN"), on("upload"));
    const receipt = await engine.send(room, { text: "Look", attachments: [photo] });

    expect([codes(receipt), texts()]).toEqual([["media-refused"], [expect.stringContaining("Look")]]);
  });

  test.each(["uncertain", "transient", "rate-limited"] as const)(
    "after a %s failure there is one upload and one message",
    async (kind) => {
      const { fake, engine, calls } = await setup();
      fake.fail({ kind });
      const receipt = await engine.send(room, { attachments: [photo] });

      expect([receipt.status, codes(receipt)]).toEqual(["sent", []]);
      expect([calls("send").length, calls("upload").length, fake.messages().length]).toEqual([2, 1, 1]);
    },
  );
});

describe("the account", () => {
  test("waits as long as the body says, where no header does", async () => {
    const { fake, engine, calls } = await setup();
    fake.fail(error(429, "M_LIMIT_EXCEEDED", { retry_after_ms: 4200 }));
    await engine.send(room, "Hello");

    const [first, second] = calls("send");
    expect(second!.at - first!.at).toBe(4200);
  });

  test("asks a token function again when its token has expired, and keeps that token secret", async () => {
    const tokens = ["an-expired-token"];
    const { fake, engine } = await setup({ token: async () => tokens.shift() ?? fake.token });
    expect((await engine.send(room, "Hello")).status).toBe("sent");

    fake.fail(error(403, "M_FORBIDDEN", { error: `Not with ${fake.token}` }));
    expect((await engine.send(room, "Hello")).notices[0]!.message).toContain("Not with [secret]");
  });

  test.each([
    [{ homeserver: "example.org", token: "t" }, /homeserver: expected an http/],
    [{ homeserver: "https://example.org" }, /token/],
    [{ homeserver: "https://example.org", token: "two words" }, /token: has characters/],
  ])("%o is refused at once", (options: any, message) => {
    expect(() => matrix(options)).toThrow(UsageError);
    expect(() => matrix(options)).toThrow(message);
  });
});
