/** One address and nothing else. A comma, a colon or a bracket could make a list, a group or a route of it. */
const ADDRESS = /^[^\s\p{C}"(),:;<>@[\\\]]{1,64}@[\p{L}\p{N}][\p{L}\p{M}\p{N}.-]{0,252}$/u;
const NAMED = /^([^\p{Cc}<>]*)<([^<>]*)>$/u;
/** It must fit on one line of a header. */
const MESSAGE_ID = /^<?([!-;=?A-~]{1,500}@[!-;=?A-~]{1,255})>?$/;

/** An address, with the name to show. */
export interface Mailbox {
  readonly name: string;
  readonly address: string;
}

export function isAddress(text: string): boolean {
  return ADDRESS.test(text);
}

/** Reads `ada@example.com` or `Ada <ada@example.com>`. */
export function mailboxOf(text: string): Mailbox | undefined {
  const [, name = "", address = text.trim()] = NAMED.exec(text.trim()) ?? [];
  return isAddress(address) ? { name: name.trim().replace(/^"(.*)"$/, "$1"), address } : undefined;
}

/** A domain has no case. What stands before it may, so that is kept. */
export function withLowerCaseDomain(address: string): string {
  return address.trim().replace(/@[^@]*$/, (domain) => domain.toLowerCase());
}

/** A `Message-ID` in its angle brackets, if the text is one, with or without them. */
export function messageIdIn(text: string | undefined): string | undefined {
  const id = text && MESSAGE_ID.exec(text.trim())?.[1];
  return id ? `<${id}>` : undefined;
}
