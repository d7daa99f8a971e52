export type { ApiToken, Scope } from "./access.js";
export { type AccessOptions, type Api, type ApiOptions, createApi } from "./api.js";
export { listen, type Listener, type ListenOptions } from "./listen.js";
export { openApiDocument } from "./openapi.js";
export { checkServeOptions, serve, type ServeOptions, type Server } from "./serve.js";
export { partAsJson } from "./part-json.js";
