import { renderMarkdown } from "replywire";
import { memoryStore } from "replywire/store";
import { mockChannel, type MockChannelOptions, samples, testEngine } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { codes, stepped, to } from "../../test/support/stepped.js";

const EDITS: MockChannelOptions = {
  methods: ["edit", "delete", "typing"],
  capabilities: { rates: [{ scope: "conversation", limit: 1, perMs: 1000 }] },
};
const CUT = "This reply was cut off.";
const words = (text: string) => text.split(/(?<= )/);
const STORES = [
  ["no store", () => undefined],
  ["a store", memoryStore],
] as const;

describe("a status", () => {
  test.each([
    ["natively", { methods: ["status", "edit", "delete"] }],
    ["as a line", EDITS],
    ["in a draft", { methods: ["draft"] }],
    [
      "before an append-only draft",
      { methods: ["status", "draft", "edit", "delete"], capabilities: { appendDrafts: true } },
    ],
  ] as [string, MockChannelOptions][])("shows %s, and leaves nothing behind", async (_, channel) => {
    for (const answer of ["Found it.", "NO_REPLY"]) {
      const { chat, engine, clock, settle } = stepped(channel);
      const turn = engine.turn(to());
      turn.status("Searching *all*…");
      await clock.advance(2000);
      expect(chat.attempts.map(({ status, part }) => status ?? part?.body)).toEqual(["Searching *all*…"]);
      turn.write(answer);
      await clock.advance(2000);
      const { status, parts } = await settle(turn.end());
      expect([chat.texts(), status, parts.length, chat.statusOf(42)]).toEqual(
        answer === "NO_REPLY" ? [[], "skipped", 0, undefined] : [[answer], "sent", 1, undefined],
      );
    }
  });

  test("is skipped on a channel that cannot edit", async () => {
    const { engine, clock, settle, shown } = stepped();
    const turn = engine.turn(to());
    turn.status("Searching…");
    await clock.advance(2000);
    await settle(turn.end("Done."));
    expect(shown()).toEqual(["Done."]);
  });

  test("is cleared even if the first try fails", async () => {
    const { chat, engine, clock, settle } = stepped({
      methods: ["status"],
      failures: [{ kind: "transient", when: ({ status }) => status === null }],
    });
    const turn = engine.turn(to());
    turn.status("Searching…");
    await clock.advance(2000);
    await settle(turn.end("Done."));
    expect(chat.statusOf(42)).toBeUndefined();
  });
});

test("typing is kept alive while a tool runs", async () => {
  const { chat, engine, clock, settle } = stepped(EDITS);
  async function* stream() {
    yield { type: "text", text: "Let me look." };
    await clock.sleep(1500);
    yield { type: "tool-start", tool: "search", id: "1", input: {} };
    const before = chat.activity.length;
    await clock.sleep(11_000);
    expect(chat.activity.length - before).toBeGreaterThanOrEqual(2);
    yield { type: "text", text: "Found it." };
  }
  expect((await settle(engine.send(to(), stream()))).status).toBe("sent");
  expect(chat.texts()).toEqual(["Let me look.\n\nFound it."]);
});

test("an append-only draft is only ever added to, and then finished", async () => {
  const { chat, engine, settle, drip } = stepped({
    methods: ["draft", "edit", "delete"],
    render: renderMarkdown,
    capabilities: { appendDrafts: true },
  });
  const text = "One **two three** four, `five` and six.";
  await settle(engine.send(to(), drip(words(text), 600)));
  const added = chat.attempts.flatMap(({ growth }) => growth?.added ?? []);
  expect(added.length).toBeGreaterThan(3);
  expect(text.startsWith(added.join(""))).toBe(true);
  expect([chat.texts(), chat.attempts.at(-1)!.call]).toEqual([[text], "edit"]);
});

test("a payload's flags and buttons go with its stream", async () => {
  const { chat, engine, settle, drip } = stepped({
    ...EDITS,
    capabilities: { silent: true, buttons: { perRow: 5, max: 5 } },
  });
  const buttons = [[{ label: "More", value: "m" }]];
  await settle(
    engine.send(to(), { text: drip(words("One two three."), 600), silent: true, replyTo: "7", buttons }),
  );
  expect(chat.messages()).toMatchObject([{ text: "One two three.", silent: true, replyTo: "7", buttons }]);
});

