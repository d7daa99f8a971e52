import { describe, expect, test } from "vitest";
import cases from "../../test/cases/protocol.json" with { type: "json" };
import { normalize } from "./normalize.js";

describe("the protocol's cases (model-labelled)", () => {
  test.each(cases as any[])(
    "$id: $about",
    ({ input, source, markdownImages, currentMessageId, expect: right }) => {
      const result = normalize(input, { source, markdownImages, currentMessageId });
      expect({
        ...result,
        text: result.text.trim(),
        media: result.media.map((media) => media.source),
      }).toMatchObject(right);
    },
  );
});

const CHART = "https://cdn.example.com/a.png";
const summary = (text: any, options: any = {}) => {
  const result = normalize(text, { currentMessageId: "500", ...options });
  return {
    ...result,
    media: result.media.map(({ source }) => source),
    notices: result.notices.map(({ code }) => code),
  };
};

describe("taking a directive out leaves the rest as it was", () => {
  test.each([
    ["a\n[[reply_to:1]]\nb", "a\nb"],
    ["a\n\n[[reply_to:1]]\n\nb", "a\n\nb"],
    ["a [[reply_to:1]] [[audio_as_voice]]  b,  c", "a b,  c"],
    ["a[[reply_to:1]]b", "ab"],
    ["- a\n  [[reply_to:1]] b\n  - c [[audio_as_voice]]\n", "- a\n  b\n  - c"],
    ["> a\n> b [[reply_to:1]] > c", "> a\n> b > c"],
    ["|a|b|\n|-|-|\n|x \\| [y]|[[reply_to:1]] z|", "|a|b|\n|-|-|\n|x \\| [y]| z|"],
    ["## Title [[reply_to:1]] ##", "## Title ##"],
    ["- [x] [[reply_to:1]] done", "- [x] done"],
    ["a\n[[reply_to:1]] # Title", "a\n# Title"],
    ["[[reply_to:1]] | a |\n|---|\n| `[[reply_to:2]]` |", "| a |\n|---|\n| `[[reply_to:2]]` |"],
    ["[see [[reply_to:1]] this](https://a.org)", "[see this](https://a.org)"],
    ["\ufeff[[reply_to:1]] a\r\n\r\n    b\r\n", "a\n\n    b"],
    ["[[reply_to:1]]\n\n    code", "    code"],
    ["<think>[[reply_to:2]]</think> [[reply_to:1]] a", "a"],
    ["[[reply_to:1]] <THINKING>b</THINKING>a", "a"],
  ])("%j", (written, text) => expect(summary(written)).toMatchObject({ text, replyTo: "1" }));

  test.each([
    "`a\n[[reply_to:1]] b`",
    "`a\nMEDIA:/srv/a.png\nb`",
    "- a\n\n  ```\n  MEDIA:/srv/a.png\n  ```",
    "> MEDIA:/srv/a.png",
    "- MEDIA:/srv/a.png",
    "\\MEDIA:/srv/a.png",
    '\\[embed ref="a" /]',
    '[embed ref=".." /]',
    '[embed url="//evil.example/a" /]',
    "Media: 7.5",
    "MEDIA: Node.js and friends",
    "MEDIA: U.S. press",
    "MEDIA: press@example.com",
    "Media: /r/news and others",
    "Media: coverage in nytimes.com and others",
    "```\nNO_REPLY",
    "no_reply",
    "NO_REPLY\nis what I would say.",
    "Some say <think>this</think>.",
  ])("%j is only text", (text) => {
    expect(summary(text)).toEqual({ text, media: [], replyTo: null, voice: false, embeds: [], notices: [] });
  });
});

