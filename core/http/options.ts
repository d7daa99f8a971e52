import * as v from "valibot";
import { given } from "../runtime/check.js";
import type { Fetch } from "./fetch-transport.js";
import type { TokenOption } from "./token.js";

/** The valibot schema of an API's base URL. It gives the URL with no slash at its end. */
export const apiUrl: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (url) => /^https?:\/\/[^?#@]+$/i.test(url) && URL.canParse(url),
    "expected an http or https URL, with no credentials or query",
  ),
  v.transform((url) => URL.parse(url)?.href.replace(/\/+$/, "") ?? url),
);

/** The valibot schema of a token that goes in a header. `whereFrom` is a sentence that says where to get one. */
export function token(whereFrom: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(`is missing. ${whereFrom}`),
    v.trim(),
    v.nonEmpty(`is missing. ${whereFrom}`),
    v.regex(/^[!-~]*$/, `has characters that no token has. ${whereFrom}`),
  );
}

/** As {@link token}, for a platform whose tokens may expire: it also takes a function that gives one. */
export function renewableToken(whereFrom: string): v.GenericSchema<TokenOption> {
  return v.union(
    [token(whereFrom), given<Exclude<TokenOption, string>>("function")],
    `is missing. ${whereFrom}`,
  );
}

/** The valibot schema of a channel's `fetch` option. */
export const fetchOption: v.GenericSchema<Fetch | undefined> = v.optional(given<Fetch>("function"));
