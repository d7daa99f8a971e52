/** Why an attachment cannot be sent. Its message ends a sentence, and names no path. */
export class MediaRefusal extends Error {
  readonly code: string;

  constructor(code: string, reason: string) {
    super(reason);
    this.code = code;
  }
}

export function tooLarge(maxBytes: number): MediaRefusal {
  return new MediaRefusal("media-too-large", `it is over the limit of ${maxBytes} bytes`);
}
