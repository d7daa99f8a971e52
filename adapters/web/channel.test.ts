import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { sqlite } from "replywire/sqlite";
import { memoryStore } from "replywire/store";
import { fakeClock, samples, testEngine } from "replywire/testing";
import { web } from "replywire/web";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const room = { channel: "web", to: "room" };
const workspace = await mkdtemp(join(tmpdir(), "replywire-web-"));
await writeFile(join(workspace, "a.png"), samples.png());
await writeFile(join(workspace, "b.pdf"), samples.pdf());
afterAll(() => rm(workspace, { recursive: true }));

function open(options = {}) {
  const engine = testEngine({ web: web() }, { workspace, ...options });
  onTestFinished(() => engine.close());
  const adapter = engine.adapter("web");
  const listen = () => {
    const events = [];
    adapter.subscribe("room", (event) => events.push(event));
    return events;
  };
  const shown = async () => (await adapter.history("room")).map(({ content }) => content.map(label));
  return { engine, adapter, listen, shown };
}

const label = (block) => block.text ?? block.name ?? `<${block.preview.viewId}>`;
const call = (key, thread?) => ({ to: "room", thread, key, signal: new AbortController().signal });
const part = (text) => ({
  body: text,
  blocks: text ? [{ type: "paragraph", children: [text] }] : [],
  format: "formatted",
  media: [],
});

describe("a reply", () => {
  test("is stored in exactly the protocol's shape", async () => {
    const { engine, adapter } = open();
    const receipt = await engine.send(room, '[[reply_to:7]] Look:\n[embed ref="cv_123" title="Status" /]');
    expect(await adapter.history("room")).toStrictEqual([
      {
        id: receipt.parts[0].messageIds[0],
        role: "assistant",
        replyTo: "7",
        content: [
          { type: "text", text: "Look:" },
          {
            type: "canvas",
            preview: {
              kind: "canvas",
              surface: "assistant_message",
              render: "url",
              viewId: "cv_123",
              url: "/__openclaw__/canvas/documents/cv_123/index.html",
              title: "Status",
              preferredHeight: 320,
            },
          },
        ],
      },
    ]);
  });

  test.each([
    ["Markdown as written", "# Hi\n\n*  a\n![c](https://example.com/c.png)", null],
    [
      "files in place",
      'One\nMEDIA:a.png\nTwo [embed ref="x" /]\nMEDIA:b.pdf',
      ["One", "a.png", "Two", "<x>", "b.pdf"],
    ],
    ["a payload's file last", { text: "One", mediaUrl: "a.png" }, ["One", "a.png"]],
    [
      "a payload's file first",
      { text: "One\nMEDIA:a.png\nTwo", mediaUrl: "b.pdf" },
      ["One", "b.pdf", "a.png", "Two"],
    ],
    ["a file named twice once", "MEDIA:a.png\nOne\nMEDIA:a.png\nTwo", ["a.png", "One\nTwo"]],
    ["a file alone", { mediaUrl: "a.png" }, ["a.png"]],
    ["a long text", "word ".repeat(200_000).trim(), null],
  ])("is one message with %s", async (_, reply, expected) => {
    const { engine, shown } = open();
    expect(await engine.send(room, reply)).toMatchObject({ status: "sent", notices: [] });
    expect(await shown()).toEqual([expected ?? [reply]]);
  });

  test("holds any number of files", async () => {
    const { engine, shown } = open();
    const attachments = Array.from({ length: 12 }, (_, n) => ({
      data: samples.png(n + 1),
      name: `${n}.png`,
    }));
    await engine.send(room, { attachments });
    expect(await shown()).toEqual([attachments.map(({ name }) => name)]);
  });

  test("leaves no server path in the journal or in any event", async () => {
    const store = memoryStore();
    const { engine, listen } = open({ store });
    const events = listen();
    await engine.send(
      room,
      `![x](${workspace}/a.png)\nMEDIA:${workspace}/b.pdf\nMEDIA:${workspace}/gone.png`,
    );
    const written = JSON.stringify([events, await store.journal.page('web:"room"', 9)]);
    expect(written).toContain("b.pdf");
    expect(written).not.toContain(workspace);
  });

  test("is posted once for one key, even after it was deleted", async () => {
    const { adapter, listen } = open();
    const events = listen();
    const { messageIds } = await adapter.send(part("Hi"), call("k"));
    expect(await adapter.send(part("Hi"), call("k"))).toEqual({ messageIds });
    await adapter.delete(messageIds[0], call("d"));
    await adapter.send(part("Hi"), call("k"));
    expect(events.map(({ type }) => type)).toEqual(["message", "delete"]);
  });

  test("outlasts a store that fails for a while", async () => {
    const clock = fakeClock();
    const store = memoryStore();
    const save = store.journal.save.bind(store.journal);
    let failures = 5;
    store.journal.save = (...given) => (failures-- > 0 ? Promise.reject(new Error("disk")) : save(...given));
    const { engine, shown } = open({ store, clock });
    expect((await engine.send(room, "Hi")).status).toBe("sent");
    expect(await shown()).toEqual([["Hi"]]);
  });
});

