import { lookup as systemLookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector, fetch, ProxyAgent, type RequestInit } from "undici";
import { isPublicAddress } from "../protocol/url-rules.js";
import { MediaError } from "./media-error.js";
import type { MediaFetch } from "./options.js";

/** The network step, and how to let go of its connections. */
export interface Network {
  readonly fetch: MediaFetch;
  close(): Promise<void>;
}

/** Fetches from public addresses only. Behind a proxy, which resolves names itself, the URL rules are the guard. */
export function guardedNetwork(proxy: string | undefined, lookup: LookupFunction = systemLookup): Network {
  const dispatcher = proxy ? new ProxyAgent(proxy) : new Agent({ connect: publicConnector(lookup) });
  return {
    fetch: (url, init) =>
      fetch(url, { ...(init as RequestInit), dispatcher }) as unknown as Promise<Response>,
    close: () => dispatcher.destroy(),
  };
}

/** The socket dials the very addresses that were judged, so a name cannot change its answer in between. */
function publicConnector(lookup: LookupFunction): buildConnector.connector {
  const connect = buildConnector({
    lookup: (hostname, options, done) =>
      lookup(hostname, options, (error, found, family) => {
        if (error) return done(error, "");
        const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
        return addresses.every(isPublicAddress) ? done(null, found, family) : done(notPublic(), "");
      }),
  });
  return (options, done) => {
    if (isIP(options.hostname) && !isPublicAddress(options.hostname)) done(notPublic(), null);
    else connect(options, done);
  };
}

function notPublic(): MediaError {
  return new MediaError("media-url-refused", "its host does not have a public address");
}
