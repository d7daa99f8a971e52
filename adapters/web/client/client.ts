import { ReplywireChat } from "./element.js";

export { ReplywireChat };
export type { ButtonPress, ChatEvents, Status, Vote } from "./events.js";
export type { Labels } from "./labels.js";

declare global {
  interface HTMLElementTagNameMap {
    "replywire-chat": ReplywireChat;
  }
}

// A server has no registry, and a page may load this module twice.
if (typeof customElements !== "undefined" && !customElements.get("replywire-chat"))
  customElements.define("replywire-chat", ReplywireChat);
