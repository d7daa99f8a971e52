import { type Inline, textOf } from "../contract/document.js";

const CLICKABLE = /^(?:https?:\/\/|mailto:)\S/i;
const OWN_DISK = /^(?:file|sandbox):/i;
const LEADS_NOWHERE = /^(?:#|data:|$)/i;

/** A link where a reader could follow it. Any other target is spelled out after the label, as code. */
export function linkTo(url: string, label: readonly Inline[], alsoClickable?: RegExp): readonly Inline[] {
  if (CLICKABLE.test(url) || (alsoClickable && url.search(alsoClickable) >= 0)) {
    return [{ type: "link", url, children: textOf(label).trim() === "" ? [url] : label }];
  }
  if (LEADS_NOWHERE.test(url)) return label;
  const text = OWN_DISK.test(url) ? url.slice(url.lastIndexOf("/") + 1) : url;
  const written = textOf(label);
  if (written === text) return label;
  if (written === "" || written === url) return [{ type: "code", text }];
  return [...label, " (", { type: "code", text }, ")"];
}

/** Whether a link's label already shows where it leads. */
export function showsTarget(label: string, url: string): boolean {
  return label === url || `mailto:${label}` === url;
}
