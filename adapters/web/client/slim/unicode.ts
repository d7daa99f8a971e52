// The bundle has this in place of the parser's tables of characters, which a browser already knows.

export const P = /\p{P}/u;
export const S = /\p{S}/u;
