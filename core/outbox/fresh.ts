import type { Entry } from "../contract/store.js";
import { filesOf, type StoredDelivery } from "./stored-form.js";

/** Small, since objects that wait in a backlog cost the garbage collector more than decoding them would. */
const MAX_CHARS = 400_000;
/** What nobody has taken after this many refusals was delivered by another process, or was never stored. */
const STALE_AFTER = 2000;

/** Deliveries just stored, kept as objects to save decoding and rendering them again. */
export class FreshDeliveries {
  readonly #kept = new Map<string, { delivery?: StoredDelivery; chars: number }>();
  #chars = 0;
  #refusals = 0;

  /** `chars` is the size of its stored plan. */
  offer(delivery: StoredDelivery, chars: number): void {
    // Attachments must be read from the store: their sources are closed by then.
    if (filesOf(delivery).length > 0) return;
    if (this.#chars + chars <= MAX_CHARS) {
      this.#kept.set(delivery.id, { delivery, chars });
      this.#chars += chars;
    } else if (++this.#refusals > STALE_AFTER) {
      this.#kept.clear();
      this.#chars = this.#refusals = 0;
    }
  }

  /** Gives nothing if the entry has changed since it was stored. */
  take({ id, revision }: Entry): StoredDelivery | undefined {
    const kept = this.#kept.get(id);
    if (!kept) return undefined;
    const { delivery } = kept;
    this.#kept.delete(id);
    this.#chars -= kept.chars;
    // A busy Map's discarded tables hold their values until a full collection.
    kept.delivery = undefined;
    return revision === 0 ? delivery : undefined;
  }
}
