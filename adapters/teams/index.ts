export { teams } from "./channel.js";
export type { TeamsExtras, TeamsOptions } from "./options.js";
