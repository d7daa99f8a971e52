import { refusalOf } from "../protocol/url-rules.js";
import { untilAborted } from "../runtime/waiting.js";
import { MediaError, tooLarge } from "./media-error.js";
import type { MediaFetch } from "./options.js";

export interface DownloadRules {
  readonly allowHosts: readonly string[] | undefined;
  readonly maxBytes: number;
  readonly maxRedirects: number;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** The body at a URL. Every redirect is judged as the first URL was. */
export async function* download(
  source: string,
  fetch: MediaFetch,
  rules: DownloadRules,
  signal: AbortSignal,
): AsyncIterable<Uint8Array> {
  const response = await follow(source, fetch, rules, signal);
  const reader = response.body?.getReader();
  try {
    if (!response.ok) throw new MediaError("media-fetch-failed", `its server answered ${response.status}`);
    if (Number(response.headers.get("content-length")) > rules.maxBytes) throw tooLarge(rules.maxBytes);
    while (reader) {
      // Raced, as a fetch that the host supplied may ignore the signal.
      const { done, value } = await untilAborted(reader.read(), signal);
      if (done) return;
      yield value as Uint8Array;
    }
  } finally {
    reader?.cancel().catch(() => {});
  }
}

/** Whether a host is on a deployment's list, in which `*.example.com` covers subdomains. */
function isAllowedHost(hostname: string, allowHosts: readonly string[]): boolean {
  const host = hostname.replace(/\.$/, "");
  return allowHosts.some((entry) => {
    const allowed = URL.parse(`https://${entry.replace(/^\*\./, "")}`)?.hostname;
    return entry.startsWith("*.") ? host.endsWith(`.${allowed}`) : host === allowed;
  });
}

async function follow(
  source: string,
  fetch: MediaFetch,
  rules: DownloadRules,
  signal: AbortSignal,
): Promise<Response> {
  let url = source;
  for (let redirects = 0; redirects <= rules.maxRedirects; redirects++) {
    const isListed = (): boolean =>
      !rules.allowHosts || isAllowedHost(new URL(url).hostname, rules.allowHosts);
    const refusal = refusalOf(url) ?? (isListed() ? undefined : "its host is not among those allowed");
    if (refusal)
      throw new MediaError(
        "media-url-refused",
        redirects > 0 ? `it redirects to a URL that is refused, as ${refusal}` : refusal,
      );

    const init: RequestInit = { redirect: "manual", signal, headers: { "user-agent": "replywire" } };
    const response = await untilAborted(Promise.resolve(fetch(url, init)), signal);
    const location = REDIRECTS.has(response.status) && response.headers.get("location");
    if (!location) return response;
    response.body?.cancel().catch(() => {});
    url = URL.parse(location, url)?.href ?? "";
  }
  throw new MediaError("media-fetch-failed", `it redirects more than ${rules.maxRedirects} times`);
}
