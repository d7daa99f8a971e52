import { EventEmitter, once } from "node:events";
import type { BroadcastOptions, Receipt, Status } from "replywire";
import { type Call, NDJSON } from "./operation.js";
import { forCaller } from "./receipts.js";

type Start = (onReceipt?: BroadcastOptions["onReceipt"]) => Promise<Receipt[]>;

const LINES_AT_ONCE = 100;

/** Answers with a broadcast's receipts: at its end, or line by line as they come if the caller accepts that. */
export async function answerBroadcast({ req }: Call, start: Start, hasProgress = true): Promise<Response> {
  if (!hasProgress || !req.header("accept")?.includes(NDJSON)) {
    const receipts = await start();
    return Response.json({ counts: countStatuses(receipts), receipts: receipts.map(forCaller) });
  }
  const lines = progressOf(start);
  // A wrong call fails before its first receipt, and so still gets its own status.
  let first: IteratorResult<string> | undefined = await lines.next();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = first ?? (await lines.next());
      first = undefined;
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
  return new Response(body, { headers: { "content-type": NDJSON, "x-accel-buffering": "no" } });
}

/** A receipt becomes text only when the caller is ready to read it, so a slow caller costs no more memory. */
async function* progressOf(start: Start): AsyncGenerator<string> {
  const unread: { index: number; receipt: Receipt }[] = [];
  const news = new EventEmitter();
  let isOver = false;
  const ended = start((receipt, index) => {
    unread.push({ index, receipt });
    news.emit("news");
  });
  void Promise.allSettled([ended]).then(() => {
    isOver = true;
    news.emit("news");
  });
  for (;;) {
    const next = unread.splice(0, LINES_AT_ONCE);
    if (next.length > 0)
      yield next.map(({ index, receipt }) => line({ index, receipt: forCaller(receipt) })).join("");
    else if (isOver) return yield line({ counts: countStatuses(await ended) });
    else await once(news, "news");
  }
}

function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function countStatuses(receipts: readonly Receipt[]): Partial<Record<Status, number>> {
  const counts: Partial<Record<Status, number>> = {};
  for (const { status } of receipts) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}
