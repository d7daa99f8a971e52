/** Why an attachment cannot be sent. Its message ends a sentence, and names no path. */
export class MediaError extends Error {
  readonly code: string;

  constructor(code: string, reason: string) {
    super(reason);
    this.code = code;
  }
}

export function tooLarge(maxBytes: number): MediaError {
  return new MediaError("media-too-large", `it is over the limit of ${maxBytes} bytes`);
}
