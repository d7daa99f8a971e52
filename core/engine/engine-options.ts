import * as v from "valibot";
import type { Channel } from "../contract/define-channel.js";
import type { Hooks } from "../contract/hooks.js";
import type { Store } from "../contract/store.js";
import type { MediaOptions, Workspace } from "../media/options.js";
import type { OutboxOptions } from "../outbox/stored-replies.js";
import type { ResolveChannel } from "../pipeline/channel-registry.js";
import type { EmbedOptions } from "../protocol/embed.js";
import { fields, given, positive } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import type { Logger } from "../runtime/logger.js";
import { type StreamOptions, streamOptionsSchema } from "../stream/options.js";
import type { DependencyContainer } from "./tokens.js";

/** Channels by the names that targets use. */
export type Channels = Readonly<Record<string, Channel>>;

/** One deployment. */
export interface EngineOptions<C extends Channels = Channels> {
  readonly channels?: C;
  /** Finds a channel that is not among `channels` when it is first needed, also for a stored reply. */
  readonly resolveChannel?: ResolveChannel;
  /** Sends each receipt on, durably, as the `receipt` extra of a reply to this channel. Needs a store. */
  readonly receipts?: { readonly channel: string };
  /** The folder of relative paths. Without it or `media.roots`, no local file is ever read. */
  readonly workspace?: Workspace;
  readonly media?: MediaOptions;
  readonly embeds?: EmbedOptions;
  readonly streams?: StreamOptions;
  /** Makes delivery durable. The engine closes it, unless it came from the `container`. */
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

/** A deployment's options once they have been checked. */
export interface CheckedOptions extends Omit<EngineOptions, "channels"> {
  readonly channels?: ReadonlyMap<string, Channel>;
  readonly streams: Required<StreamOptions>;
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
  streams: v.optional(streamOptionsSchema, {}),
  outbox: v.optional(
    fields({ maxPending: amount, expireAfterMs: amount, keepForMs: amount, worker: v.optional(v.boolean()) }),
  ),
  proxy: v.optional(webUrl),
  maxReplyBytes: amount,
  receipts: v.optional(fields({ channel: text })),
};

const isChannel = (value: unknown): boolean =>
  typeof (value as Partial<Channel> | null)?.create === "function";

/** As a map, since a record would drop a channel with a name such as "constructor". */
export const channelsSchema = v.pipe(
  given<object>("object"),
  v.transform((channels) => new Map(Object.entries(channels))),
  v.map(v.string(), v.custom<Channel>(isChannel, "expected a channel: call the plugin with its options")),
);

export const engineOptionsSchema = fields({
  channels: v.optional(channelsSchema),
  ...engineOptionFields,
  workspace: v.optional(v.union([text, callback], "expected a folder, or a function of the target")),
  media: v.optional(
    fields({
      ...mediaFields,
      fetch: v.optional(callback),
      publish: v.optional(callback),
      lostLine: v.optional(
        v.union([callback, v.string(), v.literal(false)], "expected a text, a function, or false"),
      ),
    }),
  ),
  resolveChannel: v.optional(callback),
  store: v.optional(given<Store>("object")),
  hooks: v.optional(fields({ beforeSend: callbacks, afterSend: callbacks })),
  logger: v.optional(given<Logger>("object")),
  clock: v.optional(given<Clock>("object")),
  container: v.optional(given<DependencyContainer>("object")),
}) as v.GenericSchema<unknown, CheckedOptions>;
