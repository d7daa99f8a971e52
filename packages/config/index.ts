export { BUILT_IN_CHANNELS } from "./catalogue.js";
export { ConfigError, type ConfigFault } from "./config-error.js";
export { type ConfigSource, findConfig, readConfig } from "./config-file.js";
export { type EngineOverrides, loadConfig, loadEngine } from "./load.js";
export { type ConfigOptions, locateDatabase, resolveConfig, resolveServer } from "./resolve.js";
