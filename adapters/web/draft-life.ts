/** The engine repeats a draft or a status every 15 seconds, so one that is silent this long has lost its writer. */
export const DRAFT_LIFE_MS = 60_000;

/** Names the process that serves a stream of events. Drafts live in memory, so a new name may mean that they are lost. */
export const SERVER_HEADER = "replywire-server";
