/** Bytes that can be read from their start, as often as needed. An `Attachment` is one. */
export interface Upload {
  readonly mimeType: string;
  /** Without it, the body is sent in chunks of unknown total. */
  readonly size?: number;
  open(): AsyncIterable<Uint8Array>;
}

/** A file in a multipart form. */
export interface FormFile extends Upload {
  readonly name: string;
  readonly size: number;
}

/** The fields of a form or a query. One that is `undefined` is left out, and a list repeats its name. */
export type Fields = Readonly<Record<string, Scalar | readonly Scalar[] | undefined>>;
type Scalar = string | number | boolean;

/** What a request carries. Give at most one. */
export interface RequestBody {
  readonly json?: unknown;
  readonly form?: Fields;
  /** Streamed, so no file is ever held whole. */
  readonly multipart?: Readonly<Record<string, Scalar | FormFile | undefined>>;
  /** Sent as it is. Text needs a `content-type` among the headers. */
  readonly bytes?: Upload | string;
}

/** A request's body with the headers that describe it. */
export interface Encoded {
  readonly headers: Record<string, string>;
  readonly body: string | WatchedBody | undefined;
}

const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };
const FORM_TYPE = { "content-type": "application/x-www-form-urlencoded" };

export function encodeBody({ json, form, multipart, bytes }: RequestBody): Encoded {
  if (json !== undefined) return { headers: JSON_TYPE, body: JSON.stringify(json) };
  if (form) return { headers: FORM_TYPE, body: encodeFields(form) };
  const upload = multipart ? encodeMultipart(multipart) : bytes;
  if (typeof upload !== "object") return { headers: {}, body: upload };
  const length = upload.size === undefined ? undefined : { "content-length": String(upload.size) };
  return { headers: { "content-type": upload.mimeType, ...length }, body: new WatchedBody(upload) };
}

export function encodeFields(fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): [string, string] => [name, String(value)]),
  );
  return new URLSearchParams(pairs).toString();
}

function encodeMultipart(fields: NonNullable<RequestBody["multipart"]>): Upload {
  const boundary = `replywire-${crypto.randomUUID()}`;
  const encoder = new TextEncoder();
  const pieces = Object.entries(fields).flatMap(([name, value]): (Uint8Array | FormFile)[] => {
    if (value === undefined) return [];
    const head = `--${boundary}\r\nContent-Disposition: form-data; name="${quote(name)}"`;
    if (typeof value !== "object") return [encoder.encode(`${head}\r\n\r\n${value}\r\n`)];
    const fileHead = `${head}; filename="${quote(value.name)}"\r\nContent-Type: ${quote(value.mimeType)}\r\n\r\n`;
    return [encoder.encode(fileHead), value, encoder.encode("\r\n")];
  });
  pieces.push(encoder.encode(`--${boundary}--\r\n`));
  return {
    mimeType: `multipart/form-data; boundary=${boundary}`,
    size: pieces.reduce((sum, piece) => sum + (piece instanceof Uint8Array ? piece.length : piece.size), 0),
    async *open() {
      for (const piece of pieces) yield* piece instanceof Uint8Array ? [piece] : piece.open();
    },
  };
}

/** As browsers do it, so that a file's name cannot end its header. */
function quote(text: string): string {
  return text.replace(/["\r\n]/g, encodeURIComponent);
}

/** A streamed body, which knows whether all of it was handed to the network. */
export class WatchedBody implements AsyncIterable<Uint8Array> {
  isWhole = false;
  /** Whether it was the body's own source that failed. */
  isUnreadable = false;
  readonly #source: Upload;

  constructor(source: Upload) {
    this.#source = source;
  }

  /** It reads one chunk ahead, since the platform may act as soon as it has the last. */
  async *[Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    let last: Uint8Array | undefined;
    let size = 0;
    try {
      for await (const chunk of this.#source.open()) {
        if ((size += chunk.length) > (this.#source.size ?? Infinity)) break;
        if (chunk.length === 0) continue;
        if (last) yield last;
        last = chunk;
      }
      if (size !== (this.#source.size ?? size))
        throw new Error("A file is not of the size that it was said to be.");
    } catch (error) {
      this.isUnreadable = true;
      throw error;
    }
    this.isWhole = true;
    if (last) yield last;
  }
}
