import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type ChannelContext, defineChannel, SendError } from "replywire";
import { type FormFile, type HttpClient, httpClient, type HttpOptions } from "replywire/http";
import { fakeClock, testEngine } from "replywire/testing";
import { expect, onTestFinished } from "vitest";

export type Seen = Pick<IncomingMessage, "method" | "url" | "headers" | "socket"> & { body: Buffer };

/** Both ways in which a request can leave. */
export const TRANSPORTS: [string, Pick<HttpOptions, "fetch">][] = [
  ["the pool", {}],
  ["a fetch", { fetch }],
];

/** A request that nobody will abort. */
export const plain = { signal: undefined };

/** A server that keeps each request that arrives whole. By default it answers `{}`. */
export async function serve(
  answer: (response: ServerResponse, request: Seen) => unknown = (response) => response.end("{}"),
) {
  const seen: Seen[] = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers, socket } = request;
    const body = await buffer(request).catch(() => undefined);
    if (body) answer(response, seen[seen.push({ method, url, headers, socket, body }) - 1]!);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, seen, server };
}

/** The client that a plugin gets in a real engine, whose channel posts each text to `/messages`. */
export function connect(baseUrl: string, options: Partial<HttpOptions<any>> = {}, proxy?: string) {
  let api!: HttpClient;
  const create = (_: unknown, context: ChannelContext) => {
    api = httpClient(context, { platform: "Acme", baseUrl, ...options });
    const send = async (__: unknown, { signal }: { signal: AbortSignal }) => {
      await api.post("/messages", { signal });
      return { messageIds: ["1"] };
    };
    return { capabilities: { maxLength: 100 }, send };
  };
  const clock = fakeClock();
  const engine = testEngine({ acme: defineChannel({ name: "acme", create })() }, { clock, proxy });
  onTestFinished(() => engine.close());
  return { api, engine, clock };
}

export async function failureOf(call: Promise<unknown>): Promise<SendError> {
  const error = await call.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SendError);
  return error as SendError;
}

export function fileOf(chunks: Uint8Array[], changes: Partial<FormFile> = {}): FormFile {
  return {
    name: "a.bin",
    mimeType: "application/octet-stream",
    size: Buffer.concat(chunks).length,
    async *open() {
      yield* chunks;
    },
    ...changes,
  };
}
