import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type OutboxControl, type Receipt, UsageError } from "replywire";
import { type ConfigSource, locateDatabase, resolveConfig } from "replywire/config";
import { readDeployment, withEngine } from "../deployment.js";
import { type CommonFlags, DEFAULT_DB } from "../options.js";
import { print, printJson } from "../output.js";
import { describeItem, describeReceipt, listItems } from "../view/receipt.js";

interface OutboxFlags extends CommonFlags {
  readonly db?: string;
}

export async function list(filter: Parameters<OutboxControl["list"]>[0], flags: OutboxFlags): Promise<void> {
  const items = await withOutbox(flags, (outbox) => outbox.list(filter));
  if (flags.json) printJson(items);
  else print(items.length > 0 ? listItems(items) : "No replies.");
}

export async function show(id: string, flags: OutboxFlags): Promise<void> {
  const item = await withOutbox(flags, (outbox) => outbox.show(id));
  if (!item) throw new UsageError(`There is no reply with the id ${id}. See replywire outbox list.`);
  if (flags.json) printJson(item);
  else print(describeItem(item));
}

export async function retry(id: string, flags: OutboxFlags): Promise<void> {
  report(await withOutbox(flags, (outbox) => outbox.retry(id)), flags);
}

export async function cancel(id: string, flags: OutboxFlags): Promise<void> {
  report(await withOutbox(flags, (outbox) => outbox.cancel(id)), flags);
}

function report(receipt: Receipt, { json }: OutboxFlags): void {
  if (json) printJson(receipt);
  else print(describeReceipt(receipt));
}

async function withOutbox<T>(flags: OutboxFlags, use: (outbox: OutboxControl) => Promise<T>): Promise<T> {
  const source = await readStore(flags);
  const database = locateDatabase(source);
  // Opening it would create it, and an empty outbox would then pass for the one that was meant.
  if (database && !existsSync(database))
    throw new UsageError(`There is no database at ${database}. Name yours with --db or --config.`);

  const options = await resolveConfig(source);
  return withEngine({ ...options, outbox: { ...options.outbox, worker: false } }, ({ outbox }) =>
    use(outbox),
  );
}

/** The deployment less its channels, whose secrets are then not needed. */
async function readStore({ db, config }: OutboxFlags): Promise<ConfigSource> {
  const source = await readDeployment(config);
  const { store, outbox } = source.data;
  const isOwn = db === undefined && store !== undefined;
  return {
    ...source,
    data: { outbox, store: isOwn ? store : { use: "sqlite", path: resolve(db ?? DEFAULT_DB) } },
  };
}
