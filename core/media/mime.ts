/** Whether a MIME type is in a list, in which an entry may end in `*` and need not name parameters. */
export function matchesType(mimeType: string, types: readonly string[]): boolean {
  return types.some((type) =>
    type.endsWith("*")
      ? mimeType.startsWith(type.replace(/(?:\*\/)?\*$/, ""))
      : mimeType === type || mimeType.startsWith(`${type};`),
  );
}

/** The types that may be attached unless a deployment says otherwise. Programs are not among them. */
export const DEFAULT_MEDIA_TYPES: readonly string[] = [
  "image/*",
  "audio/*",
  "video/*",
  "text/*",
  "application/ogg",
  "application/pdf",
  "application/rtf",
  "application/json",
  "application/xml",
  "application/epub+zip",
  "application/msword",
  "application/vnd.ms-excel",
  "application/vnd.ms-powerpoint",
  "application/vnd.openxmlformats-officedocument.*",
  "application/vnd.oasis.opendocument.*",
  "application/vnd.apple.*",
  "application/zip",
  "application/gzip",
  "application/zstd",
  "application/x-tar",
  "application/x-bzip2",
  "application/x-xz",
  "application/x-7z-compressed",
  "application/x-rar-compressed",
];
