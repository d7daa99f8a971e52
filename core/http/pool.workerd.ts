import { SendError } from "../contract/send-error.js";
import { fetchTransport } from "./fetch-transport.js";
import type { Transport } from "./transport.js";

/** The transport on a runtime that has nothing but `fetch`. */
export function createTransport(proxy: string | undefined): Transport {
  if (!proxy) return fetchTransport((url, init) => fetch(url, init));
  throw new SendError("This runtime cannot use a proxy. Leave proxy out, or give the channel a fetch.", {
    kind: "rejected",
  });
}