describe("a key", () => {
  test("of a finished turn sends nothing again", async () => {
    const { chat, engine, settle, drip } = stepped(EDITS, { store: memoryStore() });
    const first = await settle(engine.send(to(), drip(words("One two.")), { key: "k" }));
    const calls = chat.attempts.length;
    expect((await settle(engine.send(to(), drip(words("Other words.")), { key: "k" }))).id).toBe(first.id);
    expect(chat.attempts).toHaveLength(calls);
  });

  test("of a turn that was cut off overwrites its messages", async () => {
    const { chat, engine, settle, drip } = stepped(EDITS, { store: memoryStore() });
    async function* broken() {
      yield* drip(words("You can safely delete the database "), 600);
      throw new Error("lost");
    }
    expect((await settle(engine.send(to(), broken(), { key: "k" }))).status).toBe("partial");
    expect(chat.texts()).toEqual([`You can safely delete the database\n\n${CUT}`]);
    expect(
      (await settle(engine.send(to(), drip(words("Back it up first."), 600), { key: "k" }))).status,
    ).toBe("sent");
    expect(chat.texts()).toEqual(["Back it up first."]);
  });
});

describe.each(STORES)("with %s", (_, store) => {
  test("requests that are dropped at the end do not empty the chat", async () => {
    const { chat, engine, clock, settle } = stepped({ ...EDITS, timeoutMs: 1000 }, { store: store() });
    const turn = engine.turn(to());
    turn.write("The first half, ");
    await clock.advance(2000);
    const until = clock.now() + 8000;
    chat.fail({ kind: "hang", times: Infinity, when: ({ at }) => at < until });
    turn.write("and the second.");
    expect((await settle(turn.end())).status).toBe("sent");
    expect(chat.texts()).toEqual(["The first half, and the second."]);
  });

  test.each([0, 1])("a lost answer to preview %i repeats at most its unfinished sentence", async (after) => {
    const failures = [{ kind: "uncertain", when: ({ call }: any) => call === "send", after }] as const;
    const { chat, engine, settle, drip } = stepped(
      { ...EDITS, capabilities: { ...EDITS.capabilities, maxLength: 200 }, failures },
      { store: store() },
    );
    const sentences = Array.from({ length: 24 }, (_, index) => `Fact number ${index} is here. `);
    const receipt = await settle(engine.send(to(), drip(sentences.join("").match(/.{1,60}/g)!, 400)));
    expect(receipt.status).toBe("uncertain");
    expect(
      chat
        .texts()
        .join(" ")
        .match(/Fact number \d+ is here\./g),
    ).toEqual(sentences.map((sentence) => sentence.trim()));
  });

  test("a final text that corrects a link is shown", async () => {
    const { chat, engine, clock, settle } = stepped({ ...EDITS, render: renderMarkdown }, { store: store() });
    const turn = engine.turn(to());
    turn.write("See [the page](https://a.example/old).\n\n");
    await clock.advance(5000);
    void engine.send(to(), "Meanwhile.");
    await clock.advance(5000);
    await settle(turn.end("See [the page](https://a.example/new)."));
    expect(chat.texts()).toEqual(["See [the page](https://a.example/new).", "Meanwhile."]);
  });

  test.each([EDITS, {}])(
    "a final text that differs by a word does not show the answer twice",
    async (channel) => {
      const { chat, engine, clock, settle } = stepped(channel, { store: store() });
      const turn = engine.turn(to());
      turn.write("The shop is open. It closes at five. Bring cash.\n\n");
      await clock.advance(5000);
      void engine.send(to(), "Meanwhile.");
      await clock.advance(5000);
      await settle(turn.end("The shop is open. It closes at six. Bring cash."));
      expect(
        chat
          .texts()
          .join(" ")
          .match(/open|six|cash/g)!
          .sort(),
      ).toEqual(["cash", "open", "six"]);
    },
  );

  test.each([
    ["a space in code", "Now run `rm -rf / tmp` there.", "Now run `rm -rf /tmp` there.", "`rm -rf /tmp`"],
    ["an indent", "```py\nif a:\nb()\n```", "```py\nif a:\n    b()\n```", "\n    b()"],
    ["a strike", "It costs 10 dollars.", "It costs ~~10~~ dollars.", "~~10~~"],
    ["a style", "It costs 10 dollars.", "It costs **10** dollars.", "**10**"],
    ["one word of two", "Total: 41", "Total: 42", "Total: 42"],
  ])("a final text that differs by %s corrects its message", async (_what, written, final, shown) => {
    const { chat, engine, clock, settle } = stepped({ ...EDITS, streaming: "blocks" }, { store: store() });
    const turn = engine.turn(to(), { subject: "Report" });
    turn.write(`${written}\n\nThen`);
    await clock.advance(2000);
    expect(chat.texts()).toHaveLength(1);
    await settle(turn.end(`${final}\n\nThen rest.`));
    const [first, ...rest] = chat.attempts.filter(({ call }) => call !== "typing").slice(1);
    expect(renderMarkdown(first.part.blocks)).toContain(shown);
    expect([first.call, chat.texts()[0]!.split("\n")[0], rest.length]).toEqual(["edit", "Report", 1]);
  });

  const [FIRST, SECOND] = ["The shop is open. It closes at five.", "Bring some cash, as cards do not work."];
  const LONG_WORD = `Use ${"x".repeat(5000)} once.`;
  describe.each([EDITS, {}])("a final text shows nothing twice", (channel) => {
    test.each([
      ["with a new start", ["!Map:", `${FIRST} ${SECOND}`], `Sure.\n\nMap:\n\n${FIRST} ${SECOND}`],
      ["with a block in its middle", [`${FIRST}\n\n${SECOND}`, "!Map:"], `${FIRST}\n\nMap:\n\n${SECOND}`],
      ["less a last sentence", [`${FIRST} Let me look.`, "!Go north. Walk."], `${FIRST}\n\nGo north. Walk.`],
      ["less one that shares a word", [`${FIRST} Getting a map.`, "!Take a bus."], `${FIRST}\n\nTake a bus.`],
      [
        "less most of a paragraph",
        ["Let me look. Getting a map. Walk two miles north."],
        "Walk two miles north.",
      ],
      ["with a word that was split", [LONG_WORD, "!Map:"], `${LONG_WORD}\n\nMap:`],
    ])("%s", async (_, pieces, final) => {
      const { chat, engine, settle } = stepped(channel, { store: store() });
      const turn = engine.turn(to());
      for (const piece of pieces)
        if (piece.startsWith("!")) turn.block(piece.slice(1));
        else turn.write(`${piece}\n\n`);
      turn.block("Done.");
      await settle(turn.end(`${final}\n\nDone.`));
      // A message that cannot be edited keeps a sentence that the final text has dropped.
      const shown = chat
        .texts()
        .join("")
        .replace(/Let me look\.|Getting a map\./g, "");
      const letters = (text: string) => text.match(/\S/g)!.sort().join("");
      expect(letters(shown)).toBe(letters(`${final}Done.`));
    });
  });

  test("a block that a hook has signed is not shown again when other text is corrected", async () => {
    const hooks = { beforeSend: ({ text }: any) => `${text} -bot` };
    const { chat, engine, settle } = stepped(EDITS, { store: store(), hooks });
    const turn = engine.turn(to());
    turn.write(`${FIRST}\n\n`);
    turn.block("Go north.");
    await settle(turn.end(`${FIRST}\n\nGo north.\n\nBye.`));
    expect(chat.texts().join(" ").replaceAll(" -bot", "")).toBe(`${FIRST} Go north. Bye.`);
  });

  test("the numbers of a split text are no difference from the final text", async () => {
    const capabilities = { numbered: true, maxLength: 50 };
    const { chat, engine, settle } = stepped({ capabilities, streaming: "off" }, { store: store() });
    const turn = engine.turn(to());
    turn.write(`${FIRST}\n\n${SECOND}\n\n`);
    turn.block("Done.");
    await settle(turn.end(`${FIRST}\n\n${SECOND.replace("some", "more")}\n\nDone.`));
    expect(chat.texts()).toEqual([
      `(1/2) ${FIRST}`,
      `(2/2) ${SECOND}`,
      "Done.",
      SECOND.replace("some", "more"),
    ]);
  });

  test("a piece that was refused does not make the final text repeat a sentence", async () => {
    const { chat, engine, settle } = stepped({}, { store: store() });
    const sentences = (name: string, count: number) =>
      Array.from({ length: count }, (_, at) => `${name}${at}a ${name}${at}b ${name}${at}c.`).join(" ");
    const [refused, written] = [sentences("r", 9), sentences("w", 14)];
    chat.fail({ kind: "rejected" });
    const turn = engine.turn(to());
    turn.block(refused);
    turn.write(`${written}\n\n`);
    turn.block("Done.");
    await settle(turn.end(`${refused}\n\n${written}\n\nDone.`));
    expect(chat.texts().join(" ").split(/\s+/).sort()).toEqual(
      `${refused} ${written} Done.`.split(" ").sort(),
    );
  });

  test.each([
    ["See https:", "//example.com/a"],
    ["See https://example.", "com/a"],
  ])("a file does not split a link after %s", async (start, rest) => {
    const { chat, engine, clock, settle } = stepped(
      { ...EDITS, capabilities: { media: { kinds: { document: {} } } } },
      { store: store() },
    );
    const turn = engine.turn(to());
    turn.write(start);
    turn.tool({ attachments: [{ name: "a.txt", data: Uint8Array.of(97) }] });
    await clock.advance(200);
    turn.write(`${rest} for more.`);
    await settle(turn.end());
    expect(chat.texts().join("|")).toContain("https://example.com/a");
  });

  test.each([
    ["Open report.", "pdf now.", "Open report.pdf"],
    ["Meet 👩", "\u200d👧 now.", "Meet 👩\u200d👧"],
    ["Here it is.", "Now open it.", "Here it is."],
  ])("a file right after %s goes where the word ends", async (start, rest, first) => {
    const { chat, engine, settle } = stepped(
      { capabilities: { media: { kinds: { document: {} } } } },
      { store: store() },
    );
    const turn = engine.turn(to());
    turn.write(start);
    turn.tool({ attachments: [{ name: "a.txt", data: Uint8Array.of(97) }] });
    turn.write(rest);
    await settle(turn.end());
    expect(chat.texts()[0]).toBe(first);
  });

  test.each(["B1 S1", "S1 B1 S2", "B1 S1 B2 S2", "S1 wait B1 S2"])(
    "a block that waits for the end of a word keeps its place: %s",
    async (calls) => {
      const { chat, engine, clock, settle } = stepped(EDITS, { store: store() });
      const turn = engine.turn(to());
      turn.write("The fee is 1");
      for (const call of calls.split(" ")) {
        if (call === "wait") await clock.advance(5000);
        else if (call.startsWith("B")) turn.block(call);
        else void engine.send(to(), call);
      }
      await clock.advance(10_000);
      turn.write("00 dollars.");
      await settle(turn.end());
      expect(chat.texts()).toEqual(["The fee is", ...calls.match(/[BS]\d/g)!, "100 dollars."]);
    },
  );

  test("a file does not split a word", async () => {
    const { chat, engine, clock, settle } = stepped(EDITS, { store: store() });
    const turn = engine.turn(to());
    turn.write("The fee is 1");
    turn.tool({ attachments: [{ data: samples.png(), name: "fee.png" }] });
    await clock.advance(3000);
    turn.write("00 dollars.");
    await settle(turn.end());
    expect(chat.texts().join("|")).toContain("100 dollars.");
  });

  test("an edit of an earlier message neither waits for an open turn nor splits it", async () => {
    const { chat, engine, clock, settle, time, drip } = stepped(EDITS, { store: store() });
    const earlier = await settle(engine.send(to(), "Old"));
    const text = "word ".repeat(100).trim();
    const streamed = engine.send(to(), drip(words(text), 400));
    await clock.advance(3000);
    expect(await time(engine.edit(earlier, "New"))).toBeLessThanOrEqual(1100);
    await settle(streamed);
    expect(chat.texts()).toEqual(["New", text]);
  });

  test("an aborted stream does not stay pending through an outage", async () => {
    const { chat, engine, clock, time } = stepped(EDITS, { store: store() });
    const stop = new AbortController();
    const turn = engine.turn(to(), { signal: stop.signal });
    turn.write("One two ");
    await clock.advance(2000);
    chat.fail({ kind: "transient", times: Infinity });
    turn.write("three four ");
    stop.abort();
    expect(await time(engine.drain())).toBeLessThan(10_000);
    expect((await turn.end()).status).toBe("partial");
  });

  test("a turn that is never ended ends after an hour of silence", async () => {
    const { chat, engine, time } = stepped(EDITS, { store: store() });
    engine.turn(to()).write("Half an answer ");
    expect(Math.round((await time(engine.drain(), 60_000)) / 60_000)).toBe(60);
    expect(chat.texts()).toEqual([`Half an answer\n\n${CUT}`]);
  });
});

