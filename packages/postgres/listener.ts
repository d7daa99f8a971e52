import { randomUUID } from "node:crypto";
import type { Client } from "pg";
import type { Database } from "./database.js";

/** Who wants to hear a channel of notifications. */
export interface Subscription {
  channel(): Promise<string>;
  onNotification(payload: string): void;
  /** Notifications arrive from now on. Those before may have been missed. */
  onConnected(): void;
}

const RETRY_MS = 1000;

/** The one connection on which a store hears notifications. It is made on first use, and again if it breaks. */
export class Listener {
  /** Whether notifications are known to arrive. A transaction pooler accepts LISTEN, and then drops them. */
  hears = false;
  readonly #database: Database;
  readonly #probe = `replywire_${randomUUID()}`;
  readonly #subscriptions: Subscription[] = [];
  /** Those that the present connection listens for, by channel. */
  readonly #listening = new Map<string, Subscription>();
  #client: Client | undefined;
  #work: Promise<void> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(database: Database) {
    this.#database = database;
  }

  listen(subscription: Subscription): void {
    this.#subscriptions.push(subscription);
    void this.connect();
  }

  /** Sees that it is connected and listening, or else will try again. It never rejects. */
  connect(): Promise<void> {
    return (this.#work = this.#work.then(() => this.#catchUp().catch((error: unknown) => this.#lose(error))));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#work;
    clearTimeout(this.#retry);
    await this.#client?.end();
  }

  async #catchUp(): Promise<void> {
    if (this.#isClosed) return;
    const client = this.#client ?? (await this.#open());
    for (const subscription of this.#subscriptions) {
      const channel = await subscription.channel();
      if (this.#listening.has(channel)) continue;
      await client.query(`LISTEN "${channel}"`);
      this.#listening.set(channel, subscription);
      subscription.onConnected();
    }
  }

  async #open(): Promise<Client> {
    const client = (this.#client = await this.#database.use(async ({ newClient }) => newClient()));
    this.#listening.clear();
    client.on("error", (error) => client === this.#client && this.#lose(error));
    client.on("notification", ({ channel, payload = "" }) => {
      if (channel === this.#probe) this.hears = true;
      else this.#listening.get(channel)?.onNotification(payload);
    });
    await client.connect();
    await client.query(`LISTEN "${this.#probe}"`);
    await this.#database.read("SELECT pg_notify($1, '')", [this.#probe]);
    return client;
  }

  #lose(error: unknown): void {
    void this.#client?.end();
    this.#client = undefined;
    this.hears = false;
    clearTimeout(this.#retry);
    if (this.#isClosed) return;
    this.#database.report("listening to the store", error);
    this.#retry = setTimeout(() => this.connect(), RETRY_MS).unref();
  }
}
