import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { ChannelOptions } from "replywire";
import type { TelegramOptions } from "replywire/telegram";
import { fakeClock, fakeTelegram, testEngine, type TestEngineOptions } from "replywire/testing";
import { onTestFinished } from "vitest";

export const chat = { channel: "telegram", to: "42" } as const;

/** An engine whose Telegram channel talks to a fake. Both end with the test. */
export async function setup(
  options: ChannelOptions & TelegramOptions = {},
  engineOptions: TestEngineOptions = {},
) {
  const clock = engineOptions.clock ?? fakeClock();
  const fake = await fakeTelegram({ clock });
  const engine = testEngine({ telegram: fake.channel(options) }, { ...engineOptions, clock });
  onTestFinished(async () => {
    await engine.close();
    await fake.close();
  });
  const writes = () => fake.calls.filter(({ isWrite }) => isWrite);
  return {
    fake,
    engine,
    clock,
    writes,
    methods: () => writes().map(({ method }) => method),
    texts: (to?: string) => fake.messages(to).map(({ text }) => text),
  };
}

/** A temporary folder that holds these files. */
export function workspaceWith(files: Record<string, Uint8Array | string>): string {
  const root = mkdtempSync(join(tmpdir(), "replywire-telegram-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), bytes);
  }
  return root;
}

/** What the core gives an adapter's method, for tests that call one directly. */
export function callTo(to: string = chat.to, thread?: string) {
  return { to, thread, key: "k", signal: new AbortController().signal };
}

/** A part with no content, to spread fields over. */
export const blank = {
  body: { text: "", entities: [] },
  blocks: [],
  format: "formatted",
  media: [],
} as const;

export function apiError(status: number, description: string, parameters?: object) {
  return { status, body: { ok: false, error_code: status, description, parameters } };
}

/** Each entity as `type: text`. */
export function spans({ text, entities }: { text: string; entities: readonly any[] }): string[] {
  return entities.map(({ type, offset, length }) => `${type}: ${text.slice(offset, offset + length)}`);
}
