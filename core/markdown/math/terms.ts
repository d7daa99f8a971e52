/** What a piece of a formula does, which decides the spaces and brackets around it. */
export type Role =
  | "operand"
  | "function"
  | "relation"
  | "sum"
  | "product"
  | "slash"
  | "separator"
  | "open"
  | "close"
  | "space"
  | "gap";

/** One piece of a formula that is being written on a line. */
export interface Term {
  readonly role: Role;
  readonly text: string;
  /** Present if a neighbour could be misread as part of it: the text with brackets that prevent that. */
  readonly guarded?: string;
  /** Only what follows could be misread so. */
  readonly isClosedInFront?: boolean;
  /** Even a sign before it could be misread, as that of its first term alone. */
  readonly isSum?: boolean;
  /** It ends in a superscript. */
  readonly isRaised?: boolean;
}

/** What may stand beside a fraction and not seem to be part of it. */
const LOOSE: readonly (Role | undefined)[] = [undefined, "relation", "sum", "separator", "gap"];
const SPACED: readonly Role[] = ["relation", "sum", "product"];

/** Writes terms on a line. With `isTouched`, the text around the formula runs right up to it. */
export function line(terms: readonly Term[], isTouched = false): string {
  const edge: Role | undefined = isTouched ? "operand" : undefined;
  const seen = visible(terms);
  let text = "";
  let index = 0;
  /** The role of the last term that was not a sign, as in `a ÷ −b`. */
  let before: Role | undefined = edge;
  for (const term of terms) {
    if (term.role === "space") {
      text += " ";
      continue;
    }
    const isSign =
      term.role === "sum" && seen[index - 1]?.role !== "operand" && seen[index - 1]?.role !== "close";
    const after = seen[++index]?.role ?? edge;
    const isClear =
      !(term.isSum && seen[index - 2]?.role === "sum") &&
      (term.isClosedInFront || LOOSE.includes(before) || before === "open") &&
      (LOOSE.includes(after) || after === "close");
    const written = isClear ? term.text : (term.guarded ?? term.text);
    if (SPACED.includes(term.role) && !isSign) text += ` ${written} `;
    else if (term.role === "separator" || (term.role === "function" && after !== "open"))
      text += `${written} `;
    else text += written;
    if (!isSign) before = term.role;
  }
  return text.replace(/ {2,}/g, " ").trim();
}

/** Terms as one unit: in brackets, unless they are one already. */
export function unit(terms: readonly Term[]): string {
  const outer = outermost(terms);
  const isOne =
    outer.length === 1 ? outer[0]!.guarded === undefined || outer[0]!.isClosedInFront : isEnclosed(terms);
  return isOne ? line(terms) : `(${line(terms)})`;
}

/** Whether terms are nothing but factors side by side, as in `2n(n + 1)`. */
export function isFactors(terms: readonly Term[]): boolean {
  const outer = outermost(terms);
  const isFactor = ({ role, guarded, isClosedInFront }: Term): boolean =>
    role === "open" || role === "close" || (role === "operand" && (!guarded || !!isClosedInFront));
  // A root would seem to take the divisor in too.
  return (
    outer.length > 0 && !/\p{L} \p{L}/u.test(line(terms)) && outer.every(isFactor) && !outer.at(-1)!.guarded
  );
}

/** Whether terms are one pair of brackets with what it holds. */
export function isEnclosed(terms: readonly Term[]): boolean {
  const [open, close, more] = outermost(terms);
  return open?.role === "open" && close?.role === "close" && !more;
}

export function visible(terms: readonly Term[]): Term[] {
  return terms.filter(({ role }) => role !== "space");
}

/** The terms that no brackets hold, and those brackets. */
function outermost(terms: readonly Term[]): Term[] {
  let depth = 0;
  return visible(terms).filter(
    ({ role }) => (role === "open" ? depth++ : role === "close" ? --depth : depth) <= 0,
  );
}
