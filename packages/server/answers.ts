import type { OutboxItem, PartReceipt, Receipt as EngineReceipt } from "replywire";
import { payloadFields } from "replywire/schemas";
import * as v from "valibot";
import { ERROR_STATUS, type ErrorCode } from "./api-error.js";
import { Target } from "./requests.js";

const Notice = v.object({ code: v.string(), message: v.string() });

const status = v.picklist(["sent", "partial", "failed", "uncertain", "skipped", "pending"]);
const moment = v.pipe(v.number(), v.description("In milliseconds since 1970."));

const Receipt = v.object({
  id: v.string(),
  status,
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
} satisfies Record<keyof EngineReceipt, v.GenericSchema>);

const Item = v.object({
  ...Receipt.entries,
  key: v.optional(v.string()),
  createdAt: moment,
  updatedAt: moment,
  attempts: v.optional(v.number()),
  lastError: v.optional(v.object({ kind: v.string(), message: v.string() })),
  nextTryAt: v.optional(moment),
  contents: v.array(v.object({ text: v.string(), files: v.array(v.string()) })),
} satisfies Record<keyof OutboxItem, v.GenericSchema>);

const counts = v.pipe(v.record(v.string(), v.number()), v.description("How many replies have each status."));

const PlannedFile = v.object({ kind: v.string(), name: v.string(), mimeType: v.string(), size: v.number() });

const Plan = v.object({
  parts: v.array(
    v.object({
      text: v.pipe(v.string(), v.description("The message as plain text.")),
      body: v.pipe(v.unknown(), v.description("The message in the channel's own format.")),
      format: v.picklist(["rich", "formatted", "plain"]),
      media: v.array(PlannedFile),
      subject: v.optional(v.string()),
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
  receipts: v.optional(v.array(Receipt)),
});

/** What the API answers with, by the names that the OpenAPI document gives them. */
export const ANSWERS = {
  Notice,
  Receipt,
  Plan,
  Failure,
  Stored: v.object({ id: v.string(), notices: v.optional(v.array(Notice)) }),
  Broadcast: v.object({ counts, receipts: v.array(Receipt) }),
  BroadcastProgress: v.union([v.object({ index: v.number(), receipt: Receipt }), v.object({ counts })]),
  OutboxItem: Item,
  OutboxPage: v.object({
    items: v.array(Item),
    next: v.optional(v.pipe(v.string(), v.description("The `after` of the next page, if there is one."))),
  }),
  Queued: v.object({ queued: v.number() }),
  Token: v.object({
    token: v.string(),
    expiresAt: moment,
    path: v.pipe(v.string(), v.description("Where the channel is mounted on this server.")),
  }),
  Done: v.object({ status: v.literal("ok") }),
  Health: v.object({
    status: v.picklist(["ok", "degraded"]),
    channels: v.record(
      v.string(),
      v.object({ state: v.picklist(["ok", "paused", "failing"]), error: v.optional(v.string()) }),
    ),
  }),
  OpenApi: v.looseObject({ openapi: v.string() }),
};
