import { hash, timingSafeEqual } from "node:crypto";
import * as v from "valibot";
import { ApiError } from "./api-error.js";

/** A token that every client can put in a header unchanged. */
export const tokenSchema = v.pipe(
  v.string(),
  v.regex(/^[!-~]+$/, "expected ASCII with no spaces, such as the output of: openssl rand -hex 32"),
);

/** Makes a check that throws unless a request carries the token. */
export function bearerGuard(token: string): (request: Request) => void {
  // Digests are of one length, so the time taken tells nothing of the token's length either.
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");
  const expected = digest(token);
  return (request) => {
    const given = /^bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return;
    throw new ApiError(
      "unauthorized",
      `The token is ${given ? "wrong" : "missing"}. Send the server's token as "Authorization: Bearer TOKEN".`,
      { headers: { "www-authenticate": "Bearer" } },
    );
  };
}
