import { type Command, InvalidArgumentError, Option } from "commander";
import type { Source } from "replywire";

/** The SQLite file of a deployment that names no store. */
export const DEFAULT_DB = "replywire.db";

/** Listed here so that `--help` need not load the engine. */
const SOURCES: readonly Source[] = ["final", "block", "tool", "trusted-tool"];

export interface CommonFlags {
  readonly config?: string;
  readonly json?: boolean;
}

/** The flags of a command that takes a reply. */
export interface ReplyFlags extends CommonFlags {
  readonly channel?: string;
  readonly text?: string;
  readonly payload?: boolean;
  readonly source?: Source;
  readonly attach?: readonly string[];
  readonly workspace?: string;
  readonly replyTo?: string;
  readonly currentMessageId?: string;
  readonly subject?: string;
  readonly silent?: boolean;
  readonly extras?: string;
  readonly metadata?: string;
  readonly maxParts?: number;
}

/** The flags of a command that delivers a reply, or stores it. */
export interface DeliveryFlags extends ReplyFlags {
  readonly key?: string;
  readonly priority?: "high" | "low";
  readonly db?: string;
  readonly stream?: boolean;
  readonly events?: boolean;
  readonly apiRoot?: string;
}

export interface TargetFlags {
  readonly to: string;
  readonly thread?: string;
}

export function dbOption(): Option {
  return new Option("--db <file>", `the SQLite file (default: the config's store, or ${DEFAULT_DB})`);
}

export function configOption(): Option {
  return new Option(
    "--config <file>",
    "the deployment (default: replywire.config.yaml, .yml or .json, if here)",
  );
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON");
}

export function portOption(usual: number): Option {
  return new Option("-p, --port <number>", "the port; 0 picks a free one")
    .argParser(wholeNumber)
    .default(usual);
}

export function apiRootOption(): Option {
  return new Option(
    "--api-root <url>",
    "another address for the platform's API, such as a local Bot API server",
  );
}

/** Declares {@link ReplyFlags}, but for the channel. */
export function addReplyOptions(command: Command): Command {
  const source = new Option("--source <source>", "who wrote the text; a tool's text may command nothing");
  return command
    .argument("[file]", "the reply, as Markdown (default: standard input)")
    .option("--text <markdown>", "the reply itself, in place of a file")
    .option("--payload", 'read the reply as JSON, such as {"text": "…", "buttons": […]}')
    .option("-a, --attach <file or URL>", "attach a file; may be repeated", append)
    .option("-w, --workspace <folder>", "let the reply's text attach files from this folder")
    .option("--reply-to <id>", "quote this message")
    .option("--current-message-id <id>", "the message that [[reply_to_current]] quotes")
    .option("--subject <line>", "the subject; a bold first line where the channel has none")
    .option("--silent", "deliver without a notification")
    .option("--extras <json>", "the channel's own data, such as a template")
    .option("--metadata <json>", "your own data, which comes back on the receipt")
    .option("--max-parts <count>", "at most this many messages; the rest goes as a file", count)
    .addOption(source.choices(SOURCES).default("final"))
    .addOption(configOption())
    .addOption(jsonOption());
}

/** Declares {@link TargetFlags}. */
export function addTargetOptions(command: Command): Command {
  return command
    .requiredOption("-t, --to <id>", "the chat, room or person")
    .option("--thread <id>", "the topic or thread within it");
}

/** Declares {@link DeliveryFlags}, but for those of {@link addSendingOptions}. */
export function addDeliveryOptions(command: Command): Command {
  return addReplyOptions(
    command.option("-c, --channel <name>", "the channel (default: the only one there is)"),
  )
    .option("--key <key>", "a repeat with this key sends nothing")
    .addOption(
      new Option("--priority <priority>", "high goes ahead of other chats' work").choices(["high", "low"]),
    )
    .addOption(dbOption());
}

/** Declares the flags of a command that calls the platform itself. */
export function addSendingOptions(command: Command): Command {
  const whole = ["payload", "text"];
  return command
    .addOption(new Option("--stream", "show the text as it arrives").conflicts(whole))
    .addOption(
      new Option("--events", "stream an SDK's events, as NDJSON or server-sent events").conflicts(whole),
    )
    .addOption(apiRootOption());
}

export function wholeNumber(value: string): number {
  if (/^\d{1,15}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number.");
}

export function count(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number above zero.");
}

export function append(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
