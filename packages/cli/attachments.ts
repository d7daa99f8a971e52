import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { type AttachmentInput, type EngineOptions, UsageError } from "replywire";
import { MEDIA_DEFAULTS } from "replywire/schemas";
import { openFile } from "./open-file.js";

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
  for (const source of new Set(sources.map((given) => locate(given, workspace)))) {
    attachments.push(
      isRemote(source) ? { source } : { name: basename(source), data: await read(source, maxBytes) },
    );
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

async function read(path: string, maxBytes: number): Promise<Buffer> {
  const data = await buffer(await openFile(path, "Check the path given to --attach.", maxBytes));
  if (data.length <= maxBytes) return data;
  throw new UsageError(
    `"${path}" is over the limit of ${maxBytes} bytes. Send a link, or raise media.maxBytes.`,
  );
}
