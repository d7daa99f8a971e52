import type { Attachment } from "../contract/adapter.js";
import type { LostLine } from "../contract/lost-media.js";
import type { Address } from "../contract/target.js";

/** Makes one request and follows no redirect. */
export type MediaFetch = (url: string, init: RequestInit) => Promise<Response>;

/** The folder of relative paths: one for all, or one for each target, which keeps users' files apart. */
export type Workspace = string | ((target: Address) => string | undefined);

/** What may be attached, and from where. */
export interface MediaOptions {
  /** Folders that may be read, besides the workspace. */
  readonly roots?: readonly string[];
  /** The only hosts to fetch from. `*.example.com` covers subdomains. Default: any public host. */
  readonly allowHosts?: readonly string[];
  /** The largest file. Default 50 MB. */
  readonly maxBytes?: number;
  /** The most attachments in one reply. Default 100. */
  readonly maxFiles?: number;
  /** MIME types that may be sent, in place of `DEFAULT_MEDIA_TYPES`. */
  readonly types?: readonly string[];
  /** How long one download, or one call of `publish`, may take. Default 60 s. */
  readonly timeoutMs?: number;
  /** Default 5. */
  readonly maxRedirects?: number;
  /** Replaces the network step, DNS included. URL rules, redirects and size limits still apply. */
  readonly fetch?: MediaFetch;
  /** Puts a file where anyone can fetch it, and gives its https URL. It is called only for channels that take files by URL. */
  readonly publish?: (attachment: Attachment, target: Address) => string | Promise<string>;
  /** Rewords or silences the line that a recipient gets for an attachment that is lost. */
  readonly lostLine?: LostLine;
}

export const MEDIA_DEFAULTS = {
  maxBytes: 50 * 1024 * 1024,
  maxFiles: 100,
  timeoutMs: 60_000,
  maxRedirects: 5,
};
