import type { ByteRange, Files, Journal, JournalRecord } from "../../contract/store.js";
import { Topics } from "./topics.js";

/** Past either limit the oldest records are forgotten, so that a long-lived process stays the same size. */
const MAX_RECORDS = 20_000;
const MAX_BYTES = 512 * 1024 * 1024;

export class MemoryFiles implements Files {
  readonly #owners = new Map<string, Map<string, Uint8Array>>();
  bytes = 0;

  async put(owner: string, name: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of bytes) chunks.push(chunk);
    const file = Buffer.concat(chunks);
    const files = this.#owners.get(owner) ?? new Map<string, Uint8Array>();
    this.bytes += file.length - (files.get(name)?.length ?? 0);
    this.#owners.set(owner, files.set(name, file));
  }

  async *read(owner: string, name: string, range?: ByteRange): AsyncIterable<Uint8Array> {
    const file = this.#owners.get(owner)?.get(name);
    if (!file) throw new Error("The file is no longer stored.");
    yield file.subarray(range?.start, range?.end);
  }

  async remove(owner: string): Promise<void> {
    for (const file of this.#owners.get(owner)?.values() ?? []) this.bytes -= file.length;
    this.#owners.delete(owner);
  }
}

export class MemoryJournal implements Journal {
  readonly #files: MemoryFiles;
  readonly #topics = new Topics();
  /** Each topic's records, in order of position. */
  readonly #records = new Map<string, Map<string, JournalRecord>>();
  readonly #topicOf = new Map<string, { readonly topic: string; readonly at: number }>();
  /** Kept between writes, since a new iterator would first walk over every deleted key. */
  readonly #oldest = this.#topicOf.entries();
  #secret: string | undefined;
  // Starting from the time, a reader's revision from before a restart is never ahead of the new count.
  #revision = Date.now() * 1000;
  #bytes = 0;

  constructor(files: MemoryFiles) {
    this.#files = files;
  }

  async put(topic: string, id: string, data: string | null, at = Date.now()): Promise<JournalRecord> {
    const records = this.#records.get(topic) ?? new Map<string, JournalRecord>();
    const earlier = records.get(id);
    const revision = ++this.#revision;
    const record = { id, position: earlier?.position ?? revision, revision, data };
    this.#records.set(topic, records.set(id, record));
    this.#topicOf.set(id, { topic, at });
    this.#bytes += (data?.length ?? 0) - (earlier?.data?.length ?? 0);
    while (this.#isOverLimit()) this.#forget(this.#oldest.next().value![0]);
    return record;
  }

  async save(topic: string, id: string, revision: number, data: string, at?: number): Promise<boolean> {
    if ((this.#records.get(topic)?.get(id)?.revision ?? 0) !== revision) return false;
    await this.put(topic, id, data, at);
    return true;
  }

  async erase(topicStart: string, before = Infinity): Promise<void> {
    for (const [id, { topic, at }] of this.#topicOf)
      if (topic.startsWith(topicStart) && at < before) this.#forget(id);
  }

  async get(topic: string, id: string): Promise<JournalRecord | undefined> {
    return this.#records.get(topic)?.get(id);
  }

  async page(topic: string, limit: number, before = Infinity): Promise<JournalRecord[]> {
    return this.#all(topic)
      .filter(({ position, data }) => data !== null && position < before)
      .slice(-limit);
  }

  async since(topic: string, revision: number, limit: number): Promise<JournalRecord[]> {
    const later = this.#all(topic).filter((record) => record.revision > revision);
    return later.sort((a, b) => a.revision - b.revision).slice(0, limit);
  }

  async revision(topic: string): Promise<number> {
    return this.#all(topic).reduce((last, { revision }) => Math.max(last, revision), 0);
  }

  publish(topic: string, message: string): void {
    this.#topics.publish(topic, message);
  }

  subscribe(topic: string, listener: (message: string | undefined) => void): () => void {
    return this.#topics.subscribe(topic, listener);
  }

  async secret(): Promise<string> {
    return (this.#secret ??= Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString("hex"));
  }

  #all(topic: string): JournalRecord[] {
    return [...(this.#records.get(topic)?.values() ?? [])];
  }

  #isOverLimit(): boolean {
    const { size } = this.#topicOf;
    return size > MAX_RECORDS || (size > 1 && this.#bytes + this.#files.bytes > MAX_BYTES);
  }

  #forget(id: string): void {
    const { topic } = this.#topicOf.get(id)!;
    const records = this.#records.get(topic)!;
    this.#bytes -= records.get(id)!.data?.length ?? 0;
    this.#topicOf.delete(id);
    records.delete(id);
    if (records.size === 0) this.#records.delete(topic);
    void this.#files.remove(id);
  }
}
