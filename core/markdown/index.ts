export type { Dialect } from "./dialect.js";
export { parse } from "./parse.js";
