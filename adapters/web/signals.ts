import type { Journal } from "replywire";
import type { DraftEvent, WebEvent } from "./message.js";

/** What the workers that share a store tell each other about a conversation. None of it is kept. */
export type Signal =
  | { readonly type: "written" }
  | { readonly type: "forgotten" }
  | { readonly type: "drafts-wanted" }
  /** It applies to the draft at version `base`, unless it keeps nothing. */
  | (DraftEvent & { readonly base?: string; readonly version: string })
  | Extract<WebEvent, { type: "draft-end" | "status" | "typing" }>;

export function tell(journal: Journal, topic: string, signal: Signal): void {
  journal.publish(topic, JSON.stringify(signal));
}

/** The listener gets `undefined` when signals may have been missed. */
export function hear(journal: Journal, topic: string, listener: (signal?: Signal) => void): () => void {
  return journal.subscribe(topic, (text) => listener(text ? (JSON.parse(text) as Signal) : undefined));
}
