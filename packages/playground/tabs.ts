import type { Chats } from "./chats.js";
import { Stage } from "./stage.js";

/** A tab that crashes never says that it has gone, and each of its panes holds a port. */
const MAX_TABS = 16;

/** The stage of each open tab, by the id that its page made up. */
export class Tabs {
  readonly #chats: Chats;
  /** From the longest unused to the latest. */
  readonly #stages = new Map<string, Stage>();
  #closing: Promise<unknown> = Promise.resolve();

  constructor(chats: Chats) {
    this.#chats = chats;
  }

  /** An unknown id gets an empty stage, so a page outlives a restart. */
  stageOf(id: string): Stage {
    const stage = this.#stages.get(id) ?? new Stage(this.#chats);
    this.#stages.delete(id);
    this.#stages.set(id, stage);
    if (this.#stages.size > MAX_TABS) this.drop(this.#stages.keys().next().value!);
    return stage;
  }

  drop(id: string): void {
    this.#closing = Promise.allSettled([this.#closing, this.#stages.get(id)?.close()]);
    this.#stages.delete(id);
  }

  async close(): Promise<void> {
    for (const id of this.#stages.keys()) this.drop(id);
    await this.#closing;
  }
}
