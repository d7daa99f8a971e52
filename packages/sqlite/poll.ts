/** SQLite tells nobody of a write, so this is how often a process looks for what others have done. */
export const POLL_MS = 50;