describe("a turn", () => {
  test("is shown as it grows, and stored as the same reply sent whole would be", async () => {
    const { engine, listen, shown } = open();
    const reply = `One **two**.\n\nMEDIA:${workspace}/a.png\n\n- three\n\n[embed ref="x" /]\n\nFour.`;
    const events = listen();
    await engine.send(room, reply);
    await engine.send(
      room,
      (async function* () {
        for (const character of reply) yield await nextTurn(character);
      })(),
    );
    const [whole, ...streamed] = await shown();
    expect(streamed).toEqual([whole]);
    expect(events.filter(({ type }) => type === "draft").length).toBeGreaterThan(2);
    expect(events.at(-1)).toEqual({ type: "draft-end" });
    expect(JSON.stringify(events)).not.toMatch(/MEDIA|\[embed|replywire-web-/);
  });

  test("shows a block's file once, and never its path", async () => {
    const { engine, listen, shown } = open();
    const events = listen();
    const turn = engine.turn(room);
    turn.block({ text: `Poster is ready\nMEDIA:${workspace}/a.png`, mediaUrls: [`${workspace}/a.png`] });
    await turn.end();
    expect((await shown()).flat()).toEqual(["Poster is ready", "a.png"]);
    expect(JSON.stringify(events)).not.toContain(workspace);
  });
});

test("history, files and their signed URLs outlive a restart on SQLite", async () => {
  const start = () =>
    testEngine({ web: web({ authorize: () => true }) }, { store: sqlite(join(workspace, "web.db")) });
  const from = "http://app.test/conversations/room/messages";
  const first = start();
  await first.send(room, { text: "Hi", attachments: [{ data: samples.png() }] });
  const history = await first.adapter("web").history("room");
  const { messages } = await (await first.adapter("web").fetch(new Request(from))).json();
  await first.close();

  const second = start();
  onTestFinished(() => second.close());
  expect(await second.adapter("web").history("room")).toEqual(history);
  const request = new Request(new URL(messages[0].content[1].url, from), { headers: { range: "bytes=1-3" } });
  expect(await (await second.adapter("web").fetch(request)).text()).toBe("PNG");
});

describe("changes", () => {
  test("an edit keeps the message's place and files, and replaces its buttons", async () => {
    const { engine, adapter, shown } = open();
    const receipt = await engine.send(room, {
      text: "One\nMEDIA:a.png",
      buttons: [[{ label: "Go", value: "go" }]],
    });
    await engine.send(room, "Later");
    await engine.edit(receipt, "MEDIA:a.png\nTwo");
    expect(await shown()).toEqual([["a.png", "Two"], ["Later"]]);
    expect((await adapter.history("room"))[0].buttons).toBeUndefined();
  });

  test("a deletion is announced and leaves history", async () => {
    const { engine, listen, shown } = open();
    const receipt = await engine.send(room, "Oops");
    const events = listen();
    await engine.delete(receipt);
    expect(events).toEqual([{ type: "delete", id: receipt.parts[0].messageIds[0] }]);
    expect(await shown()).toEqual([]);
  });

  test("a reaction is added once, and one to an unknown message goes as text", async () => {
    const { engine, adapter } = open();
    await adapter.addUserMessage("room", { id: 500, text: "Hi" });
    for (const id of [500, 500, 404]) await engine.react(room, id, "👍");
    expect(await adapter.history("room")).toMatchObject([
      { id: "500", reactions: ["👍"] },
      { replyTo: "404", content: [{ text: "👍" }] },
    ]);
  });
});

describe("markChosen", () => {
  const buttons = [
    [
      { label: "Yes", value: "yes" },
      { label: "Docs", url: "https://example.com/" },
    ],
  ];
  const poll = { question: "When?", options: ["Mon", "Tue"] };

  async function ask(reply) {
    const opened = open();
    const receipt = await opened.engine.send(room, reply);
    const id = receipt.parts[0].messageIds[0];
    const mark = (choice) => opened.adapter.markChosen("room", id, choice);
    return { ...opened, receipt, id, mark, kept: async () => (await opened.adapter.history("room"))[0] };
  }

  test.each([
    [{ text: "Ship?", buttons }, { value: "yes" }],
    [{ poll }, { options: ["Tue"] }],
    [{ poll: { ...poll, multiple: true } }, { options: ["Mon", "Tue"] }],
  ])("on %j keeps and announces %j", async (reply, chosen) => {
    const { listen, mark, kept } = await ask(reply);
    const events = listen();
    await mark(chosen);
    expect((await kept()).chosen).toEqual(chosen);
    expect(events).toEqual([{ type: "message", message: await kept() }]);
  });

  test.each([
    [{ text: "Ship?", buttons }, { value: "no" }, /one of the message's buttons/],
    [{ text: "Ship?", buttons }, { options: ["Mon"] }, /the message's poll/],
    [{ text: "Ship?", buttons }, {}, /either value or options/],
    [{ poll }, { value: "yes", options: ["Mon"] }, /either value or options/],
    [{ poll }, { options: [] }, /must not be empty/],
    [{ poll }, { options: ["Sun"] }, /the message's poll/],
    [{ poll }, { options: ["Mon", "Tue"] }, /takes one/],
  ])("on %j refuses %j", async (reply, choice, reason) => {
    const { mark, kept } = await ask(reply);
    await expect(mark(choice)).rejects.toThrow(reason);
    expect(await kept()).not.toHaveProperty("chosen");
  });

  test("refuses another conversation's message", async () => {
    const { adapter, id } = await ask({ text: "Ship?", buttons });
    await expect(adapter.markChosen("other", id, { value: "yes" })).rejects.toThrow(/in the conversation/);
  });

  test("holds through changes made at the same time, until the buttons are others", async () => {
    const { engine, adapter, receipt, id, mark, kept } = await ask({ text: "Ship?", buttons });
    await Promise.all([
      adapter.edit({ messageId: id }, { ...part("Shipped"), buttons }, call("e")),
      mark({ value: "yes" }),
      adapter.react(id, "🎉", call("r")),
    ]);
    const content = [{ text: "Shipped" }];
    expect(await kept()).toMatchObject({ content, chosen: { value: "yes" }, reactions: ["🎉"] });
    await engine.edit(receipt, { buttons: [[{ label: "Undo", value: "yes" }]] });
    expect(await kept()).toMatchObject({ content, buttons: [[{ label: "Undo" }]] });
    expect(await kept()).not.toHaveProperty("chosen");
  });
});

describe("history", () => {
  test("gives the latest messages, oldest first, and pages backwards", async () => {
    const { adapter } = open();
    for (const id of "abcde") await adapter.addUserMessage("room", { id, text: id });
    const ids = async (options) => (await adapter.history("room", options)).map(({ id }) => id).join("");
    expect(await ids({ limit: 2 })).toBe("de");
    expect(await ids({ limit: 2, before: "d" })).toBe("bc");
    await expect(ids({ before: "z" })).rejects.toThrow(/before must be/);
  });

  test("a user's message commands nothing, and its id is its conversation's alone", async () => {
    const { adapter, shown } = open();
    const text = '[embed ref="x" /]\nMEDIA:a.png';
    await adapter.addUserMessage("other", { id: 1, text: "Elsewhere" });
    await adapter.addUserMessage("room", { id: 1, text });
    expect(await shown()).toEqual([[text]]);
  });
});

describe("subscribe", () => {
  test("a listener that throws disturbs nobody, and one that has left hears nothing", async () => {
    const { engine, adapter, listen } = open();
    const heard = [];
    adapter.subscribe("room", () => Promise.reject(new Error("oops")));
    adapter.subscribe("room", (event) => heard.push(event))();
    const events = listen();
    expect((await engine.send(room, "Hi")).status).toBe("sent");
    expect([events.length, heard.length]).toEqual([1, 0]);
  });

  test("a draft comes as deltas that never cut a character, is never stored, and ends with the message", async () => {
    const { adapter, listen, shown } = open();
    const events = listen();
    for (const text of ["Hi", "Hi 😀", "Hi 😁"]) await adapter.draft(part(text), call("d"));
    expect(await shown()).toEqual([]);
    await adapter.send(part("Hi 😁"), call("k"));
    expect(events).toEqual([
      { type: "draft", keep: 0, append: "Hi" },
      { type: "draft", keep: 2, append: " 😀" },
      { type: "draft", keep: 3, append: "😁" },
      expect.objectContaining({ type: "message" }),
      { type: "draft-end" },
    ]);
  });

  test("each thread has a draft of its own, which an empty one takes away", async () => {
    const { adapter, listen } = open();
    await adapter.draft(part("One"), call("a", "t1"));
    await adapter.draft(part("Two"), call("b", "t2"));
    await adapter.draft(part(""), call("a", "t1"));
    const events = listen();
    await expect.poll(() => events).toEqual([{ type: "draft", thread: "t2", keep: 0, append: "Two" }]);
  });
});

describe("a status", () => {
  test("is an event of its own, which a late listener gets too, and never part of the text", async () => {
    const { engine, listen, shown } = open();
    const turn = engine.turn({ ...room, thread: "t" });
    const statuses = (events) => events.filter(({ type }) => type === "status");
    const searching = { type: "status", thread: "t", text: "Searching *all* files…" };
    turn.status(searching.text);
    await engine.clock.advance(1);
    const first = listen();
    await expect.poll(() => statuses(first)).toEqual([searching]);
    const second = listen();
    turn.write("Found it.");
    await turn.end();
    for (const events of [first, second])
      expect(statuses(events)).toEqual([searching, { ...searching, text: null }]);
    expect(JSON.stringify(first.filter(({ type }) => type !== "status"))).not.toContain("Searching");
    expect(await shown()).toEqual([["Found it."]]);
    expect(listen()).toEqual([]);
  });

  test("whose writer has gone silent is not given out", async () => {
    const { engine, adapter, listen } = open();
    listen();
    await adapter.status("Searching…", call("s"));
    await engine.clock.advance(61_000);
    expect(listen()).toEqual([{ type: "status", text: null }]);
  });
});

describe.each([
  ["in memory", () => memoryStore()],
  ["on SQLite", () => sqlite(join(workspace, `${crypto.randomUUID()}.db`))],
])("erasure %s", (_, newStore) => {
  const texts = async (adapter, to) => (await adapter.history(to)).map(({ content }) => content[0].text);

  test("forget takes one conversation's history, drafts and status, and tells its listeners", async () => {
    const { engine, adapter, listen } = open({ store: newStore() });
    for (const to of ["room", "room2"]) await engine.send({ ...room, to }, "Hi");
    const events = listen();
    await adapter.draft(part("So far"), call("d"));
    await adapter.status("Searching…", call("s"));
    await engine.forget(room);
    expect(events.at(-1)).toEqual({ type: "clear" });
    expect(listen()).toEqual([]);
    expect([await texts(adapter, "room"), await texts(adapter, "room2")]).toEqual([[], ["Hi"]]);
    await engine.send(room, "Welcome back");
    expect(events.at(-1)).toMatchObject({ message: { content: [{ text: "Welcome back" }] } });
  });

  test("keepForMs takes each message some time after its last change, on its own channel", async () => {
    const DAY = 86_400_000;
    const engine = testEngine({ web: web({ keepForMs: 2 * DAY }), web2: web() }, { store: newStore() });
    onTestFinished(() => engine.close());
    const adapter = engine.adapter("web");
    await engine.adapter("web2").addUserMessage("room", "Elsewhere");
    for (const id of ["old", "changed"]) await adapter.addUserMessage("room", { id, text: id });
    await engine.clock.advance(1.5 * DAY);
    await adapter.react("changed", "👍", call("r"));
    expect(await texts(adapter, "room")).toEqual(["old", "changed"]);
    const after = async (ms) => {
      await engine.clock.advance(ms);
      return texts(adapter, "room");
    };
    await engine.clock.advance(0.5 * DAY);
    await expect.poll(() => after(DAY / 24)).toEqual(["changed"]);
    expect(await texts(engine.adapter("web2"), "room")).toEqual(["Elsewhere"]);
  });
});

test("forget leaves neither text, file nor recipient in a SQLite store's bytes", async () => {
  const folder = await mkdtemp(join(workspace, "store-"));
  const { engine, adapter } = open({ store: sqlite(join(folder, "web.db")) });
  const ada = { channel: "web", to: "private-name" };
  await adapter.addUserMessage(ada.to, "private-question");
  await engine.send(ada, {
    text: "private-answer",
    attachments: [{ data: Buffer.from("private-file"), name: "a.txt" }],
  });
  const stored = async () => {
    const files = (await readdir(folder)).filter((name) => /\.db(?:-wal)?$/.test(name));
    const contents = await Promise.all(files.map((name) => readFile(join(folder, name), "latin1")));
    return new Set(contents.join().match(/private-(?:name|question|answer|file)/g));
  };
  expect((await stored()).size).toBe(4);
  await engine.forget(ada);
  expect([...(await stored())]).toEqual([]);
});

describe("workers that share a store", () => {
  function pair() {
    const clock = fakeClock();
    const store = memoryStore();
    return { store, clock, one: open({ store, clock }), two: open({ store, clock }) };
  }

  test("a listener that joins in mid-stream gets the text so far, and any worker's message ends it", async () => {
    const { one, two } = pair();
    await one.adapter.draft(part("So far"), call("d"));
    const events = two.listen();
    await expect.poll(() => events).toEqual([{ type: "draft", keep: 0, append: "So far" }]);
    await two.adapter.send(part("Done"), call("k"));
    const late = one.listen();
    await one.adapter.addUserMessage("room", "Thanks");
    expect(late.map(({ type }) => type)).toEqual(["message"]);
  });

  test("a message that could not be read at first still arrives", async () => {
    const { store, clock, one, two } = pair();
    const events = two.listen();
    store.journal.since = () => Promise.reject(new Error("disk"));
    await one.adapter.addUserMessage("room", "Hi");
    await clock.advance(1000);
    expect(events).toEqual([]);
    delete store.journal.since;
    await clock.advance(1000);
    expect(events).toMatchObject([{ type: "message" }]);
  });

  test("lost signals lose no message and garble no draft", async () => {
    const { store, one, two } = pair();
    const events = two.listen();
    await two.adapter.addUserMessage("room", "Zero");
    await one.adapter.draft(part("a"), call("d"));
    store.journal.publish = () => {};
    await one.adapter.addUserMessage("room", "One");
    await one.adapter.draft(part("ab"), call("d"));
    delete store.journal.publish;
    await one.adapter.addUserMessage("room", "Two");
    await one.adapter.draft(part("abc"), call("d"));
    await expect
      .poll(() => events.map(({ message, append }) => append ?? message.content[0].text))
      .toEqual(["Zero", "a", "One", "Two", "abc"]);
  });
});

test.each([
  [{ frameOrigins: ["example.com"] }, /frameOrigins\.0: expected an origin/],
  [{ corsOrigins: ["https://*.example.com"] }, /corsOrigins\.0: expected an origin/],
  [{ authorize: true }, /authorize: expected a function/],
  [{ canvasDir: 1 }, /canvasDir: expected a folder, or a function/],
  [{ keepForMs: 0 }, /keepForMs/],
  [{ canvas: "x" }, /canvas: unknown field/],
])("the options %j are refused", (options, message) => {
  expect(() => web(options)).toThrow(message);
});