test("enqueue does not wait for an open turn, and its reply follows that", async () => {
  const { chat, engine, clock, settle, time, drip } = stepped(EDITS, { store: memoryStore() });
  const text = "word ".repeat(20).trim();
  void engine.send(to(), drip(words(text), 400));
  await clock.advance(2000);
  expect(await time(engine.enqueue(to(), "Later"))).toBe(0);
  await settle(engine.drain());
  expect(chat.texts()).toEqual([text, "Later"]);
});

test.each([
  ["As shown [1][2], and [sic].", 2],
  ["See [the docs][d].", 0],
  ["A claim[^1].", 0],
])("in blocks, %j lets %i messages go early", async (text, count) => {
  const { chat, engine, clock } = stepped();
  const turn = engine.turn(to());
  for (const piece of [`${text}\n\nNext`, " one.\n\nMore"]) {
    turn.write(piece);
    await clock.advance(2000);
  }
  expect(chat.texts()).toHaveLength(count);
});

test("reasoning that was delivered before its closing tag came is reported", async () => {
  const { chat, engine, settle, drip } = stepped();
  const receipt = await settle(engine.send(to(), drip(["Hmm.\n\nWell", ".\n</think>\n\nYes."], 2000)));
  expect([chat.texts(), codes(receipt)]).toEqual([
    ["Hmm.", "Yes."],
    ["model-markup-removed", "reasoning-shown"],
  ]);
});