test.each([
  [
    "MEDIA:./out/Board Pack/March notes.pdf\nMEDIA:./out/clip [a1b2].mp4",
    ["./out/Board Pack/March notes.pdf", "./out/clip [a1b2].mp4"],
    "",
  ],
  ["MEDIA:a.png MEDIA:b c.png, ./d.png.", ["a.png", "b c.png", "./d.png"], ""],
  ["MEDIA:~/v1.2 final/notes", ["~/v1.2 final/notes"], ""],
  ["MEDIA:/srv/a_b_c*.png (the chart)", ["/srv/a_b_c*.png"], "(the chart)"],
  [`MEDIA:<${CHART}> http://a.org/b.png`, [CHART], "MEDIA:http://a.org/b.png"],
  ["1. Chart\n   MEDIA:a.png\n2. Next", ["a.png"], "1. Chart\n2. Next"],
  ["|a|\n|-|\n|1|\nMEDIA:a.png", ["a.png"], "|a|\n|-|\n|1|"],
  ["MEDIA:/srv/a.png and /srv/b.png & c.png,d.png。", ["/srv/a.png", "/srv/b.png", "c.png", "d.png"], ""],
  [
    "MEDIA:\u00a0**/srv/a.png** (b.png) ``c.png`` ![d](/srv/d.png)",
    ["/srv/a.png", "b.png", "c.png", "/srv/d.png"],
    "",
  ],
  [
    "MEDIA:./rock 'n' roll.mp3 ./scan.pdf (1).pdf ./at 10.15\u202fAM.png",
    ["./rock 'n' roll.mp3", "./scan.pdf (1).pdf", "./at 10.15\u202fAM.png"],
    "",
  ],
  ["media:out/data.parquet", ["out/data.parquet"], ""],
  ['MEDIA:a.png [[reply_to:1]] b.png - **two** [embed ref="x" /]', ["a.png", "b.png"], "- **two**"],
  ["Text\nMEDIA:a.png is it\nMore", ["a.png"], "Text\nis it\nMore"],
  ["MEDIA: https://u:p/w@cdn.example.com/a.png", [], `MEDIA: ${CHART}`],
  ["![a](/srv/my chart.png)", ["/srv/my chart.png"], ""],
  ["NO_REPLY\nMEDIA:a.png", ["a.png"], ""],
  ["MEDIA:file:///srv/%2e%2e/etc/passwd", [], ""],
  ["MEDIA:file://server/share/a.png", [], ""],
  ["See ![a](./my%20chart.png) and ![b](file:///srv/b.png).", ["./my chart.png", "/srv/b.png"], "See and ."],
  [`![a][c] [d][e]\n\n[c]: ${CHART}\n[e]: https://a.org`, [CHART], "[d][e]\n\n[e]: https://a.org"],
  [`![a][c] [d][c]\n\n[c]: ${CHART}`, [CHART], `[d][c]\n\n[c]: ${CHART}`],
])("%j attaches %j", (written, media, text) => {
  expect(summary(written, { markdownImages: true })).toMatchObject({ media, text });
});

test.each([
  ["[[reply_to:4] Hi", "tag-malformed"],
  ["<think>and never stops", "reasoning-unclosed"],
  ["MEDIA:../a.png", "media-path-refused"],
  ["MEDIA:https://ann:pw@cdn.example.com/a.png", "media-url-refused"],
  ["x".repeat(2 * 1024 * 1024 + 1), "reply-too-large"],
])("case %# gives its notice", (text, code) => {
  expect(summary(text).notices).toEqual([code]);
  expect(JSON.stringify(normalize(text))).not.toContain("pw");
});

test("blank media entries are skipped, and fields beat tags", () => {
  const payload = { text: "[[reply_to:1]] a", mediaUrl: " ", mediaUrls: ["", null, CHART], replyTo: 7 };
  expect(summary(payload)).toMatchObject({ media: [CHART], replyTo: "7" });
});

test.each([
  [{ text: "a", mediaURL: "b", image: "c" }, /mediaURL: unknown field; use text, .*image: unknown field/],
  [{ text: 5 }, /text: expected string/],
  [{ text: "a", message: "b" }, /only one/],
  [{ attachments: [{ name: "a" }] }, /either source or data/],
  [Promise.resolve("a"), /Await it/],
  [undefined, /must be a string or an object/],
])("%j is a wrong call", (payload, message) => expect(() => normalize(payload as any)).toThrow(message));

test("80,000 tokens in a paragraph, between images whose alt text has one too", () => {
  expect(normalize("![a.</s>](x).</s>".repeat(80_000)).text).toBe("![a.</s>](x).".repeat(80_000));
});
