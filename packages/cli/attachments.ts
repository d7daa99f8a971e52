import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { AttachmentInput, EngineOptions } from "replywire";
import { MEDIA_DEFAULTS } from "replywire/schemas";
import { openFile } from "./open-file.js";
import { warn } from "./output.js";

/**
 * What `--attach` names. A file is handed over as bytes: it is the user's to send,
 * and making its folder readable would open that folder to the reply's text too.
 */
export async function readAttachments(
  sources: readonly string[] = [],
  { workspace, media }: EngineOptions,
): Promise<AttachmentInput[]> {
  const maxBytes = media?.maxBytes ?? MEDIA_DEFAULTS.maxBytes;
  const attachments: AttachmentInput[] = [];
  const folder = typeof workspace === "string" ? workspace : undefined;
  for (const source of new Set(sources.map((given) => locate(given, folder)))) {
    // Only the engine knows each recipient's own workspace.
    const isForEngine = isRemote(source) || (typeof workspace === "function" && !existsSync(source));
    attachments.push(isForEngine ? { source } : await read(source, maxBytes));
  }
  return attachments;
}

export function isRemote(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

function locate(source: string, workspace: string | undefined): string {
  if (isRemote(source)) return source;
  const places = [resolve(source), resolve(workspace ?? "", source)];
  return places.find((path) => existsSync(path)) ?? source;
}

/** A file that is too large or cannot be read is left for the engine to refuse, which still sends the rest. */
async function read(path: string, maxBytes: number): Promise<AttachmentInput> {
  try {
    const file = await openFile(path, "Check the path given to --attach.", maxBytes);
    return { name: basename(path), data: await buffer(file) };
  } catch (error) {
    warn((error as Error).message);
    return { source: path };
  }
}