test("a whole turn can be one message", async () => {
  const { chat, engine, clock, settle } = stepped({ streaming: "whole", capabilities: { subject: true } });
  const turn = engine.turn(to(), { subject: "Report" });
  turn.write("One.");
  turn.block("Two.");
  turn.tool({ attachments: [{ data: samples.png(), name: "a.png" }] });
  await clock.advance(60_000);
  turn.write("Three.");
  await settle(turn.end());
  expect(chat.messages()).toMatchObject([
    { subject: "Report", text: "One.\n\nTwo.\n\nThree.", files: [{ name: "a.png" }] },
  ]);
});

test("a whole turn keeps the text on each side of a file apart, and lists no source of a retried step", async () => {
  const { chat, engine, settle, drip } = stepped({
    streaming: "whole",
    capabilities: { media: { kinds: { document: {} } } },
  });
  const events = [
    { type: "source", url: "https://example.com/wrong" },
    { type: "retry" },
    { type: "text", text: "One." },
    { type: "file", file: { name: "a.txt", data: Uint8Array.of(97) } },
    { type: "text", text: "Two." },
  ];
  await settle(engine.send(to(), drip(events)));
  expect(chat.texts()[0]).toBe("One.\n\nTwo.");
});

test("a stream that fails before any text posts none of its buttons", async () => {
  const { chat, engine, settle } = stepped({ capabilities: { buttons: { perRow: 5 } } });
  const text = ReadableStream.from({
    [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error("down")) }),
  });
  const receipt = await settle(engine.send(to(), { text, buttons: [[{ label: "More", value: "m" }]] }));
  expect([receipt.status, chat.texts()]).toEqual(["failed", []]);
});

