import temml from "temml";
import { inScript, type Script, SCRIPT_MARK } from "../scripts.js";
import { isEnclosed, isFactors, line, type Role, type Term, unit, visible } from "./terms.js";

/** A node of Temml's MathML tree. One with no `type` is a text, or a mere list of nodes. */
interface MathNode {
  readonly type?: string;
  readonly text?: string;
  readonly attributes?: Readonly<Record<string, string>>;
  readonly style?: Readonly<Record<string, string>>;
  readonly children?: readonly MathNode[];
}

/** Thrown at a part of a formula that one line of text cannot show truly. */
class Unfaithful extends Error {}

const { __renderToMathMLTree: toTree } = temml as unknown as {
  __renderToMathMLTree(tex: string, options: object): MathNode;
};

const DELIMITED = /^(?:\$\$?|\\[([])([^]*?)(?:\$\$?|\\[)\]])$/;
/** Any other command with no delimiters around it is being talked about, or has lost the rest of its formula. */
const WHOLE_BY_ITSELF = /^\\(?:begin|boxed)\{/;
/** Grids, which Temml makes of the same nodes as lines of equations, and macros, which can make a formula of any size. */
const NEVER_SET =
  /\\begin\{(?!(?:align(?:ed)?|equation|gather(?:ed)?|split)\*?\})|\\(?:substack|atop|newline|cr|\w*matrix|[gex]?def|let|\w*command)(?![a-z])/;
/** TeX would run the words of `total cost = 5` together. */
const BETWEEN_WORDS =
  /(?<=(?<![\\A-Za-z])[A-Za-z]{3,40}) (?=[A-Za-z\d])|(?<=(?<![\\A-Za-z])[A-Za-z\d]{1,40}) (?=[A-Za-z]{3})/g;

const LINE_BREAK = /\\\\/;

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^[+−±∓]$/, "sum"],
  [/^[=<>∈-∍∝∣-∦∼-≋≐-≫≮-≻⊂-⊋⊥⩽⩾←-⇿⟵-⟿]/, "relation"],
  [/^[,;]$/, "separator"],
  [/^[([{⟨⌊⌈]$/, "open"],
  [/^[)\]}⟩⌋⌉]$/, "close"],
  [/^[∑∏∐∫-∳⋀-⋃⨀-⨆]$/, "function"],
  [/^\/$/, "slash"],
  [/^[!?.′-‴…⋯|‖∂∇¬∀∃]+$/, "operand"],
];
const ACCENTS: Readonly<Record<string, string>> = {
  ˆ: "\u0302",
  "‾": "\u0304",
  "→": "\u20d7",
  "˙": "\u0307",
  "¨": "\u0308",
  "~": "\u0303",
  "˜": "\u0303",
};
const ROOTS: Readonly<Record<string, string>> = { "": "√", 2: "√", 3: "∛", 4: "∜" };
const VULGAR_FRACTIONS = [..."½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"];
const APPLIES_FUNCTION = "\u2061";

/** A formula, with its delimiters, as lines of Unicode. Nothing, if that could change what it says. */
export function toUnicode(written: string, isTouched: boolean): string | undefined {
  const inner = DELIMITED.exec(written)?.[1] ?? (WHOLE_BY_ITSELF.test(written) ? written : undefined);
  if (inner === undefined || NEVER_SET.test(inner)) return undefined;
  // Words between two single dollars are more likely a sentence with two prices.
  if (/^\$[^$\\=]*\$$/.test(written) && inner.search(BETWEEN_WORDS) >= 0) return undefined;
  // To TeX a bare percent sign starts a comment, which no model means by it.
  const meant = inner.replace(BETWEEN_WORDS, "\\ ").replace(/(?<!\\)%/g, "\\%");
  // Outside an environment, Temml drops a line break.
  const tex =
    LINE_BREAK.test(meant) && !/^\s*\\begin[^]*\\end\{[\w*]+\}\s*$/.test(meant)
      ? `\\begin{gathered}${meant}\\end{gathered}`
      : meant;
  try {
    const tree = toTree(tex, { displayMode: true, throwOnError: true, wrap: "none" });
    return (
      linesOf(tree)
        .map((terms) => line(terms, isTouched))
        .join("\n")
        .trim() || undefined
    );
  } catch {
    return undefined;
  }
}

