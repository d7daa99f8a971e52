import { renderHtml, renderMarkdown, renderPlain } from "replywire";
import * as testing from "replywire/testing";
import { type ConformanceReport, type FakePlatform, mockChannel, testChannel } from "replywire/testing";
import { web } from "replywire/web";
import { expect, onTestFinished, test } from "vitest";
import { SETUPS } from "../../packages/config/catalogue.js";

/** The checks that were skipped for any reason but that the channel lacks the feature. */
const unproven = ({ skipped }: Pick<ConformanceReport, "skipped">) =>
  skipped.filter(
    ({ reason }) =>
      !/does not declare|declares neither|is verbatim|no channelAt|no withBadCredentials|no sampleExtras|no `thread`/.test(
        reason,
      ),
  );

test.each(SETUPS)("$label passes every check that applies to it", async ({ fake: start, options }) => {
  // oxlint-disable-next-line import/namespace -- the compiler checks the name
  const fake: FakePlatform = await testing[start]();
  onTestFinished(() => fake.close());
  const channel = fake.channel.bind(fake);
  fake.channel = (more) => channel({ ...options, ...more });

  const { passed, skipped, warnings } = await testChannel(fake);

  expect(warnings).toEqual([]);
  expect(unproven({ skipped }).map(({ check }) => check)).toEqual(
    Object.keys((fake as any).inapplicable ?? {}),
  );
  expect(passed).toEqual(expect.arrayContaining(["secrets", "abort", "proxy", "bad-credentials"]));
});

test("the web channel passes every check that needs no platform to fail", async () => {
  const report = await testChannel({
    channel: web(),
    thread: true,
    async messages(to, adapter) {
      const history = await adapter.history(to, { limit: 1000 });
      return history.map(({ content, replyTo, buttons, ...message }) => ({
        ...message,
        text: content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n\n"),
        files: content.filter((block) => block.type === "media"),
        replyTo: replyTo ?? undefined,
        buttons: buttons as never,
      }));
    },
  });

  expect(unproven(report).filter(({ reason }) => !/no fail\(\)|no `token`/.test(reason))).toEqual([]);
  expect(report.passed).toEqual(expect.arrayContaining(["verbatim", "albums", "drafts", "idempotency"]));
});

test.each([
  ["as it comes", {}],
  ["with room for 70 characters", { capabilities: { maxLength: 70 }, methods: ["delete"] }],
  ["that previews by editing", { methods: ["edit", "delete", "react", "typing"] }],
  [
    "that is billed by the message",
    {
      capabilities: {
        maxLength: 160,
        maxParts: 3,
        numbered: true,
        streaming: "off",
        pauseMs: { afterText: 500 },
      },
    },
  ],
  [
    "that takes media by URL",
    { capabilities: { media: { kinds: { image: {}, document: {} }, byUrl: true } } },
  ],
  ["whose drafts only grow", { capabilities: { appendDrafts: true }, methods: ["edit", "draft", "status"] }],
  [
    "whose buttons have further rules",
    {
      capabilities: {
        buttons: { perRow: 3, maxLinks: 1, mixed: false, uniqueLabels: true, maxTextLength: 100 },
      },
    },
  ],
  [
    "whose buttons go alone",
    { capabilities: { buttons: { perRow: 3, maxTextLength: 0 } }, methods: ["edit", "delete"] },
  ],
  [
    "that sends a turn whole",
    {
      capabilities: {
        streaming: "whole",
        subject: true,
        media: { kinds: { image: { album: "all" }, document: { album: "all" } }, maxCaptionLength: 4096 },
      },
    },
  ],
] as const)("a mock %s passes", async (_, options) => {
  const report = await testChannel(mockChannel(options));

  expect(unproven(report).map(({ check }) => check)).toEqual(["secrets", "secrets-in-failures"]);
});

test.each([
  ["markdown", renderMarkdown],
  ["html", renderHtml],
] as const)(
  "the %s renderer passes where its markup is read, and plain text does not",
  async (markup, render) => {
    const { passed } = await testChannel(mockChannel({ render, methods: ["edit"] }), { markup });

    expect(passed).toEqual(
      expect.arrayContaining(["escaping", "budgets", "plain-fallback", "captions", "edit"]),
    );
    await expect(
      testChannel(mockChannel({ render: renderPlain }), { markup, only: ["escaping"] }),
    ).rejects.toThrow("Escape");
  },
);
