import type { PartReceipt } from "replywire";
import { payloadFields } from "replywire/schemas";
import * as v from "valibot";
import { ERROR_STATUS, type ErrorCode } from "./api-error.js";
import { Target } from "./requests.js";

const Notice = v.object({ code: v.string(), message: v.string() });

const Receipt = v.object({
  id: v.string(),
  status: v.picklist(["sent", "partial", "failed", "uncertain", "skipped", "pending"]),
  target: Target,
  parts: v.array(
    v.object({
      status: v.picklist(["sent", "failed", "uncertain", "pending"]),
      messageIds: v.array(v.string()),
      kind: v.optional(v.string()),
      hasButtons: v.optional(v.boolean()),
      files: v.optional(v.array(v.string())),
      delivery: v.optional(v.picklist(["delivered", "read"])),
    } satisfies Record<keyof PartReceipt, v.GenericSchema>),
  ),
  notices: v.array(Notice),
  metadata: payloadFields.metadata,
  extras: payloadFields.extras,
});

const PlannedFile = v.object({ kind: v.string(), name: v.string(), mimeType: v.string(), size: v.number() });

const Plan = v.object({
  parts: v.array(
    v.object({
      text: v.pipe(v.string(), v.description("The message as plain text.")),
      body: v.pipe(v.unknown(), v.description("The message in the channel's own format.")),
      format: v.picklist(["rich", "formatted", "plain"]),
      media: v.array(PlannedFile),
      replyTo: v.optional(v.string()),
      silent: payloadFields.silent,
      linkPreview: payloadFields.linkPreview,
      buttons: payloadFields.buttons,
      poll: payloadFields.poll,
    }),
  ),
  notices: v.array(Notice),
});

const Failure = v.object({
  error: v.object({
    code: v.picklist(Object.keys(ERROR_STATUS) as ErrorCode[]),
    message: v.string(),
    faults: v.array(v.object({ path: v.array(v.union([v.string(), v.number()])), message: v.string() })),
  }),
  receipt: v.optional(Receipt),
});

/** What the API answers with, by the names that the OpenAPI document gives them. */
export const ANSWERS = {
  Notice,
  Receipt,
  Plan,
  Failure,
  Stored: v.object({ id: v.string() }),
  Token: v.object({
    token: v.string(),
    expiresAt: v.pipe(v.number(), v.description("In milliseconds since 1970.")),
    path: v.pipe(v.string(), v.description("Where the channel is mounted on this server.")),
  }),
  Health: v.object({ status: v.literal("ok") }),
  OpenApi: v.looseObject({ openapi: v.string() }),
};