/** A table is lines of equations only if it is the whole formula. */
function linesOf(node: MathNode): Term[][] {
  const { type, children = [] } = node;
  if (type === "mtable") return children.flatMap(linesOf);
  const filled = children.filter((child) => child.text || child.children?.length);
  const isWrapper = filled.length === 1 && [undefined, "math", "mrow", "mtr", "mtd"].includes(type);
  if (isWrapper && filled[0]!.text === undefined) return linesOf(filled[0]!);
  if (type !== "mtr") return [termsOf(node)];
  // Columns come in pairs, the two sides of one equation.
  const gap: Term = { role: "gap", text: "\u2003" };
  return [children.flatMap((cell, index) => [...(index % 2 === 0 ? [gap] : []), ...termsOf(cell)])];
}

function termsOf(node: MathNode): Term[] {
  const { type, attributes = {}, children = [] } = node;
  const [first, second, third] = children as [MathNode, MathNode, MathNode];
  switch (type) {
    case "mi":
    case "mn":
    case "mtext":
      return words(textOf(node));
    case "mo":
      return operator(textOf(node));
    case "mspace": {
      const width = Number.parseFloat(attributes.width ?? "0");
      if (attributes.linebreak === "newline" || attributes.mathbackground) throw new Unfaithful();
      return width >= 1 ? [{ role: "gap", text: "\u2003" }] : width > 0 ? [{ role: "space", text: " " }] : [];
    }
    case "mfrac":
      if (attributes.linethickness === "0px") throw new Unfaithful();
      return [fraction(termsOf(first), termsOf(second))];
    case "msqrt":
      return [root(row(children), "")];
    case "mroot":
      return [root(termsOf(first), line(termsOf(second)))];
    case "msub":
      return scripted(termsOf(first), { sub: second });
    case "msup":
      return isUpright(first)
        ? withLastRaised(termsOf(first), second)
        : scripted(termsOf(first), { sup: second });
    case "msubsup":
      return scripted(termsOf(first), { sub: second, sup: third });
    case "munder":
      return withLimits(first, { sub: second });
    case "munderover":
      return withLimits(first, { sub: second, sup: third });
    case "mover":
      return accented(first, ACCENTS[textOf(second)], 1) ?? withLimits(first, { sup: second });
    case "menclose":
      return (
        accented(
          node.children!.length === 1 ? first : { children },
          attributes.notation === "top" ? "\u0305" : undefined,
          8,
        ) ?? refuse()
      );
    case "mrow":
      if (node.style?.border) return [boxed(row(children))];
      return binomial(children) ?? row(children);
    case "math":
    case "mtd":
    case "mstyle":
    case "mpadded":
    case undefined:
      return row(children);
    default:
      return refuse();
  }
}

function row(nodes: readonly MathNode[]): Term[] {
  const terms: Term[] = [];
  for (const node of nodes) {
    const isApplication = node.type === "mo" && textOf(node) === APPLIES_FUNCTION;
    if (isApplication && terms.length > 0) terms.push({ ...terms.pop()!, role: "function" });
    else terms.push(...termsOf(node));
  }
  return terms.map((term, index) =>
    asMixedNumber(term, terms[index - 1]?.role === "space" ? terms[index - 2] : terms[index - 1]),
  );
}

/** `2\frac{1}{2}` is two and a half, which `2(1/2)` is not. */
function asMixedNumber(term: Term, before: Term | undefined): Term {
  if (!before || !/^\d+$/.test(before.text) || !/^\d+\/\d+$/.test(term.text)) return term;
  const text = VULGAR_FRACTIONS.find((one) => one.normalize("NFKD") === term.text.replace("/", "⁄"));
  return { role: "operand", text: text ?? refuse() };
}

