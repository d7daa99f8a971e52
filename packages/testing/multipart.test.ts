import { expect, test } from "vitest";
import { parseMultipart } from "./multipart.js";

test("a standard form is read byte for byte", async () => {
  const bytes = Buffer.from([0, 255, 13, 10, 13, 10, 45, 45, 13, 10]);
  const form = new FormData();
  form.set("caption", "Grüße");
  form.set("empty", "");
  form.set("photo", new File([bytes], "my name=é.png", { type: "image/png" }));
  const encoded = new Response(form);

  const parts = parseMultipart(
    Buffer.from(await encoded.arrayBuffer()),
    encoded.headers.get("content-type")!,
  );

  expect(parts).toEqual([
    { name: "caption", bytes: Buffer.from("Grüße") },
    { name: "empty", bytes: Buffer.alloc(0) },
    { name: "photo", rawFilename: '"my name=é.png"', contentType: "image/png", bytes },
  ]);
});

test("names need no quotes, and a boundary may have them", () => {
  const body = "--b\r\ncontent-disposition:form-data;name=doc;filename=a b.txt\r\n\r\nHi\r\n--b--\r\n";

  expect(parseMultipart(Buffer.from(body), 'multipart/form-data; boundary="b"')).toEqual([
    { name: "doc", rawFilename: "a b.txt", bytes: Buffer.from("Hi") },
  ]);
});
