export type { CallOptions, EnqueueOptions, ReplyOptions, SendOptions } from "./call-options.js";
export { createEngine } from "./create-engine.js";
export type { Engine, Planned } from "./engine.js";
export type { Channels, EngineOptions, StreamOptions } from "./engine-options.js";
export { type Fault, UsageError } from "./options/check.js";

export type { AttemptEvent, EngineEvents, RetryEvent } from "./delivery/observer.js";
export type { PartReceipt, Receipt, Status } from "./delivery/receipt.js";
export type { Address, Target } from "./delivery/target.js";
export { DEFAULT_MEDIA_TYPES } from "./media/mime.js";
export type { MediaOptions } from "./media/options.js";
export type { OutboxControl, OutboxItem } from "./outbox/operator.js";
export type { OutboxOptions } from "./outbox/outbox.js";

export type { ReplyStream } from "./stream/model-events.js";
export type { Turn } from "./stream/turn.js";

export type { EmbedOptions } from "./protocol/embed.js";
export type { LostMedia } from "./protocol/media-source.js";
export { normalize, type Normalized, type NormalizeOptions } from "./protocol/normalize.js";
export type { Notice } from "./protocol/notice.js";
export type { AttachmentInput, Button, Payload, Poll, StructuredPayload } from "./protocol/payload.js";
export type { Source } from "./protocol/source.js";

export type {
  Adapter,
  Attachment,
  CallContext,
  EditTarget,
  Format,
  Part,
  Rendered,
  SendResult,
} from "./plugins/adapter.js";
export type * from "./plugins/capabilities.js";
export type { ChannelOptions } from "./plugins/channel-options.js";
export {
  type Channel,
  type ChannelContext,
  type ChannelDefinition,
  type ChannelPlugin,
  defineChannel,
} from "./plugins/define-channel.js";
export type { AfterSend, BeforeSend, HookContext, Hooks } from "./plugins/hooks.js";
export {
  type FailureKind,
  networkFailure,
  type Refused,
  SendError,
  type SendErrorOptions,
} from "./plugins/send-error.js";
export type { Clock, Logger, MediaFetch } from "./plugins/services.js";
export { createContainer, tokens } from "./plugins/tokens.js";
export { QueueFullError } from "./store/store.js";
export type { ByteRange, Files, Journal, JournalRecord, Store } from "./store/store.js";

export type * from "./markdown/document.js";
export { textOf } from "./markdown/document.js";
export { renderHtml } from "./render/html.js";
export { MarkdownWriter, renderMarkdown } from "./render/markdown-writer.js";
export { layoutTable } from "./render/table-layout.js";
export { renderPlain, TextWriter } from "./render/text-writer.js";