function words(written: string): Term[] {
  // Text may hold a sum or a quotient of its own, so it is never taken for one operand unless it is one word.
  return written.split(/(\s+|[+−/*-])/).flatMap((text): Term[] => {
    if (text.trim() === "") return text ? [{ role: "space", text: " " }] : [];
    return [{ role: /^[+−/*-]$/.test(text) ? "slash" : "operand", text }];
  });
}

function operator(text: string): Term[] {
  const role = ROLES.find(([pattern]) => pattern.test(text))?.[1] ?? "product";
  return text.trim() === "" || text === APPLIES_FUNCTION ? [] : [{ role, text: text.replace("⋅", "·") }];
}

function fraction(above: readonly Term[], below: readonly Term[]): Term {
  const text = `${isFactors(above) ? line(above) : closed(above)}/${unit(below)}`;
  return { role: "operand", text, guarded: `(${text})` };
}

function root(terms: readonly Term[], index: string): Term {
  const sign = ROOTS[index] ?? `${inScript(index, "sup") ?? refuse()}√`;
  const text = sign + closed(terms);
  // A raised index would be taken for a power of whatever stands before it.
  return { role: "operand", text, guarded: `(${text})`, isClosedInFront: index in ROOTS };
}

function boxed(terms: readonly Term[]): Term {
  return {
    role: "operand",
    text: line(terms),
    guarded: closed(terms),
    isSum: terms.some(({ role }) => role === "sum"),
  };
}

function binomial(nodes: readonly MathNode[]): Term[] | undefined {
  const [open, middle] = nodes;
  if (nodes.length !== 3 || middle!.attributes?.linethickness !== "0px" || textOf(open!) !== "(")
    return undefined;
  return [{ role: "operand", text: `C(${middle!.children!.map((part) => line(termsOf(part))).join(", ")})` }];
}

function scripted(base: readonly Term[], scripts: Partial<Record<Script, MathNode>>): Term[] {
  const [only, more] = visible(base);
  const role = only && !more ? only.role : "operand";
  // The power of a function, as in `sin²`, and of a lone closing bracket goes right on it.
  let text = !only ? "" : role === "operand" ? closed(base) : line(base);
  let guarded = text;
  for (const [script, node] of Object.entries(scripts) as [Script, MathNode][]) {
    const terms = termsOf(node);
    const written = line(terms);
    const shifted = inScript(written, script);
    const bracketed =
      SCRIPT_MARK[script] + (isEnclosed(terms) && written.endsWith(")") ? written : `(${written})`);
    text =
      guarded +
      (shifted ??
        (/^(?:[\p{L}∞†]|[A-Za-z]+)$/u.test(written) && (script === "sub" || written.length === 1)
          ? SCRIPT_MARK[script] + written
          : bracketed));
    guarded += shifted ?? bracketed;
  }
  const isRaised = "sup" in scripts;
  const term: Term =
    text === guarded ? { role, text, isRaised } : { role, text, guarded, isClosedInFront: true, isRaised };
  return base[0]?.role === "space" ? [base[0], term] : [term];
}

/** Whether a node is words or units, as in `\text{m/s}` and `\mathrm{kg\,m}`, and not a group of variables. */
function isUpright({ type, attributes, children = [] }: MathNode): boolean {
  if (type !== "mrow") return type === "mtext" || attributes?.mathvariant === "normal";
  return (
    children.some(isUpright) &&
    children.every((child) => isUpright(child) || !/[\p{L}\d]/u.test(textOf(child)))
  );
}

/** The power of `m/s²` is that of the seconds alone. */
function withLastRaised(terms: readonly Term[], sup: MathNode): Term[] {
  const at = Math.max(
    0,
    terms.findLastIndex(({ role }) => role !== "space"),
  );
  return [...terms.slice(0, at), ...scripted(terms.slice(at), { sup })];
}

/** Only an operator such as a sum or a limit keeps its meaning with what was above or below it set beside it. */
function withLimits(node: MathNode, scripts: Partial<Record<Script, MathNode>>): Term[] {
  const base = termsOf(node);
  const [only, more] = visible(base);
  return !more && (only?.role === "function" || /^[a-z ]{3,}$/.test(only?.text ?? ""))
    ? scripted(base, scripts)
    : refuse();
}

function accented(node: MathNode, mark: string | undefined, maxLetters: number): Term[] | undefined {
  const letters = mark ? Array.from(line(termsOf(node))) : [];
  const fits =
    letters.length > 0 &&
    letters.length <= maxLetters &&
    letters.every((letter) => /[\p{L}\d]/u.test(letter));
  return fits ? [{ role: "operand", text: letters.map((letter) => letter + mark).join("") }] : undefined;
}

/** Terms as a unit to which nothing that follows could seem to belong. */
function closed(terms: readonly Term[]): string {
  const last = visible(terms).at(-1);
  return last?.guarded || last?.isRaised ? `(${line(terms)})` : unit(terms);
}

function textOf({ text, children = [] }: MathNode): string {
  return text ?? children.map(textOf).join("");
}

function refuse(): never {
  throw new Unfaithful();
}
