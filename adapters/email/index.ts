export { email } from "./channel.js";
export type { EmailExtras, EmailOptions } from "./options.js";
