import { expect, test } from "vitest";
import { Transcript } from "./client/transcript.js";

test("a page of history that arrives after a delete does not bring the message back", () => {
  const transcript = new Transcript();
  const messages = ["a", "b"].map((id, position) => ({ id, position, role: "user", content: [] }));
  transcript.apply({ type: "delete", id: "a" });
  transcript.add({ messages });

  expect(transcript.entries.map(({ key }) => key)).toEqual(["b"]);
});
