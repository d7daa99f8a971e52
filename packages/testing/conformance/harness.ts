import type { Adapter, Channel } from "replywire";
import type { ReceivedFile, ReceivedMessage } from "../chat-log.js";
import type { Failure } from "../script.js";

/** A file as a harness reports it. Leave out `kind` where the platform does not tell kinds apart. */
export type ArrivedFile = Pick<ReceivedFile, "digest"> & Partial<ReceivedFile>;

/** A message as a harness reports it: its visible text, and the fields of whatever the channel declares. */
export interface Arrived extends Partial<Omit<ReceivedMessage, "text" | "files">> {
  readonly text: string;
  readonly files?: readonly ArrivedFile[];
}

/** What the conformance suite needs to see one platform from the recipient's side. */
export interface ChannelHarness<A extends Adapter<unknown> = Adapter<unknown>> {
  /** The channel under test, pointed at a stand-in for its platform. */
  readonly channel: Channel<A>;
  /** What a recipient sees now, oldest first. A string stands for `{ text }`. */
  messages(to: string, adapter: A): readonly (Arrived | string)[] | Promise<readonly (Arrived | string)[]>;
  /** Makes the platform fail its next message in this way. Gives `false` for a kind that it cannot stage. */
  fail?(failure: Failure): unknown;
  /** Deletes a message, as its recipient might. */
  remove?(to: string, messageId: string): unknown;
  /** Runs before each check, to forget any failure that is still staged. */
  reset?(): unknown;
  /** The channel's secret, which must appear in no error, result or log. */
  readonly token?: string;
  /** Two recipients that the platform accepts. Default `"1001"` and `"1002"`. */
  readonly recipients?: readonly [string, string];
  /** A thread of the first recipient, or `true` to start one from a message's id. Default: it has no threads. */
  readonly thread?: string | boolean;
}
