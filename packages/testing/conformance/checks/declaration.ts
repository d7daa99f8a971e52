import assert from "node:assert/strict";
import type { Block, Capabilities, Format } from "replywire";
import { channelOptionFields, fields, inspect, positive } from "replywire/schemas";
import * as v from "valibot";
import { expectSame } from "../expectations.js";
import { declared } from "../report.js";
import type { Trial } from "../trial.js";
import { EVERY_BLOCK } from "./text.js";

const flag = v.optional(v.boolean());
const size = v.pipe(v.number(), v.minValue(1));
const limit = v.optional(size);
const textLimits = { maxLength: size, budgets: v.optional(v.record(v.string(), size)) };
const mediaKind = v.optional(
  fields({
    maxBytes: limit,
    types: v.optional(v.array(v.pipe(v.string(), v.includes("/", "expected a MIME type")))),
    maxDimensions: limit,
    maxAspectRatio: limit,
    album: v.optional(v.string()),
    caption: flag,
  }),
);

const capabilitiesSchema = fields({
  ...textLimits,
  rich: v.optional(fields(textLimits)),
  verbatim: flag,
  markdownImages: flag,
  linkTargets: v.optional(v.instance(RegExp)),
  maxParts: limit,
  appendDrafts: flag,
  streaming: channelOptionFields.streaming,
  math: v.optional(v.boolean()),
  ascii: flag,
  numbered: flag,
  pauseMs: v.optional(fields({ afterText: limit, afterMedia: limit })),
  subject: flag,
  addressExtras: v.optional(v.array(v.string())),
  standaloneExtras: v.optional(v.array(v.string())),
  rates: v.optional(
    v.array(
      fields({
        scope: v.picklist(["conversation", "account"]),
        limit: positive,
        perMs: size,
        burst: limit,
        to: v.optional(v.instance(RegExp)),
        calls: v.optional(
          v.array(v.picklist(["send", "upload", "edit", "delete", "react", "draft", "typing", "status"])),
        ),
      }),
    ),
  ),
  idempotent: v.optional(
    v.union([v.boolean(), fields({ forMs: size, unlessExtras: v.optional(v.array(v.string())) })]),
  ),
  replies: v.optional(v.union([v.boolean(), v.literal("thread")])),
  silent: flag,
  linkPreview: flag,
  mainThread: v.optional(v.string()),
  media: v.optional(
    fields({
      kinds: fields({
        image: mediaKind,
        animation: mediaKind,
        video: mediaKind,
        audio: mediaKind,
        voice: mediaKind,
        document: mediaKind,
      }),
      maxCaptionLength: v.optional(v.pipe(v.number(), v.minValue(0))),
      maxAlbum: limit,
      maxAlbumBytes: limit,
      altText: flag,
      maxAltLength: limit,
      byUrl: flag,
    }),
  ),
  buttons: v.optional(
    fields({
      perRow: size,
      maxRows: limit,
      max: limit,
      maxLabelLength: limit,
      maxValueBytes: limit,
      maxUrlLength: limit,
      maxLinks: v.optional(v.pipe(v.number(), v.minValue(0))),
      mixed: flag,
      uniqueLabels: flag,
      maxTextLength: v.optional(v.pipe(v.number(), v.minValue(0))),
      urls: v.optional(v.instance(RegExp)),
      withMedia: v.optional(v.picklist(["none", "single", "any"])),
      editAlone: v.optional(v.union([v.boolean(), v.literal("except-polls")])),
    }),
  ),
  polls: v.optional(
    fields({ maxQuestionLength: size, maxOptionLength: size, maxOptions: size, minOptions: limit }),
  ),
} satisfies Record<keyof Capabilities, v.GenericSchema>);

/** What can be told from the adapter alone. */
export const declarationChecks = {
  async capabilities({ adapter, capabilities, harness }: Trial): Promise<void> {
    const { faults } = inspect(capabilitiesSchema, capabilities);
    const listed = faults.map(({ path, message }) => `capabilities.${path.join(".")}: ${message}`);
    assert.ok(faults.length === 0, `${listed.join(". ")}.`);
    assert.ok(
      adapter.render || !(capabilities.rich ?? capabilities.budgets),
      "`rich` and `budgets` do nothing without a render method. Add one, or take them out.",
    );
    assert.ok(
      !capabilities.appendDrafts || (adapter.draft && adapter.edit),
      "`appendDrafts` needs a draft method, and an edit method with which to end a draft.",
    );
    assert.ok(
      !capabilities.standaloneExtras?.length || harness.channel.extras,
      "`standaloneExtras` needs an `extras` schema in defineChannel, or no reply can have them.",
    );
  },

  async render(trial: Trial): Promise<void> {
    const { adapter, capabilities } = trial;
    const render = declared(adapter.render, "render").bind(adapter);
    const { parts } = await trial.engine.plan(trial.target, EVERY_BLOCK);
    const formats: Format[] = capabilities.rich ? ["rich", "formatted", "plain"] : ["formatted", "plain"];

    for (const format of formats) {
      await trial.succeed(
        `render([], "${format}")`,
        () => render([], format),
        "A file with no caption has no blocks.",
      );
      const blocks: Block[] = parts.flatMap((part) => part.blocks);
      const copy = structuredClone(blocks);
      const first = await trial.succeed(`render(blocks, "${format}")`, () => render(copy, format));
      const cure = "The planner renders the same blocks many times, so render must keep and change nothing.";
      expectSame("After render, its blocks", copy, blocks, cure);
      expectSame("A second rendering", render(copy, format), first, cure);
      assert.ok(
        typeof first === "string" || Number.isFinite(first?.length),
        "render must give a string, or { body, length } with the length that counts against maxLength.",
      );
    }

    for (const [format, limits] of [
      ["formatted", capabilities],
      ["rich", capabilities.rich],
    ] as const) {
      for (const name in limits?.budgets) {
        const rendered = render(
          parts.flatMap((part) => part.blocks),
          format,
        );
        assert.ok(
          typeof rendered !== "string" && rendered.usage?.[name] !== undefined,
          `The budget "${name}" is never spent. Have render give { body, length, usage: { ${name} } }, even for 0.`,
        );
      }
    }
  },
};
