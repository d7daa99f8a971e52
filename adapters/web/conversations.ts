import { setImmediate } from "node:timers/promises";
import type { ChannelContext } from "replywire";
import { Archive } from "./archive.js";
import { Feed } from "./feed.js";
import { tell } from "./signals.js";

/** A channel's conversations: what is stored of each, and the feeds of those that this process follows. */
export class Conversations {
  readonly #context: ChannelContext;
  /** The last change to each message that is being changed. */
  readonly #changes = new Map<string, Promise<void>>();
  readonly #followed = new Map<string, { readonly feed: Feed; readonly holders: Set<object> }>();

  constructor(context: ChannelContext) {
    this.#context = context;
  }

  archive(conversation: string): Archive {
    return new Archive(this.#context, conversation);
  }

  /** Makes a change to one message and announces it. This process's listeners have heard when it resolves. */
  async write(conversation: string, id: string, change: (archive: Archive) => Promise<void>): Promise<void> {
    const archive = this.archive(conversation);
    // A new feed must learn where the journal ends before this change moves that end.
    await this.settled(conversation);
    await this.#inTurn(archive.topic + id, () => change(archive));
    tell(this.#context.journal, archive.topic, { type: "written" });
    await this.settled(conversation);
    // Writes to memory never wait for I/O. In a run of them no socket would drain, and every reader would seem slow.
    if (this.#followed.has(conversation)) await setImmediate();
  }

  /** Erases a conversation, and tells its listeners so. */
  async forget(conversation: string): Promise<void> {
    const archive = this.archive(conversation);
    await this.settled(conversation);
    // A change that has already read its message would write it back.
    await Promise.allSettled(
      [...this.#changes].flatMap(([key, done]) => (key.startsWith(archive.topic) ? done : [])),
    );
    await archive.forget();
    tell(this.#context.journal, archive.topic, { type: "forgotten" });
    await this.settled(conversation);
  }

  settled(conversation: string): Promise<void> | undefined {
    return this.#followed.get(conversation)?.feed.settled();
  }

  /** A conversation's feed, which runs until everyone who took it has released it. */
  follow(conversation: string): { feed: Feed; release: () => void } {
    const followed = this.#followed.get(conversation) ?? {
      feed: new Feed(this.archive(conversation), this.#context),
      holders: new Set(),
    };
    const { feed, holders } = followed;
    const release = (): void => {
      if (!holders.delete(release) || holders.size > 0) return;
      this.#followed.delete(conversation);
      feed.close();
    };
    holders.add(release);
    this.#followed.set(conversation, followed);
    return { feed, release };
  }

  close(): void {
    for (const { feed } of this.#followed.values()) feed.close();
  }

  /** A change reads its message and writes it back, and a host may answer a press with several at once. */
  #inTurn(key: string, change: () => Promise<void>): Promise<void> {
    const done = (this.#changes.get(key)?.then(change, change) ?? change()).finally(() => {
      if (this.#changes.get(key) === done) this.#changes.delete(key);
    });
    this.#changes.set(key, done);
    return done;
  }
}
