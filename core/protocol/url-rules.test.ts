import { expect, test } from "vitest";
import { isPublicAddress, refusalOf, withoutCredentials } from "./url-rules.js";

test.each([
  "127.1",
  "0x7f.0.0.1",
  "017700000001",
  "0.0.0.0",
  "100.64.0.1",
  "172.31.0.1",
  "198.18.0.1",
  "224.0.0.1",
  "①②⑦.0.0.1",
  "[::1]",
  "[::]",
  "[::ffff:10.0.0.1]",
  "[::10.0.0.1]",
  "[64:ff9b::a00:1]",
  "[2002:a00:1::]",
  "[fe80::1]",
  "LOCALHOST.",
  "app.localhost",
  "printer.local.",
  "nas.lan",
  "home.arpa",
  "intranet",
  "example.org@10.0.0.1",
])("https://%s/ is refused", (host) => expect(refusalOf(`https://${host}/a.png`)).toBeDefined());

test.each([
  "example.org",
  "example.org.:8443",
  "93.184.215.14",
  "[2606:2800:21f:cb07::1]",
  "bücher.example",
  "local.example.org",
])("https://%s/ may be fetched", (host) => expect(refusalOf(`https://${host}/a.png`)).toBeUndefined());

test("what is not an address is not a public one", () => expect(isPublicAddress("example.org")).toBe(false));

test.each([
  ["https://ann:p@ss@example.org/a@b", "https://example.org/a@b"],
  ["https://example.org/?mail=a@b", "https://example.org/?mail=a@b"],
])("%s is shown as %s", (url, shown) => expect(withoutCredentials(url)).toBe(shown));
