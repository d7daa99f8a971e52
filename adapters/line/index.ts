export { line } from "./channel.js";
export type { LineExtras, LineOptions } from "./options.js";
