import fc from "fast-check";
import { expect, test } from "vitest";
import { corpus } from "../../../test/support/corpus.js";
import { readText } from "../../protocol/read-text.js";
import { toUnicode } from "./unicode.js";

const set = (tex: string) => toUnicode(`\\(${tex}\\)`, false);
const table = (text: TemplateStringsArray) =>
  text.raw[0]!.trim()
    .split("\n")
    .map((row) => row.trim().split(/ {2,}/));

test.each(table`
  x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}    x = (−b ± √(b² − 4ac))/(2a)
  \pi r^2 \approx 12.6 \text{ cm}^2       πr² ≈ 12.6 cm²
  \frac{n(n+1)}{2}                        n(n + 1)/2
  \frac{1}{2}mv^2                         (1/2)mv²
  a \div -\frac{1}{2}                     a ÷ −(1/2)
  \frac{\frac{a}{b}}{\frac{c}{d}}         (a/b)/(c/d)
  \frac{1}{x^2} + \frac{\sqrt3}{2}        1/x² + (√3)/2
  \frac{\text{profit - tax}}{n}           (profit - tax)/n
  2\frac{1}{2}                            2½
  \sqrt{2}x + 3\sqrt{x} + \sqrt{x^2}      (√2)x + 3√x + √(x²)
  2\sqrt[5]{x} + \sqrt[3]{8}              2(⁵√x) + ∛8
  {x^2}^3 + x^{2^3} + (a+b)^2             (x²)³ + x^(2³) + (a + b)²
  \left(\frac{a}{b}\right)^{n+1}          (a/b)ⁿ⁺¹
  e^{i\pi} + e^\pi x + e^\pi              e^(iπ) + e^(π)x + e^π
  N_{\text{best}} = x_1 + a_{i+1}         N_best = x₁ + aᵢ₊₁
  \sin^2 x + \log_2(n) + \sin\frac{x}{2}  sin² x + log₂(n) + sin (x/2)
  \sum_{i=1}^n i                          ∑ᵢ₌₁ⁿ i
  \lim_{x \to 0} f'(x)                    lim_(x → 0) f′(x)
  \binom{n}{k} \cdot 5! - 1               C(n, k) · 5! − 1
  \hat{y} \in \mathbb{R}, 30^\circ        ŷ ∈ ℝ, 30°
  50% \times 8 = \boxed{4}                50% × 8 = 4
  total cost = 1{,}000                    total cost = 1,000
  9.8 \text{ m/s}^2                       9.8 m/s²
  3\,\mathrm{kg\,m/s}^{2}                 3 kg m/s²
  1 - \boxed{a + b} = \boxed{c - d}       1 − (a + b) = c − d
  |x| - |y|                               |x| − |y|
`)("%s", (tex, text) => expect(set(tex)?.normalize()).toBe(text));

test("equations keep their lines", () => {
  expect(set(String.raw`\begin{aligned} a &= b + c \\ &= d \end{aligned}`)).toBe("a = b + c\n= d");
  expect(set(String.raw`a = 1 \\ b = 2`)).toBe("a = 1\nb = 2");
});

test("a fraction that touches the text around it is bracketed", () =>
  expect(toUnicode(String.raw`\(\frac12\)`, true)).toBe("(1/2)"));

test.each(table`
  \(\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}\)
  \(f = \begin{cases} 1 & x \\ 0 & y \end{cases}\)
  \(\left\{\begin{aligned} a \\ b \end{aligned}\right.\)
  \(\unknown{x}\)
  \(\frac{1}{\)
  \(\cancel{2} x\)
  \(\overline{a+b}\)
  \(\underbrace{a+b}_{n}\)
  \(2\frac{11}{13}\)
  \(a \phantom{b}\)
  \(\def\x{aa}\x\)
  \(\href{https://example.org}{x}\)
  \frac{1}{2}
  $5 for adults and 3$
`)("%s stays as it is", (tex) => expect(toUnicode(tex, false)).toBeUndefined());

/** TeX with its value. `level` says how tightly it binds: a sum, a product, or one thing. */
type Formula = { tex: string; value: number; level: number };
const VARIABLES: Record<string, number> = { a: 1.3, b: 2.7, x: 0.6 };
const at = (level: number, { tex, level: own }: Formula) => (own >= level ? tex : `\\left(${tex}\\right)`);

