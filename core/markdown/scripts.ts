/** Raised or lowered. */
export type Script = "sup" | "sub";

const LETTERS: Record<Script, Map<string, string>> = {
  sup: paired(
    "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW∘°′″‴*∗⊤",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ°°′″‴**ᵀ",
  ),
  sub: paired("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
};

/** What stands before a script that Unicode has no letters for. */
export const SCRIPT_MARK: Record<Script, string> = { sup: "^", sub: "_" };

/** A text in Unicode's raised or lowered letters, if it has them all. */
export function inScript(text: string, script: Script): string | undefined {
  const letters = Array.from(text.replace(/ ([+−=-]) /g, "$1"), (letter) => LETTERS[script].get(letter));
  // A raised star would be taken for a product with whatever follows it.
  return letters.includes(undefined) || /.[*∗∘]|[*∗∘]./.test(text) ? undefined : letters.join("");
}

function paired(plain: string, shifted: string): Map<string, string> {
  return new Map(Array.from(plain, (letter, index) => [letter, shifted.charAt(index)]));
}
