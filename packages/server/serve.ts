import type { Engine } from "replywire";
import { check, fields } from "replywire/schemas";
import { allTokens, type Api, apiFields, type ApiOptions, createApi } from "./api.js";
import { listen, listenFields, type ListenOptions } from "./listen.js";

/** Options of {@link serve}. */
export interface ServeOptions extends ApiOptions, ListenOptions {}

/** A running API. */
export interface Server extends Pick<Api, "setAccess"> {
  /** Such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** Takes no more connections, finishes what is in flight, and closes the engine. */
  close(): Promise<void>;
}

/** Throws on options that {@link serve} would refuse. Of use before making an engine, which starts on stored replies at once. */
export function checkServeOptions(options: ServeOptions): ServeOptions {
  const checked = check(fields({ ...apiFields, ...listenFields }), options, "Invalid options for serve");
  allTokens(checked);
  return checked;
}

/** Serves an engine's HTTP API, once its store is open. */
export async function serve(engine: Engine, options: ServeOptions): Promise<Server> {
  const { host, port, ...rest } = checkServeOptions(options);
  await engine.ready();
  const api = createApi(engine, rest);
  const listener = await listen(api.fetch, { host, port });
  return { url: listener.url, setAccess: api.setAccess, close: () => listener.close(api.close) };
}
