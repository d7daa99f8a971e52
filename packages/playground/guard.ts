import type { MiddlewareHandler } from "hono";

const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

/** Listening on loopback keeps out other machines, and this keeps out other sites in the user's own browser. */
export const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { hostname, origin } = new URL(context.req.url);
  // A site can point its own name at 127.0.0.1, and then counts as the same origin.
  if (!LOOPBACK.has(hostname)) return context.text("Open the playground as localhost or 127.0.0.1.", 403);
  if ((context.req.header("origin") ?? origin) !== origin)
    return context.text("Only the playground's own page may call it.", 403);
  return next();
};
