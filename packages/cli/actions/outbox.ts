import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type OutboxControl, type Receipt, UsageError } from "replywire";
import { type ConfigSource, locateDatabase, resolveConfig } from "replywire/config";
import { readDeployment, withEngine } from "../deployment.js";
import { type CommonFlags, DEFAULT_DB } from "../options.js";
import { print, printJson, warn } from "../output.js";
import { describeItem, describeReceipt, listItems } from "../view/receipt.js";

interface OutboxFlags extends CommonFlags {
  readonly db?: string;
}

type Page = NonNullable<Parameters<OutboxControl["list"]>[0]>;
type Filter = NonNullable<Parameters<OutboxControl["retryAll"]>[0]>;

export async function list(page: Page & { readonly limit: number }, flags: OutboxFlags): Promise<void> {
  // One more than is shown tells whether there is another page.
  const found = await withOutbox(flags, (outbox) => outbox.list({ ...page, limit: page.limit + 1 }));
  const items = found.slice(0, page.limit);
  if (flags.json) printJson(items);
  else print(items.length > 0 ? listItems(items) : "No replies.");
  if (found.length > items.length) warn(`There are more. For the next page, add --after ${items.at(-1)!.id}`);
}

export async function show(id: string, flags: OutboxFlags): Promise<void> {
  const item = await withOutbox(flags, (outbox) => outbox.show(id));
  if (!item) throw new UsageError(`There is no reply with the id ${id}. See replywire outbox list.`);
  if (flags.json) printJson(item);
  else print(describeItem(item));
}

export async function retry(
  id: string | undefined,
  { all, ...filter }: Filter & { readonly all?: boolean },
  flags: OutboxFlags,
): Promise<void> {
  if (id === undefined ? !all : all || Object.keys(filter).length > 0)
    throw new UsageError("Give either a reply's id, or --all with any of --status, --channel and --to.");
  if (id !== undefined) return report(await withOutbox(flags, (outbox) => outbox.retry(id)), flags);

  const queued = await withOutbox(flags, (outbox) => outbox.retryAll(filter));
  if (flags.json) printJson({ queued });
  else print(`Queued ${queued} ${queued === 1 ? "reply" : "replies"} again.`);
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
