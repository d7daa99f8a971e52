import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { check, fields } from "replywire/schemas";
import * as v from "valibot";

/** Where to listen. */
export interface ListenOptions {
  /** Default `127.0.0.1`, which no other machine can reach. */
  readonly host?: string;
  /** Default 8787. With 0, the system picks a free one. */
  readonly port?: number;
}

/** A running server. */
export interface Listener {
  /** Such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** Takes no more connections, waits for `finish`, and then ends those that are left. */
  close(finish?: () => Promise<unknown>): Promise<void>;
}

export const listenFields = {
  // Node takes an empty host to mean every interface.
  host: v.optional(v.pipe(v.string(), v.nonEmpty("must not be empty")), "127.0.0.1"),
  port: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65_535)), 8787),
};

const TIMEOUTS = {
  // A streamed turn is one request, and Node's default would cut it off after five minutes.
  requestTimeout: 3_600_000,
  headersTimeout: 60_000,
  // Longer than a proxy's usual minute, so that the proxy never reuses a connection just as it closes.
  keepAliveTimeout: 65_000,
};
/** How long the last answers have to leave before their connections are cut. */
const FLUSH_MS = 500;

/** Serves a `Request` to `Response` handler over HTTP. */
export async function listen(
  fetch: (request: Request) => Response | Promise<Response>,
  options: ListenOptions = {},
): Promise<Listener> {
  const { host, port } = check(fields(listenFields), options, "Invalid options for listen");
  const server = createServer(
    TIMEOUTS,
    getRequestListener((request) => fetch(request)),
  );
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "the port is in use" : error.code;
    throw new Error(`Cannot listen on ${host}:${port}: ${cause}. Choose another port or host.`);
  });

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(finish) {
      const closed = new Promise((resolve) => server.close(resolve));
      try {
        await finish?.();
      } finally {
        server.closeIdleConnections();
        const cut = setTimeout(() => server.closeAllConnections(), FLUSH_MS);
        await closed;
        clearTimeout(cut);
      }
    },
  };
}
