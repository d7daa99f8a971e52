import type { Engine, Receipt, Report } from "replywire";
import type * as v from "valibot";
import { ApiError, rethrowAsStoreFailure, storeFailed } from "./api-error.js";
import type { Call } from "./operation.js";
import { REPLY_ID, type ReceiptOrId } from "./requests.js";
import type { Service } from "./service.js";

/** The receipt with this id. To a token that does not reach its channel, there is none. */
export async function findReceipt(call: Call, id: string): Promise<Receipt> {
  const receipt = await storedReceipt(call, id);
  if (!receipt) throw noSuchReply();
  return receipt;
}

async function storedReceipt({ engine, caller }: Call, id: string): Promise<Receipt | undefined> {
  const receipt = REPLY_ID.test(id) ? await engine.receipt(id).catch(rethrowAsStoreFailure) : undefined;
  if (receipt && !caller.reaches(receipt.target.channel)) throw noSuchReply();
  return receipt;
}

export function noSuchReply(): ApiError {
  return new ApiError(
    "not-found",
    "No reply has this id. Check the id; an old reply may have been cleaned up.",
  );
}

/** The receipt of a reply that is to be changed. */
export async function endedReceipt(call: Call, given: v.InferOutput<typeof ReceiptOrId>): Promise<Receipt> {
  const receipt = typeof given === "string" ? await findReceipt(call, given) : (given as Receipt);
  call.caller.checkChannel(receipt.target.channel);
  // The engine reads what is stored under a receipt's id, which must not be another channel's.
  if (typeof given !== "string") await storedReceipt(call, receipt.id);
  // It names only some of the reply's messages, so an edit would show twice and a deletion would leave the rest.
  if (receipt.status === "pending") throw stillPending();
  return receipt;
}

/** Gives the engine a platform's later word. It refuses that while the rest of the reply is being delivered. */
export function takeReport(engine: Engine, report: Report): Promise<Receipt | undefined> {
  return engine.report(report).catch(async (error: unknown) => {
    const { channel, to, messageId } = report;
    const holder = await engine.find({ channel, to, messageId }).catch(() => undefined);
    if (holder?.status === "pending") throw stillPending();
    return rethrowAsStoreFailure(error);
  });
}

function stillPending(): ApiError {
  return new ApiError(
    "still-pending",
    "The reply is not yet delivered. Wait until its receipt is no longer pending.",
  );
}

/** Answers with what became of a reply. One that never got into the store is an error, so that callers try again. */
export function answerWith({ logger }: Service, receipt: Receipt): Response {
  const refusal = receipt.notices.find(({ code }) => code === "queue-full" || code === "store-failed");
  if (refusal && receipt.status === "failed")
    throw refusal.code === "queue-full"
      ? new ApiError("queue-full", refusal.message)
      : storeFailed(refusal.message);
  if (refusal)
    logger?.error({ id: receipt.id, error: refusal.message }, "part of a reply could not be stored");
  return Response.json(forCaller(receipt), { status: receipt.status === "pending" ? 202 : 200 });
}

/** A receipt without the store's own words, which may name its file or host. */
export function forCaller<Given extends Receipt>(receipt: Given): Given {
  const notices = receipt.notices.map((notice) =>
    notice.code === "store-failed"
      ? { ...notice, message: "Part of the reply could not be stored." }
      : notice,
  );
  return { ...receipt, notices };
}
