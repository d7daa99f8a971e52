/** The engine repeats a draft every 15 seconds, so one that is silent this long has lost its writer. */
export const DRAFT_LIFE_MS = 60_000;
