// Serves the HTTP API over a Telegram channel.
import { serve } from "replywire/server";
import { channelOf, engineOf } from "./engines.js";
import { type Cost, startMeter } from "./meter.js";

let read = startMeter();

/** Gives the API's origin. */
export async function open(origin: string, token: string): Promise<string> {
  return (await serve(await engineOf(await channelOf("Telegram", origin)), { token, port: 0 })).url;
}

/** The cost of one of the `count` requests since the last lap. */
export function lap(count = 1): Cost {
  const cost = read(count);
  read = startMeter();
  return cost;
}
