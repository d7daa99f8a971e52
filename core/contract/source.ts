/** Who wrote a text, which decides what it may command. */
export type Source = "final" | "block" | "tool" | "trusted-tool";

export const SOURCES: readonly Source[] = ["final", "block", "trusted-tool", "tool"];
