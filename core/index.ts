export type {
  BroadcastOptions,
  CallOptions,
  ChangeOptions,
  DeliveryOptions,
  EnqueueOptions,
  ReplyOptions,
  SendOptions,
  StreamedPayload,
  TurnOptions,
} from "./engine/call-options.js";
export { createEngine } from "./engine/create-engine.js";
export type { ChannelHealth } from "./delivery/adapter-client.js";
export type { MessageRef, ReadsCallbacks, Report } from "./engine/history.js";
export type { Engine, Planned } from "./engine/engine.js";
export type { Channels, EngineOptions } from "./engine/engine-options.js";
export { UnknownChannel } from "./pipeline/channel-registry.js";
export { type Fault, UsageError } from "./runtime/check.js";

export type { AttemptEvent, EngineEvents, FirstTextEvent, RetryEvent } from "./delivery/observer.js";
export type { PartReceipt, Receipt, Status } from "./contract/receipt.js";
export type { Address, Target } from "./contract/target.js";
export { DEFAULT_MEDIA_TYPES } from "./media/mime.js";
export type { MediaFetch, MediaOptions, Workspace } from "./media/options.js";
export type { OutboxControl, OutboxFilter, OutboxItem, OutboxPage } from "./outbox/operator.js";
export type { Enqueued } from "./outbox/outbox.js";
export type { OutboxOptions } from "./outbox/stored-replies.js";

export type { ModelEvent } from "./stream/model-event.js";
export type { StreamOptions } from "./stream/options.js";
export type { OnEvent, TurnCall } from "./stream/pipe-to-turn.js";
export type { ReplyStream } from "./stream/reply-stream.js";
export type { Turn } from "./stream/turn.js";

export type { EmbedOptions } from "./protocol/embed.js";
export type { LostMedia } from "./contract/lost-media.js";
export { normalize, type Normalized, type NormalizeOptions } from "./protocol/normalize.js";
export type { Notice } from "./contract/notice.js";
export type {
  AttachmentInput,
  Button,
  Extras,
  Metadata,
  Payload,
  Poll,
  StructuredPayload,
} from "./contract/payload.js";
export type { Source } from "./contract/source.js";

export type {
  Adapter,
  Attachment,
  CallContext,
  DraftGrowth,
  EditTarget,
  Format,
  Part,
  Rendered,
  SendResult,
} from "./contract/adapter.js";
export type * from "./contract/capabilities.js";
export type { ChannelOptions } from "./contract/channel-options.js";
export {
  type Channel,
  type ChannelContext,
  type ChannelDefinition,
  type ChannelPlugin,
  defineChannel,
  type Recipient,
} from "./contract/define-channel.js";
export type { AfterSend, BeforeSend, HookContext, Hooks } from "./contract/hooks.js";
export {
  type FailureKind,
  networkFailure,
  type Refused,
  SendError,
  type SendErrorOptions,
} from "./contract/send-error.js";
export type { Clock } from "./runtime/clock.js";
export type { Logger } from "./runtime/logger.js";
export { sleep } from "./runtime/waiting.js";
export { createContainer, tokens } from "./engine/tokens.js";
export { QueueFullError } from "./contract/store.js";
export type { ByteRange, Files, Journal, JournalRecord, Store } from "./contract/store.js";

export type * from "./contract/document.js";
export { textOf } from "./contract/document.js";
export { HtmlWriter, renderHtml } from "./render/html-writer.js";
export { MarkdownWriter, renderMarkdown } from "./render/markdown-writer.js";
export { layoutTable } from "./render/table-layout.js";
export { renderPlain, TextWriter } from "./render/text-writer.js";
