export { targetFields } from "../delivery/target.js";
export { engineOptionFields } from "../engine-options.js";
export { absoluteFolder, MEDIA_DEFAULTS } from "../media/options.js";
export { channelOptionFields } from "../plugins/channel-options.js";
export { identifier, payloadFields } from "../protocol/payload.js";
export { DEFAULT_MAX_REPLY_BYTES } from "../protocol/reply.js";
export { SOURCES } from "../protocol/source.js";
export { check, fields, given, inspect, positive } from "./check.js";
export { loadPeer, requirePeer } from "./peer.js";
