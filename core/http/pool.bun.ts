import { fetchTransport } from "./fetch-transport.js";
import type { Transport } from "./transport.js";

/** The transport on Bun, whose own `fetch` pools connections and takes a proxy. */
export function createTransport(proxy: string | undefined): Transport {
  return fetchTransport((url, init) => fetch(url, { ...init, proxy } as RequestInit));
}
