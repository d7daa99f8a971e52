import { fileTypeFromBuffer } from "file-type";
import { expect, test } from "vitest";
import { Samples } from "./sample-files.js";

const { media } = new Samples("unused");
const bytesAt = async (name: string) => (await media.fetch!(`https://example.com/${name}`, {})).arrayBuffer();

test.each([
  ...["png", "jpg", "gif", "webp", "opus", "mp3", "m4a", "wav", "pdf"].map((ending) => [ending, ending]),
  ["JPEG", "jpg"],
  ["ogg", "opus"],
])("a URL that ends in .%s gives a %s file of its own", async (ending, format) => {
  const [one, again, other] = await Promise.all(["a", "a", "b"].map((name) => bytesAt(`${name}.${ending}`)));
  expect((await fileTypeFromBuffer(one!))?.ext).toBe(format);
  expect(Buffer.from(one!).equals(Buffer.from(again!))).toBe(true);
  expect(Buffer.from(one!).equals(Buffer.from(other!))).toBe(false);
});
