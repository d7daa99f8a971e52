import { unescape } from "node:querystring";
import * as v from "valibot";

/** A URL whose password could not be mistaken for its host or database, which errors do name. */
export const urlSchema = v.pipe(
  v.string("expected a URL such as postgres://user:password@host/database"),
  v.regex(/^postgres(ql)?:\/\//i, "expected a URL such as postgres://user:password@host/database"),
  v.check(
    (url) => !/^\w+:\/\/[^/?#]*[/?#][^=]*@/.test(url),
    "percent-encode each /, ? and # in the password, as encodeURIComponent does",
  ),
);

/** An error's message, without the URL's password. The error itself may hold the whole connection. */
export function describeError(error: unknown, url: string): string {
  const { message, code } = error as Partial<NodeJS.ErrnoException>;
  const passwords = [/^\w+:\/\/[^:/]*:([^/?#]+)@/.exec(url)?.[1], /[?&]password=([^&#]+)/.exec(url)?.[1]];
  return passwords
    .flatMap((password) => (password ? [password, unescape(password)] : []))
    .reduce(
      (text, password) => text.replaceAll(password, "[redacted]"),
      message || code || "No reason was given.",
    );
}
