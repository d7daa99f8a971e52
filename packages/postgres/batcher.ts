import { setImmediate } from "node:timers/promises";

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const MAX_ITEMS = 500;
const MAX_CHARS = 8_000_000;

/** Runs one batch at a time, in the order of the calls. What arrives meanwhile shares the next statement. */
export class Batcher<Item, Result> {
  readonly #run: (items: Item[]) => Promise<Result[]>;
  #open: { readonly members: Waiting<Item, Result>[]; chars: number } | undefined;
  #last: Promise<void> = Promise.resolve();

  constructor(run: (items: Item[]) => Promise<Result[]>) {
    this.#run = run;
  }

  /** `chars` is about how large the item is. */
  add(item: Item, chars: number): Promise<Result> {
    return new Promise((resolve, reject) => {
      const open = this.#open;
      const batch =
        open && open.members.length < MAX_ITEMS && open.chars < MAX_CHARS ? open : this.#startBatch();
      batch.members.push({ item, resolve, reject });
      batch.chars += chars;
    });
  }

  /** Resolves once all that was added has been run or has failed. */
  done(): Promise<void> {
    return this.#last;
  }

  #startBatch(): { readonly members: Waiting<Item, Result>[]; chars: number } {
    const members: Waiting<Item, Result>[] = [];
    this.#last = this.#last.then(async () => {
      // Calls that follow from one answer come over many microtasks, and belong together.
      await setImmediate();
      if (this.#open?.members === members) this.#open = undefined;
      try {
        const results = await this.#run(members.map(({ item }) => item));
        members.forEach(({ resolve }, index) => resolve(results[index]!));
      } catch (error) {
        for (const { reject } of members) reject(error);
      }
    });
    return (this.#open = { members, chars: 0 });
  }
}
