import type { Logger } from "replywire";
import { warn } from "./output.js";

/** Warnings and errors, as lines of JSON on standard error. */
export const logger: Logger = { debug() {}, info() {}, warn: logAs("warn"), error: logAs("error") };

function logAs(level: string): Logger["warn"] {
  const readable = (_: string, value: unknown): unknown => (value instanceof Error ? value.message : value);
  return (fields, message) => warn(JSON.stringify({ time: new Date(), level, message, ...fields }, readable));
}