const { formula } = fc.letrec<{ formula: Formula }>((tie) => {
  const two = (make: (a: Formula, b: Formula) => [string, number, number]) =>
    fc.tuple(tie("formula"), tie("formula")).map(([a, b]) => {
      const [tex, value, level] = make(a, b);
      return { tex, value, level };
    });
  return {
    formula: fc.oneof(
      { maxDepth: 4 },
      fc
        .constantFrom("a", "b", "x", "2", "3", "12", "1.5")
        .map((tex) => ({ tex, value: VARIABLES[tex] ?? Number(tex), level: 2 })),
      two((a, b) => [`${a.tex} + ${b.tex}`, a.value + b.value, 0]),
      two((a, b) => [`${a.tex} - ${at(1, b)}`, a.value - b.value, 0]),
      two((a) => [`-${at(1, a)}`, -a.value, 0]),
      two((a, b) => [`${at(1, a)} \\times ${at(2, b)}`, a.value * b.value, 1]),
      two((a, b) => [`${at(1, a)} \\div ${at(2, b)}`, a.value / b.value, 1]),
      two((a, b) => [
        `${at(2, a)} ${/^(?:\d|\{|\\frac|\\boxed)/.test(b.tex) ? `(${b.tex})` : at(2, b)}`,
        a.value * b.value,
        1,
      ]),
      two((a, b) => [`\\frac{${a.tex}}{${b.tex}}`, a.value / b.value, 2]),
      two((a, b) => [`{${at(2, a)}}^{${b.tex}}`, a.value ** b.value, 2]),
      two((a) => [`\\boxed{${a.tex}}`, a.value, 2]),
      two((a) => [`\\sqrt{${a.tex}}`, Math.sqrt(a.value), 2]),
    ),
  };
});

/**
 * Reads a line as a person might. One who is `greedy` takes all the factors that stand side by side after a slash,
 * a root or a caret to belong to it, and one who is not takes only the first. A true formula means the same to both.
 */
function evaluate(text: string, greedy: boolean): number {
  const plain = text.replace(/[⁰¹²³⁴-⁾ᵃᵇˣ]+/g, (raised) => `↑(${raised.normalize("NFKC")})`);
  const tokens = plain.match(/\d+(?:\.\d+)?|\S/g)!;
  const take = (token: string) => tokens[0] === token && tokens.shift();
  const startsFactor = () => /^[\da-z(√]/.test(tokens[0] ?? "");
  const factors = (): number => power() * (startsFactor() ? factors() : 1);
  const operand = () => (greedy ? factors() : power());
  function atom(): number {
    if (take("√")) return Math.sqrt(greedy ? factors() : atom());
    if (take("(")) return [sum(), take(")")][0] as number;
    const token = tokens.shift()!;
    return VARIABLES[token] ?? Number(token);
  }
  function power(): number {
    const base = atom();
    return take("↑")
      ? base ** atom()
      : take("^")
        ? base ** (greedy && tokens[0] !== "(" ? factors() : atom())
        : base;
  }
  function product(): number {
    if (take("−")) return -product();
    for (let value = power(); ;) {
      if (take("/")) value /= operand();
      else if (take("÷")) value /= power();
      else if (take("×") || startsFactor()) value *= power();
      else return value;
    }
  }
  function sum(): number {
    for (let value = product(); ;) {
      if (take("+")) value += product();
      else if (take("−")) value -= product();
      else return value;
    }
  }
  const value = sum();
  return tokens.length === 0 ? value : Number.NaN;
}

test("random arithmetic keeps its value, however it is read", () => {
  fc.assert(
    fc.property(formula, ({ tex, value }) => {
      fc.pre(Math.abs(value) < 1e9 && Math.abs(value) > 1e-6);
      const text = set(tex)!;
      for (const greedy of [true, false]) expect(evaluate(text, greedy) / value, text).toBeCloseTo(1, 5);
    }),
    { seed: 16, numRuns: Number(process.env.RUNS ?? 1500) },
  );
});

test.skipIf(corpus.length === 0)("nine in ten formulas of real answers are set", () => {
  const formulas: string[] = [];
  for (const { text } of corpus)
    JSON.stringify(readText(text, { source: "final" }).blocks, (_, node) => {
      if (node?.type?.startsWith("math")) formulas.push(node.text);
      return node;
    });
  const kept = formulas.filter((tex) => toUnicode(tex, false) === undefined);
  expect(kept.length / formulas.length, kept.join("\n")).toBeLessThan(0.1);
});
