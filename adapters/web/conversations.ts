import { setImmediate } from "node:timers/promises";
import type { ChannelContext } from "replywire";
import { Archive } from "./archive.js";
import { Feed } from "./feed.js";
import { tell } from "./signals.js";

/** A channel's conversations: what is stored of each, and the feeds of those that this process follows. */
export class Conversations {
  readonly #context: ChannelContext;
  readonly #followed = new Map<string, { readonly feed: Feed; readonly holders: Set<object> }>();

  constructor(context: ChannelContext) {
    this.#context = context;
  }

  archive(conversation: string): Archive {
    return new Archive(this.#context, conversation);
  }

  /** Makes a change to one message and announces it. This process's listeners have heard when it resolves. */
  async write<T>(conversation: string, change: (archive: Archive) => Promise<T>): Promise<T> {
    const archive = this.archive(conversation);
    // A new feed must learn where the journal ends before this change moves that end.
    await this.settled(conversation);
    const result = await change(archive);
    tell(this.#context.journal, archive.topic, { type: "written" });
    await this.settled(conversation);
    // Writes to memory never wait for I/O. In a run of them no socket would drain, and every reader would seem slow.
    if (this.#followed.has(conversation)) await setImmediate();
    return result;
  }

  /** Erases a conversation, and tells its listeners so. */
  async forget(conversation: string): Promise<void> {
    const archive = this.archive(conversation);
    await this.settled(conversation);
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
}
