import type { Order } from "../delivery/delivery.js";
import type { PartReceipt } from "../delivery/receipt.js";
import { isText, revise, type Shown } from "../delivery/steps.js";
import type { Reply } from "../protocol/reply.js";
import type { Planner } from "./planner.js";

/** The calls that deliver a reply, over any text messages that already show some form of it. */
export function orderFor(reply: Reply, planner: Planner, shown: readonly Shown[] = []): Order {
  const { parts, notices, incomplete } = planner.plan(reply, shown.length === 0);
  return { actions: revise(shown, parts), notices, incomplete };
}

/** The calls that turn a delivered reply into another. Its attachments and poll stay, and none is sent twice. */
export function orderForEdit(delivered: readonly PartReceipt[], reply: Reply, planner: Planner): Order {
  const sent = delivered.filter(({ status }) => status === "sent");
  const kept = sent.filter(({ kind }) => kind === "media" || kind === "caption" || kind === "poll");
  const shown = sent.flatMap(({ kind, messageIds }) =>
    kind ? [] : messageIds.map((messageId) => ({ messageId })),
  );
  const digests = new Set(kept.flatMap(({ files }) => files ?? []));
  const fresh = {
    ...reply,
    files: reply.files.filter(({ digest }) => !digests.has(digest)),
    kept: reply.files.filter(({ digest }) => digests.has(digest)),
    poll: kept.some(({ kind }) => kind === "poll") ? undefined : reply.poll,
  };

  const [first] = kept;
  const messageId = first?.messageIds[0];
  if (shown.length > 0 || first?.kind !== "caption" || messageId === undefined)
    return { ...orderFor(fresh, planner, shown), settled: kept };

  // The text was a caption. It stays one if it still fits, and otherwise moves to messages below.
  const { parts, notices, incomplete } = planner.plan(fresh, false);
  const [text, ...others] = parts.filter(isText);
  const fitted =
    text &&
    others.length === 0 &&
    !(text.buttons && first.messageIds.length > 1) &&
    planner.typesetter.caption(text.blocks);
  const caption = fitted ? { ...text, ...fitted } : planner.typesetter.blank();
  const actions = revise(
    [{ messageId, caption: true }],
    [caption, ...parts.filter((part) => !fitted || part !== text)],
  );
  return {
    actions,
    notices,
    incomplete,
    settled: [{ ...first, kind: fitted ? "caption" : "media" }, ...kept.slice(1)],
  };
}
