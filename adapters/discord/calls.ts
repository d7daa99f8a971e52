import { type Part, SendError } from "replywire";

/** The calls that the adapter makes. */
export type CallName = "send" | "edit" | "delete" | "react" | "typing" | "check";

/** A file as the SDK takes it. */
export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly contentType: string;
}

/** What one call is about. */
export interface Call {
  readonly channel?: string;
  readonly messageId?: string;
  readonly emoji?: string;
  /** What `body` and `files` were made from, which tells what a refusal may be about. */
  readonly part?: Part;
  readonly body?: object;
  readonly files?: Upload[];
}

/** An HTTP answer. `body` is empty unless it was a JSON object. */
export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: {
    readonly id?: string;
    readonly username?: string;
    readonly code?: number;
    readonly message?: string;
    readonly errors?: object;
    readonly retry_after?: number;
    readonly global?: boolean;
  };
}

const CUSTOM_EMOJI = /^<a?:(\w+:\d+)>$/;

/** The HTTP method and path of a call. */
export function routeOf(name: CallName, { channel, messageId, emoji = "" }: Call): [string, `/${string}`] {
  if (name === "check") return ["GET", "/users/@me"];
  const base = `/channels/${checked(channel, "channel")}` as const;
  if (name === "typing") return ["POST", `${base}/typing`];
  if (name === "send") return ["POST", `${base}/messages`];
  const message = `${base}/messages/${checked(messageId, "message")}` as const;
  if (name !== "react") return [name === "edit" ? "PATCH" : "DELETE", message];
  // Dots survive encoding, and would make this another path.
  if (/^\.*$/.test(emoji)) throw new SendError("That is not an emoji.", { kind: "unsupported" });
  return [
    "PUT",
    `${message}/reactions/${encodeURIComponent(emoji.replace(CUSTOM_EMOJI, "$1").toWellFormed())}/@me`,
  ];
}

/** Only keeps an id from changing the path. Whether it names anything is for Discord to say. */
function checked(id: string | undefined, what: string): string {
  if (id !== undefined && /^[\w-]+$/.test(id)) return id;
  throw new SendError(
    `"${id}" is not a Discord ${what} id. In Developer Mode, right-click the ${what} to copy it.`,
    {
      kind: "rejected",
    },
  );
}
