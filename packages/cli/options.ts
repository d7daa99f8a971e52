import { type Command, Option } from "commander";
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
    .addOption(source.choices(SOURCES).default("final"))
    .addOption(configOption())
    .addOption(jsonOption());
}

function append(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
