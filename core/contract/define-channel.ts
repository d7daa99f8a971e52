import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as v from "valibot";
import { inspect, UNKNOWN_FIELD, UsageError } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import type { Logger } from "../runtime/logger.js";
import type { Adapter } from "./adapter.js";
import { channelOptionFields, type ChannelOptions } from "./channel-options.js";
import { Secrets } from "./secrets.js";
import { messageOf } from "./send-error.js";
import type { Files, Journal } from "./store.js";
import type { Address } from "./target.js";

/** What a deployment gives each of its adapters. */
export interface ChannelContext {
  /** The name under which the deployment configured this channel. */
  readonly name: string;
  readonly clock: Clock;
  readonly logger: Logger;
  /** The URL of the proxy through which all requests must go. */
  readonly proxy: string | undefined;
  /** The path under which each embed's `ref` is a folder. */
  readonly embedBasePath: string;
  /** Storage, for a channel that is itself where messages live. Start each topic with `name`. */
  readonly journal: Journal;
  readonly files: Files;
  /** Keeps a secret that was made at run time, such as an access token, out of receipts, events and logs. */
  addSecret(secret: string): void;
  /** Has something closed with the channel, after the adapter's own `close`. */
  onClose(close: () => unknown): void;
  /** Has `engine.forget` call this, so that the channel erases what it keeps about a recipient itself. */
  onForget(forget: (to: string) => unknown): void;
}

/** A target within its channel. */
export type Recipient = Pick<Address, "to" | "thread">;

/** A plugin with its options. Each engine that is given it creates its own adapter. */
export interface Channel<A extends Adapter<unknown> = Adapter<unknown>> {
  readonly plugin: string;
  readonly options: ChannelOptions;
  create(context: Omit<ChannelContext, "addSecret">): A;
  /** Takes this channel's secrets out of a text. */
  redact(text: string): string;
  /** Checks a reply's `extras`. Without it the channel takes none. */
  readonly extras?: StandardSchemaV1;
  normalizeTarget?(target: Recipient): Recipient;
}

/** What a channel author writes. */
export interface ChannelDefinition<Input, Options, A> {
  readonly name: string;
  /** Any Standard Schema. It does not see the options that every channel takes. */
  readonly options?: StandardSchemaV1<Input, Options>;
  /** The names of options, at any depth, that are secret although they are not named like a token or password. */
  readonly secrets?: readonly string[];
  /** Any Standard Schema for a reply's `extras`, whose output must survive a trip through JSON. */
  readonly extras?: StandardSchemaV1;
  /** Gives the one spelling of a recipient that has several, such as a phone number. Order and rates go by it. */
  normalizeTarget?(target: Recipient): Recipient;
  create(options: Options, context: ChannelContext): A;
}

/** Call it with options to get a channel. Wrong options throw at once. */
export interface ChannelPlugin<Input = never, A extends Adapter<unknown> = Adapter<unknown>> {
  (
    ...options: object extends Input ? [options?: Input & ChannelOptions] : [options: Input & ChannelOptions]
  ): Channel<A>;
  readonly plugin: string;
  readonly schema: StandardSchemaV1 | undefined;
}

const commonSchema = v.object(channelOptionFields);

/** Makes a channel plugin. An adapter needs only `capabilities.maxLength` and `send`. */
export function defineChannel<Input = object, Options = Input, Body = string, Extra = unknown>(
  definition: ChannelDefinition<Input, Options, Adapter<Body> & Extra>,
): ChannelPlugin<Input, Adapter<Body> & Extra> {
  const { name, options: schema } = definition;
  if (!name || typeof definition.create !== "function") {
    throw new UsageError("defineChannel needs a name and a create function.");
  }

  const configure = (given: object = {}): Channel<Adapter<Body> & Extra> => {
    if (typeof given !== "object" || given === null)
      throw new UsageError(`${name}() takes an object of options.`);
    const rest = Object.fromEntries(
      Object.entries(given).filter(([key]) => !Object.hasOwn(channelOptionFields, key)),
    );
    const secrets = new Secrets(rest, definition.secrets);
    const common = inspect(commonSchema, given);
    const own = schema ? inspect(schema, rest) : { output: rest as Options, faults: [] };
    const faults = [...own.faults, ...common.faults].map((fault) => ({
      ...fault,
      message: withCommonOptions(secrets.redact(fault.message)),
    }));
    if (faults.length > 0) throw new UsageError(`Invalid options for the ${name} channel`, faults);

    return {
      plugin: name,
      extras: definition.extras,
      normalizeTarget: definition.normalizeTarget,
      options: common.output!,
      create(context) {
        try {
          const addSecret = (secret: string): void => secrets.add(secret);
          return checkAdapter(definition.create(own.output!, { ...context, addSecret }), name);
        } catch (error) {
          const message = secrets.redact(messageOf(error));
          // The error itself would carry the secret on, in its stack and its cause.
          throw message === messageOf(error) ? error : new Error(message);
        }
      },
      redact: (text) => secrets.redact(text),
    };
  };
  return Object.assign(configure, { plugin: name, schema }) as ChannelPlugin<Input, Adapter<Body> & Extra>;
}

/** A plugin's schema lists only its own options when it meets an unknown one. */
function withCommonOptions(message: string): string {
  return message.startsWith(UNKNOWN_FIELD)
    ? `${message}, ${Object.keys(channelOptionFields).join(", ")}`
    : message;
}

function checkAdapter<A extends Adapter<unknown>>(adapter: A, name: string): A {
  const { maxLength = 0, verbatim } = adapter?.capabilities ?? {};
  if (typeof adapter?.send !== "function" || !(maxLength >= 1)) {
    throw new UsageError(`The ${name} plugin's create() must return { capabilities: { maxLength }, send }.`);
  }
  if (verbatim && maxLength !== Infinity) {
    throw new UsageError(
      `The ${name} plugin is verbatim, so its maxLength must be Infinity: written Markdown cannot be cut.`,
    );
  }
  return adapter;
}
