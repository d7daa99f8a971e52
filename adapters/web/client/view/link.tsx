import type { ComponentChildren, JSX } from "preact";

const SAFE = /^(?:https?:\/\/|mailto:)/i;

/** A link out of the page, which tells its target nothing and can run nothing. */
export function Link({
  url,
  ...rest
}: {
  url: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return <a {...rest} href={SAFE.test(url) ? url : undefined} target="_blank" rel="noopener noreferrer" />;
}

/** The site that a link leads to, as the browser would read it. */
export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).host.replace(/^www\./, "") : "";
}
