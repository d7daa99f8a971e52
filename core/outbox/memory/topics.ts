type Listener = (message: string | undefined) => void;

/** The subscribers of a journal in this process. */
export class Topics {
  readonly #listeners = new Map<string, Set<Listener>>();

  /** Whether any topic has a subscriber. */
  get isHeard(): boolean {
    return this.#listeners.size > 0;
  }

  subscribe(topic: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  publish(topic: string, message: string | undefined): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener(message);
  }

  /** Tells every subscriber that it may have missed something. */
  resync(): void {
    for (const topic of this.#listeners.keys()) this.publish(topic, undefined);
  }
}
