import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

const INTERNAL_NAME = /^[^.]*$|(?:^|\.)(?:localhost|local|internal|lan|home\.arpa)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Why a URL may not be fetched, as the end of a sentence, or nothing if it may. */
export function refusalOf(written: string): string | undefined {
  const url = URL.parse(written);
  if (!url) return "it is not a valid URL";
  if (url.protocol !== "https:") return "only https: URLs are fetched";
  if (url.username || url.password) return "it holds credentials";
  return isPublicHost(url.hostname) ? undefined : "its host is not public";
}

/** Whether anyone could follow this link. */
export function isPublicLink(written: string): boolean {
  const url = URL.parse(written);
  return url !== null && /^https?:$/.test(url.protocol) && isPublicHost(url.hostname);
}

/** Judges a `URL`'s `hostname`, in which every spelling of an address has already become the usual one. */
function isPublicHost(hostname: string): boolean {
  const host = hostname.startsWith("[") ? hostname.slice(1, -1) : hostname.replace(/\.{1,9}$/, "");
  return isIP(host) ? isPublicAddress(host) : !INTERNAL_NAME.test(host) && !host.endsWith(".");
}

/** Whether an IP address is on the open internet. One that wraps an IPv4 address is judged as that. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** A URL as written, less any `user:password@`. */
export function withoutCredentials(url: string): string {
  // An unescaped "/" or "#" in a password is what makes such a URL invalid.
  const credentials = URL.canParse(url)
    ? /^([a-z][\w+.-]*:[/\\]+)[^/\\?#]*@/i
    : /^([a-z][\w+.-]*:[/\\]+).*@/i;
  return url.replace(credentials, "$1");
}
