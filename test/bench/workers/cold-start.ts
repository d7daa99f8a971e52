// Each function is called once, in a process that has loaded nothing else.
import { type ClientName, connect } from "./clients.js";
import { type Cost, startMeter } from "./meter.js";

export async function load(specifiers: string[]): Promise<Cost> {
  const read = startMeter();
  await Promise.all(specifiers.map((specifier) => import(specifier)));
  return read();
}

export async function loadAndSend(name: ClientName, origin: string): Promise<Cost> {
  const read = startMeter();
  const post = await connect(name, origin);
  await post(0, "The build is **green**.");
  return read();
}
