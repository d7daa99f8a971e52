import fc from "fast-check";
import { expect, test } from "vitest";
import { toUnicode } from "../../core/markdown/math/unicode.js";
import { runs } from "./deliver.js";

const WRAPPERS =
  String.raw`\frac{#}{#} \sqrt{#} \sqrt[#]{#} {#}^{#} {#}_{#} \left(#\right) \boxed{#} \binom{#}{#} #+# #-#
  #=# \sum_{#}^{#}# \int_{#}# \sin{#} \overline{#} \hat{#} \mathrm{#} \text{m/s}^{#} |#| #\\# {#\over#} \lim_{#}#
  \begin{aligned}#&=#\end{aligned} \color{red}{#} #\,# \operatorname{f}(#) #' {}^{#}#`.split(/\s+/);

const { formula } = fc.letrec<{ formula: string }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("a", "x", "7", "42"),
    ...Array.from({ length: 3 }, () =>
      fc
        .tuple(fc.constantFrom(...WRAPPERS), fc.array(tie("formula"), { minLength: 3, maxLength: 3 }))
        .map(([wrapper, inner]) =>
          wrapper.split("#").reduce((tex, rest, at) => `${tex} ${inner[at - 1]}${rest}`),
        ),
    ),
  ),
}));

const operandsOf = (text: string) =>
  text
    .replace(/\\(?:begin|end)\{\w+\}|\\[a-z]+/g, "")
    .match(/[ax742]/g)!
    .sort();

// Whether arithmetic keeps its value is tested beside the walker.
test("a formula that is set keeps every operand, and closes every bracket", () => {
  fc.assert(
    fc.property(formula, (tex) => {
      const text = toUnicode(`\\(${tex}\\)`, false)?.normalize("NFKD");
      fc.pre(text !== undefined);
      expect(operandsOf(text!), text).toEqual(operandsOf(tex));
      expect(text!.split("(").length, text).toBe(text!.split(")").length);
    }),
    runs(500),
  );
});
