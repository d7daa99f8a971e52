import { serve } from "@hono/node-server";
import { handle } from "./handle.js";

serve({ fetch: handle, hostname: "127.0.0.1", port: Number(process.env.PORT), overrideGlobalObjects: false });
