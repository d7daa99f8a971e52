export { matrix } from "./channel.js";
export type { MatrixOptions } from "./options.js";
