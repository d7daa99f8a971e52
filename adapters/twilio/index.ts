export { type TwilioCallback, twilioReports } from "./callback.js";
export { twilio, type TwilioAdapter } from "./channel.js";
export type { TwilioOptions } from "./options.js";
