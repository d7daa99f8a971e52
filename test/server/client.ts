import type { Channels } from "replywire";
import { createApi, type ApiOptions } from "replywire/server";
import { memoryStore } from "replywire/store";
import { mockChannel, type MockChannelOptions, testEngine, type TestEngineOptions } from "replywire/testing";
import { web } from "replywire/web";
import { onTestFinished } from "vitest";

export const TOKEN = "5f2b9c1e7d3a4806b1c2d3e4f5a6b7c8";
export const AUTH = { authorization: `Bearer ${TOKEN}` };
export const target = { channel: "chat", to: "42" };

export interface Setup {
  chat?: MockChannelOptions;
  channels?: Channels;
  engine?: TestEngineOptions;
  api?: Partial<ApiOptions>;
}

/** An engine with a mock channel, an open web channel and a closed one. */
export function engineFor(setup: Setup = {}) {
  const chat = mockChannel({ methods: ["edit", "delete", "react"], ...setup.chat });
  const channels = { chat, site: web({ tokens: true }), shut: web(), ...setup.channels };
  return { chat, engine: testEngine(channels, { store: memoryStore(), ...setup.engine }) };
}

/** The API over such an engine, called without a socket. It is closed when the test ends. */
export function apiFor(setup: Setup = {}) {
  const { chat, engine } = engineFor(setup);
  const api = createApi(engine, { token: TOKEN, ...setup.api });
  onTestFinished(() => api.close());

  const call = async (path: string, init: RequestInit = {}) => {
    const headers = { ...AUTH, ...init.headers };
    const response = await api.fetch(
      new Request(`http://api.test${path}`, { duplex: "half", ...init, headers }),
    );
    const text = await response.text();
    const isJson = text && response.headers.get("content-type")?.includes("/json");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  };
  const post = (path: string, body: unknown, headers: Record<string, string> = {}) =>
    call(path, { method: "POST", body: JSON.stringify(body), headers });
  return { api, engine, chat, call, post };
}

/** A request body that the test writes piece by piece. */
export function openBody() {
  let controller!: ReadableStreamDefaultController<Uint8Array>;
  return {
    body: new ReadableStream<Uint8Array>({ start: (given) => void (controller = given) }),
    write: (piece: string | Uint8Array) => controller.enqueue(Buffer.from(piece)),
    end: () => controller.close(),
    breakOff: () => controller.error(new Error("The connection was reset.")),
  };
}
