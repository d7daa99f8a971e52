/** One part of a `multipart/form-data` body. */
export interface FormPart {
  readonly name: string;
  /** Exactly as it was on the wire, with any quotes. Absent for a plain field. */
  readonly rawFilename: string | undefined;
  readonly contentType: string | undefined;
  readonly bytes: Buffer;
}

/** Reads a form as leniently as chat platforms do. Standard parsers refuse the unquoted names that SDKs send. */
export function parseMultipart(body: Buffer, contentType: string): FormPart[] {
  const boundary = `--${/boundary="?([^";]+)/.exec(contentType)?.[1]}`;
  const parts: FormPart[] = [];
  for (
    let at = body.indexOf(boundary), end;
    at >= 0 && (end = body.indexOf(`\r\n${boundary}`, at)) >= 0;
    at = end + 2
  ) {
    const headEnd = body.indexOf("\r\n\r\n", at);
    const head = body.toString("utf8", at, headEnd);
    parts.push({
      name: /[; ]name="?([^";\r]*)/i.exec(head)?.[1] ?? "",
      rawFilename: /filename=([^\r]*)/i.exec(head)?.[1],
      contentType: /^content-type: *([^\r]*)/im.exec(head)?.[1],
      bytes: body.subarray(headEnd + 4, end),
    });
  }
  return parts;
}
