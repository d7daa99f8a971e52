import { handle } from "./handle.js";

Bun.serve({ fetch: handle, hostname: "127.0.0.1", port: Number(process.env.PORT) });
