import type { Receipt } from "replywire";
import type * as v from "valibot";
import { ApiError, storeFailed } from "./api-error.js";
import type { ReceiptOrId } from "./requests.js";
import type { Service } from "./service.js";

/** The receipt with this id. */
export async function findReceipt({ engine }: Service, id: string): Promise<Receipt> {
  // An id is a few letters and digits, and some other texts are an error to a database.
  const receipt = /^[\w-]{1,100}$/.test(id) && (await engine.receipt(id).catch(rethrowAsStoreFailure));
  if (receipt) return receipt;
  throw new ApiError(
    "not-found",
    "No reply has this id. Check the id; an old reply may have been cleaned up.",
  );
}

/** The receipt of a reply that is to be changed. */
export async function endedReceipt(
  service: Service,
  given: v.InferOutput<typeof ReceiptOrId>,
): Promise<Receipt> {
  const receipt = typeof given === "string" ? await findReceipt(service, given) : (given as Receipt);
  // It names only some of the reply's messages, so an edit would show twice and a deletion would leave the rest.
  if (receipt.status !== "pending") return receipt;
  throw new ApiError(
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
export function forCaller(receipt: Receipt): Receipt {
  const notices = receipt.notices.map((notice) =>
    notice.code === "store-failed"
      ? { ...notice, message: "Part of the reply could not be stored." }
      : notice,
  );
  return { ...receipt, notices };
}

/** For a call that can go wrong only in the store, unless the call itself is wrong or the queue is full. */
export function rethrowAsStoreFailure(error: unknown): never {
  const known = ApiError.from(error);
  throw known.code === "internal" ? storeFailed(error) : known;
}
