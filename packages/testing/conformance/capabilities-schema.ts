import type { Capabilities } from "replywire";
import { channelOptionFields, fields, positive } from "replywire/schemas";
import * as v from "valibot";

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

/** Finds the misspelled or mistyped capability that an adapter written in JavaScript would have ignored. */
export const capabilitiesSchema = fields({
  ...textLimits,
  rich: v.optional(fields(textLimits)),
  verbatim: flag,
  markdownImages: flag,
  linkTargets: v.optional(v.instance(RegExp)),
  maxParts: limit,
  appendDrafts: flag,
  streaming: channelOptionFields.streaming,
  math: flag,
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