test("a tool's own data is left alone, whatever its shape", async () => {
  const { engine, settle, files } = stepped();
  const turn = engine.turn(to());
  turn.tool({
    mediaUrl: 5,
    attachments: [{ id: 1, filename: "a.pdf" }, null, { data: samples.png(), name: "a.png", id: 2 }],
  });
  expect([codes(await settle(turn.end())), files()]).toEqual([[], ["image a.png"]]);
});

test.each(["preview", "blocks", "off", "whole"] as const)(
  "in %s mode a block never overtakes the text before it",
  async (streaming) => {
    for (const first of ["Latency fell.", "Latency fell, and so "]) {
      const { chat, engine, settle, drip } = stepped({ ...EDITS, streaming });
      const events = [
        { type: "text", text: first },
        { type: "approval", tool: "run", id: "1", input: {} },
      ];
      await settle(
        engine.send(to(1), drip(events), {
          onEvent: ({ type }, turn) => type === "approval" && turn.block("May I?"),
        }),
      );
      const turn = engine.turn(to(2));
      turn.write(first);
      turn.block("May I?");
      await settle(turn.end());
      for (const id of [1, 2]) expect(chat.texts(id).join("\n\n")).toBe(`${first.trim()}\n\nMay I?`);
    }
  },
);

test.each(["block", "end"] as const)(
  "other work runs while a long text given to %s is read",
  async (method) => {
    let rounds = 0;
    const chat = mockChannel({ maxParts: 3 });
    const turn = testEngine({ chat }).turn(to());
    const text = Array.from({ length: 12_000 }, (_, index) => `- *${index}*\n`).join("");
    const count = (): void => void (chat.attempts.length === 0 && (rounds++, setImmediate(count)));
    count();
    if (method === "block") turn.block(text);
    expect(codes(await turn.end(text))).toEqual(["text-as-file"]);
    expect([rounds > 10, chat.messages().length]).toEqual([true, 3]);
  },
);
