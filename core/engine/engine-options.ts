import * as v from "valibot";
import type { MediaOptions } from "../media/options.js";
import { fields, given, positive } from "../runtime/check.js";
import type { OutboxOptions } from "../outbox/outbox.js";
import type { Channel } from "../contract/define-channel.js";
import type { Hooks } from "../contract/hooks.js";
import type { Clock, Logger } from "../runtime/clock.js";
import type { DependencyContainer } from "./tokens.js";
import type { EmbedOptions } from "../protocol/embed.js";
import type { Store } from "../contract/store.js";

/** Channels by the names that targets use. */
export type Channels = Readonly<Record<string, Channel>>;

/** How long a turn waits, and keeps others waiting. */
export interface StreamOptions {
  /** A stream that is silent for this long is ended with what it has. Default 5 minutes. */
  readonly stallMs?: number;
  /** A turn that is silent for this long lets waiting replies go first. Default 3 s. */
  readonly yieldAfterIdleMs?: number;
  /** The longest that a busy turn keeps other replies waiting. Default 30 s. */
  readonly yieldAfterMs?: number;
  /** In `blocks` mode, finished blocks go once they have this many characters. Default 800. */
  readonly blockChars?: number;
  /** In `blocks` mode, finished blocks go once they have waited this long. Default 1 s. */
  readonly blockIdleMs?: number;
}

/** One deployment. */
export interface EngineOptions<C extends Channels = Channels> {
  readonly channels?: C;
  /** The folder of relative paths. Without it or `media.roots`, no local file is ever read. */
  readonly workspace?: string;
  readonly media?: MediaOptions;
  readonly embeds?: EmbedOptions;
  readonly streams?: StreamOptions;
  /** Makes delivery durable. The engine closes it. */
  readonly store?: Store;
  readonly outbox?: OutboxOptions;
  readonly hooks?: Hooks;
  /** The URL of an HTTP proxy for downloads and for the channels' own calls. */
  readonly proxy?: string;
  /** The most text in one reply. Default 2 MB. */
  readonly maxReplyBytes?: number;
  /** Default: nothing is logged. */
  readonly logger?: Logger;
  readonly clock?: Clock;
  /** A tsyringe container whose registrations of `tokens` replace the options above. */
  readonly container?: DependencyContainer;
}

const text = v.pipe(v.string(), v.nonEmpty("must not be empty"));
const webUrl = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/i, "expected an http: or https: URL"));
const callback = given<(...parameters: never[]) => unknown>("function");
const callbacks = v.optional(
  v.union([callback, v.array(callback)], "expected a function or an array of them"),
);
const amount = v.optional(positive);

const mediaFields = {
  roots: v.optional(v.array(text)),
  allowHosts: v.optional(
    v.array(
      v.pipe(
        v.string(),
        v.regex(/^(?:\*\.)?[^\s/*@]+$/, 'expected a host, such as "cdn.example.com" or "*.example.com"'),
      ),
    ),
  ),
  maxBytes: amount,
  maxFiles: amount,
  types: v.optional(v.array(text)),
  timeoutMs: amount,
  maxRedirects: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  lostLine: v.optional(v.union([v.string(), v.literal(false)], "expected a text, or false")),
};

/** The schemas of those {@link EngineOptions} that are plain data, by name. */
export const engineOptionFields = {
  workspace: v.optional(text),
  media: v.optional(fields(mediaFields)),
  embeds: v.optional(
    fields({
      basePath: v.optional(v.pipe(v.string(), v.regex(/^\/[^/]/, 'expected a path such as "/canvas"'))),
      publicUrl: v.optional(webUrl),
    }),
  ),
  streams: v.optional(
    fields({
      stallMs: v.optional(positive, 300_000),
      yieldAfterIdleMs: v.optional(positive, 3000),
      yieldAfterMs: v.optional(positive, 30_000),
      blockChars: v.optional(positive, 800),
      blockIdleMs: v.optional(positive, 1000),
    }),
    {},
  ),
  outbox: v.optional(
    fields({ maxPending: amount, expireAfterMs: amount, keepForMs: amount, worker: v.optional(v.boolean()) }),
  ),
  proxy: v.optional(webUrl),
  maxReplyBytes: amount,
};

const isChannel = (value: unknown): boolean =>
  typeof (value as Partial<Channel> | null)?.create === "function";

export const engineOptionsSchema = fields({
  channels: v.optional(
    v.record(v.string(), v.custom(isChannel, "expected a channel: call the plugin with its options")),
  ),
  ...engineOptionFields,
  media: v.optional(
    fields({
      ...mediaFields,
      fetch: v.optional(callback),
      lostLine: v.optional(
        v.union([callback, v.string(), v.literal(false)], "expected a text, a function, or false"),
      ),
    }),
  ),
  store: v.optional(given<Store>("object")),
  hooks: v.optional(fields({ beforeSend: callbacks, afterSend: callbacks })),
  logger: v.optional(given<Logger>("object")),
  clock: v.optional(given<Clock>("object")),
  container: v.optional(given<DependencyContainer>("object")),
}) as v.GenericSchema<unknown, EngineOptions & { readonly streams: Required<StreamOptions> }>;
