import { badRequest } from "./refuse.js";

/** Refuses a link's target as Telegram does. Like Telegram, it reads one with no scheme as a web address. */
export function checkUrl(url: unknown, what: string): string {
  const written = String(url ?? "");
  if (/^tg:/i.test(written)) return written;
  const [, scheme, authority = ""] = /^(?:([a-z][a-z\d+.-]*):\/\/)?([^/?#]*)/i.exec(written)!;
  const [, host = "", port] = /^(?:.*@)?(\[.*\]|[^:]*)(?::(.*))?$/s.exec(authority)!;
  const fail = (reason: string): never => badRequest(`${what} URL '${written}' is invalid: ${reason}`);

  if (scheme && !/^https?$/i.test(scheme)) fail("Unsupported URL protocol");
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) > 0 && Number(port) < 65_536))
    fail("Wrong port number specified in the URL");
  if (host === "") fail("URL host is empty");
  if (host === ".") fail("Host is invalid");
  if (!host.startsWith("[")) {
    if (/[^\w.!$,~*'();&+=%\x80-\uffff-]/.test(host)) fail("Disallowed character in URL host");
    if (!host.includes(".")) fail("Wrong HTTP URL");
  }
  return scheme ? written : `http://${written}`;
}
