export { startPlayground } from "./playground.js";
