export type { Fields, FormFile, RequestBody, Upload } from "./body.js";
export {
  type Answer,
  classify,
  type ErrorRule,
  type ErrorTables,
  type PlatformError,
  tolerate,
} from "./classify.js";
export { type HttpClient, httpClient, type HttpOptions, type HttpRequest, segment } from "./client.js";
export type { Fetch } from "./fetch-transport.js";
export { type OAuthOptions, oauthToken } from "./oauth.js";
export { apiUrl, fetchOption, renewableToken, token } from "./options.js";
export { bearer, type CachedToken, cachedToken, type IssuedToken, type TokenOption } from "./token.js";
