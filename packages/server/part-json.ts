import { type Attachment, type Part, renderPlain } from "replywire";

/** A planned part as JSON, with its text in plain form. `describe` says what may be told of each file. */
export function partAsJson(
  { blocks, media, ...part }: Part<unknown>,
  describe: (file: Attachment) => object,
): object {
  return { text: renderPlain(blocks), ...part, media: media.map(describe) };
}
