// What the built HTTP kit gets for "undici".
import connect from "undici/lib/api/api-connect.js";
import Dispatcher from "undici/lib/dispatcher/dispatcher.js";

export { default as Agent } from "undici/lib/dispatcher/agent.js";
export { default as ProxyAgent } from "undici/lib/dispatcher/proxy-agent.js";

// ProxyAgent opens its tunnels with this method, which undici's index would add.
Dispatcher.prototype.connect = connect;
