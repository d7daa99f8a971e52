import { type OutboxControl, type OutboxFilter, type OutboxPage, type Receipt, UsageError } from "replywire";
import { resolveConfig } from "replywire/config";
import { readDeployment, receiptsChannel } from "../deployment.js";
import { print, printJson, warn } from "../output.js";
import { amend } from "../overrides.js";
import { existingStore, type StoreFlags } from "../stored.js";
import { describeItem, describeReceipt, listItems } from "../view/receipt.js";
import { withIdleEngine } from "../with-engine.js";

export async function list(page: OutboxPage & { readonly limit: number }, flags: StoreFlags): Promise<void> {
  // One more than is shown tells whether there is another page.
  const found = await withOutbox(flags, (outbox) => outbox.list({ ...page, limit: page.limit + 1 }));
  const items = found.slice(0, page.limit);
  if (flags.json) printJson(items);
  else print(items.length > 0 ? listItems(items) : "No replies.");
  if (found.length > items.length) warn(`There are more. For the next page, add --after ${items.at(-1)!.id}`);
}

export async function show(id: string, flags: StoreFlags): Promise<void> {
  const item = await withOutbox(flags, (outbox) => outbox.show(id));
  if (!item) throw new UsageError(`There is no reply with the id ${id}. See replywire outbox list.`);
  if (flags.json) printJson(item);
  else print(describeItem(item));
}

export async function retry(
  id: string | undefined,
  { all, ...filter }: OutboxFilter & { readonly all?: boolean },
  flags: StoreFlags,
): Promise<void> {
  if (id === undefined ? !all : all || Object.keys(filter).length > 0)
    throw new UsageError("Give either a reply's id, or --all with any of --status, --channel and --to.");
  if (id !== undefined) return report(await withOutbox(flags, (outbox) => outbox.retry(id)), flags);

  const queued = await withOutbox(flags, (outbox) => outbox.retryAll(filter));
  if (flags.json) printJson({ queued });
  else print(`Queued ${queued} ${queued === 1 ? "reply" : "replies"} again.`);
}

export async function cancel(id: string, flags: StoreFlags): Promise<void> {
  report(await withOutbox(flags, (outbox) => outbox.cancel(id), true), flags);
}

function report(receipt: Receipt, { json }: StoreFlags): void {
  if (json) printJson(receipt);
  else print(describeReceipt(receipt));
}

/** With `endsReplies`, their receipts are stored to be pushed, if the config has them pushed. */
async function withOutbox<T>(
  flags: StoreFlags,
  use: (outbox: OutboxControl) => Promise<T>,
  endsReplies = false,
): Promise<T> {
  const deployment = await readDeployment(flags.config);
  const pushing = endsReplies
    ? { receipts: deployment.data.receipts, channels: receiptsChannel(deployment) }
    : {};
  const options = await resolveConfig(amend(existingStore(deployment, flags), pushing));
  return withIdleEngine(options, ({ outbox }) => use(outbox));
}
