// Turns Markdown into what a platform takes, and sends nothing.
import assert from "node:assert/strict";
import { type ChannelName, channelOf, engineOf, targetOf } from "./engines.js";
import { type Cost, repeat } from "./meter.js";

/** Gives the size of what it made. */
type Convert = (markdown: string) => number | Promise<number>;

const PEERS = {
  async "@gramio/format"() {
    const { markdownToFormattable } = await import("@gramio/format/markdown");
    return (markdown) => markdownToFormattable(markdown).text.length;
  },
  "Chat SDK Slack": async () => converting(new (await import("@chat-adapter/slack")).SlackFormatConverter()),
  "Chat SDK Discord": async () =>
    converting(new (await import("@chat-adapter/discord")).DiscordFormatConverter()),
} satisfies Record<string, () => Promise<Convert>>;

export type PlannerName = ChannelName | keyof typeof PEERS;

function converting(converter: { fromMarkdown(markdown: string): string }): Convert {
  return (markdown) => converter.fromMarkdown(markdown).length;
}

async function planning(name: ChannelName, origin: string): Promise<Convert> {
  const engine = await engineOf(await channelOf(name, origin));
  const target = targetOf(0);
  return async (markdown) => (await engine.plan(target, markdown)).parts.length;
}

let convert: Convert;

export async function open(name: PlannerName, origin: string): Promise<void> {
  convert = await (name in PEERS
    ? PEERS[name as keyof typeof PEERS]()
    : planning(name as ChannelName, origin));
}

export function round(replies: string[], minMs: number): Promise<Cost> {
  return repeat(minMs, replies.length, async () => {
    for (const reply of replies) {
      const size = convert(reply);
      // A synchronous peer is not made to pay for a promise.
      assert((typeof size === "number" ? size : await size) > 0, "A reply came out empty.");
    }
  });
}
