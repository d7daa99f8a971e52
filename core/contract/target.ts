import * as v from "valibot";
import { fields } from "../runtime/check.js";
import { identifier } from "./payload.js";

/** Where a reply goes. */
export interface Target {
  /** The name of one of the engine's channels. */
  readonly channel: string;
  /** The chat, room or person. */
  readonly to: string | number;
  /** The topic or thread within it. */
  readonly thread?: string | number | null;
  /** The message being answered, which `[[reply_to_current]]` quotes. */
  readonly currentMessageId?: string | number | null;
}

/** A target with every id as a string. */
export interface Address extends Target {
  readonly to: string;
  readonly thread?: string;
  readonly currentMessageId?: string;
}

const optionalId = v.optional(
  v.pipe(
    v.nullable(identifier),
    v.transform((id) => id ?? undefined),
  ),
);

/** The fields of a target. */
export const targetFields = {
  channel: v.string(),
  to: identifier,
  thread: optionalId,
  currentMessageId: optionalId,
};

export const targetSchema: v.GenericSchema<Target, Address> = fields(targetFields);

/** Whether a target is this recipient, in any thread. */
export function isFor(target: Address | undefined, channel: string, to: string): boolean {
  return target?.channel === channel && target.to === to;
}
