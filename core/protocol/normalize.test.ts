import { describe, expect, test } from "vitest";
import cases from "../../test/cases/protocol.json" with { type: "json" };
import { normalize } from "./normalize.js";

describe("the protocol's cases (model-labelled)", () => {
  test.each(cases as any[])(
    "$id: $about",
    ({ input, source, markdownImages, currentMessageId, expect: right }) => {
      const result = normalize(input, { source, markdownImages, currentMessageId });
      expect({
        ...result,
        text: result.text.trim(),
        media: result.media.map((media) => media.source),
      }).toMatchObject(right);
    },
  );
});
