import type { Attachment, ByteRange, ChannelContext, Clock, Files, Journal, JournalRecord } from "replywire";
import type { MediaBySource } from "./content.js";
import { digestOf } from "./digest.js";
import type { MediaBlock, WebEvent, WebMessage } from "./message.js";

/** What a record holds. */
export interface Kept {
  readonly message: WebMessage;
  readonly media?: MediaBySource;
}

/** A message at its place in the conversation. */
export interface Placed {
  readonly message: WebMessage;
  readonly position: number;
}

/** An event, with its place in the journal if it is a stored one. */
export interface Update {
  readonly event: WebEvent;
  readonly revision?: number;
  readonly position?: number;
}

/** A deleted record has no data, so its id is all that can tell which message it was. */
const PREFIX_LENGTH = digestOf().length;

/** What the topic of each of a channel's conversations starts with, and no other topic does. */
export function topicStart({ name }: ChannelContext): string {
  return `${name}:"`;
}

/** One conversation's messages and files in the store. */
export class Archive {
  readonly topic: string;
  readonly #forgottenTopic: string;
  readonly #journal: Journal;
  readonly #files: Files;
  readonly #clock: Clock;

  constructor({ name, journal, files, clock }: ChannelContext, conversation: string) {
    this.topic = `${name}:${JSON.stringify(conversation)}`;
    this.#forgottenTopic = `${name}:forgotten`;
    this.#journal = journal;
    this.#files = files;
    this.#clock = clock;
  }

  async get(id: string): Promise<(Kept & Placed) | undefined> {
    const record = await this.#journal.get(this.topic, this.#recordId(id));
    return record?.data ? read(record) : undefined;
  }

  /** Stores a message, unless one with its id was ever stored, even if that has been deleted since. */
  async add(kept: Kept, files: readonly Attachment[] = []): Promise<void> {
    const recordId = this.#recordId(kept.message.id);
    if (await this.#journal.get(this.topic, recordId)) return;
    for (const file of files) await this.#files.put(recordId, file.digest, file.open());
    await this.#save(recordId, 0, kept);
  }

  /** Changes a message, and says whether it was there. If another write comes first, `change` is called again. */
  async update(id: string, change: (kept: Kept) => WebMessage): Promise<boolean> {
    for (;;) {
      const record = await this.#journal.get(this.topic, this.#recordId(id));
      if (!record?.data) return false;
      const kept = read(record);
      const message = change(kept);
      if (message === kept.message || (await this.#save(record.id, record.revision, { ...kept, message })))
        return true;
    }
  }

  async delete(id: string): Promise<void> {
    const recordId = this.#recordId(id);
    if (!(await this.#journal.get(this.topic, recordId))) return;
    await this.#journal.put(this.topic, recordId, null, this.#clock.now());
    await this.#files.remove(recordId);
  }

  /** Erases the conversation, and leaves a mark by which its tokens and open pages are known to be from before. */
  async forget(): Promise<void> {
    await this.#journal.erase(this.topic);
    await this.#journal.put(this.#forgottenTopic, await this.#markId(), null, this.#clock.now());
  }

  /** The revision at which the conversation was last forgotten, or 0. */
  async forgottenAt(): Promise<number> {
    return (await this.#journal.get(this.#forgottenTopic, await this.#markId()))?.revision ?? 0;
  }

  async page(limit: number, before?: number): Promise<Placed[]> {
    return (await this.#journal.page(this.topic, limit, before)).map(read);
  }

  /**
   * The first `limit` changes after a revision. A message that changed twice comes once, as it is now.
   * If the conversation has been forgotten since, that comes first and alone.
   */
  async since(revision: number, limit: number): Promise<Required<Update>[]> {
    const records = await this.#journal.since(this.topic, revision, limit);
    // Read after the records, so that one written since a forget is never given ahead of the `clear`.
    const forgottenAt = await this.forgottenAt();
    if (forgottenAt > revision) return [{ event: { type: "clear" }, revision: forgottenAt, position: 0 }];
    return records.map((record) => ({
      event: record.data
        ? { type: "message", message: read(record).message }
        : { type: "delete", id: record.id.slice(PREFIX_LENGTH) },
      revision: record.revision,
      position: record.position,
    }));
  }

  async revision(): Promise<number> {
    return Math.max(...(await Promise.all([this.#journal.revision(this.topic), this.forgottenAt()])));
  }

  readFile(id: string, { digest }: MediaBlock, range: ByteRange): AsyncIterable<Uint8Array> {
    return this.#files.read(this.#recordId(id), digest, range);
  }

  #save(recordId: string, revision: number, { message, media }: Kept): Promise<boolean> {
    const data = JSON.stringify({ message, media: [...(media ?? [])] });
    return this.#journal.save(this.topic, recordId, revision, data, this.#clock.now());
  }

  /** The mark outlives the conversation, so it must not give away whose it was. */
  async #markId(): Promise<string> {
    return digestOf(await this.#journal.secret(), this.topic);
  }

  /** A host's own ids need only be unique within their conversation, and a record's must be so everywhere. */
  #recordId(id: string): string {
    return digestOf(this.topic) + id;
  }
}

function read({ data, position }: JournalRecord): Kept & Placed {
  const { message, media } = JSON.parse(data!) as { message: WebMessage; media: [string, MediaBlock][] };
  return { message, media: new Map(media), position };
}
