import fc from "fast-check";
import { mockChannel, type MockChannelOptions, samples, testEngine } from "replywire/testing";
import { describe, expect, test } from "vitest";
import cases from "../../test/cases/protocol.json" with { type: "json" };
import { corpus } from "../../test/support/corpus.js";
import { replies } from "../../test/support/replies.js";

const target = { channel: "chat", to: "42", currentMessageId: "500" };
const fetch = async (url: string) =>
  url.includes("missing") ? new Response(null, { status: 404 }) : new Response(new Uint8Array(samples.png()));
const everything = {
  kinds: { image: { album: "all" }, document: { album: "all" } },
  maxCaptionLength: Infinity,
  altText: true,
};

const noCaptions = { kinds: { image: {}, document: {} }, maxCaptionLength: 0 };

const CHANNELS: Record<string, MockChannelOptions> = {
  "previews by edit": {
    methods: ["edit", "delete"],
    rateLimit: false,
    markdownImages: true,
    capabilities: { maxLength: 600, media: noCaptions },
  },
  "previews by draft": {
    methods: ["edit", "delete", "draft"],
    rateLimit: false,
    capabilities: { maxLength: 600, media: noCaptions },
  },
  // Blocks go in other messages than a one-shot send makes, so there is room for any of them whole.
  blocks: { markdownImages: true, maxParts: 1000, capabilities: { maxLength: 100_000, media: noCaptions } },
  "a verbatim channel": {
    methods: ["draft"],
    capabilities: { maxLength: Infinity, verbatim: true, media: everything },
    render: (blocks) =>
      blocks
        .map((block: any) => block.children?.[0] ?? (block.embed ? `<${block.embed.url}>` : ""))
        .join("\n"),
  },
};
const FRAGMENT = /\[\[\s*(?:r|a)|reply_to|audio_as|MEDIA|NO_REP|\[em|<\/?thi|\/srv\/|out\/|\*\*/gi;

async function deliver(options: MockChannelOptions, text: string, cuts?: number[]) {
  const chat = mockChannel(options);
  const engine = testEngine({ chat }, { media: { fetch } });
  async function* stream() {
    const offsets = [0, ...cuts!.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b), text.length];
    for (let index = 1; index < offsets.length; index++) {
      yield text.slice(offsets[index - 1], offsets[index]);
      await engine.clock.sleep(1100);
    }
  }
  const { status } = await engine.send(target, cuts ? stream() : text);
  const shown = chat.texts().filter(Boolean).join("\n\n");
  return {
    chat: {
      status,
      text: shown,
      files: chat.messages().flatMap(({ files }) => files.map(({ name }) => name)),
    },
    fragments: new Set(chat.attempts.flatMap(({ part }) => part?.body.match(FRAGMENT) ?? [])),
  };
}

async function expectSameAsOneShot(options: MockChannelOptions, text: string, cuts: number[]) {
  const [whole, streamed] = [await deliver(options, text), await deliver(options, text, cuts)];
  expect(streamed.chat).toEqual(whole.chat);
  // What a one-shot send shows, in code for example, is content. Written Markdown keeps its asterisks.
  const leaked = [...streamed.fragments].filter(
    (fragment) => !whole.fragments.has(fragment) && !(fragment === "**" && options.capabilities?.verbatim),
  );
  expect(leaked).toEqual([]);
}

describe.each(Object.entries(CHANNELS))("a stream ends as a one-shot send does, with %s", (_, options) => {
  const texts = (cases as any[]).flatMap(({ source, input }) =>
    source === "final" && input.text ? [input.text as string] : [],
  );
  const cuts = fc.array(fc.nat(100_000), { minLength: 1, maxLength: 25 });

  test("the protocol's cases, a character at a time", async () => {
    for (const text of texts)
      await expectSameAsOneShot(
        options,
        text,
        Array.from(text, (_, index) => index),
      );
  });

  test.each([
    "```[[reply_to:1]]`*",
    "*`[[reply_to:1]]*```",
    "*\n\n1. <br>*",
    "1. two\n\t[[reply_to:1]]*",
    "*a\nNO_REPLY\n",
    "1. \n\n1. ",
  ])("%j, a character at a time", (text) =>
    expectSameAsOneShot(
      options,
      text,
      Array.from(text, (_, index) => index),
    ),
  );

  test("made-up replies, cut at random", async () => {
    await fc.assert(
      fc.asyncProperty(replies, cuts, (text, at) => expectSameAsOneShot(options, text, at)),
      { seed: 4, numRuns: Number(process.env.RUNS ?? 150) },
    );
  });

  test.skipIf(corpus.length === 0)("real answers, cut at random", async () => {
    const answer = fc.nat(corpus.length - 1);
    await fc.assert(
      fc.asyncProperty(answer, cuts, (index, at) => expectSameAsOneShot(options, corpus[index]!.text, at)),
      { seed: 4, numRuns: Number(process.env.RUNS ?? 150) },
    );
  });
});
