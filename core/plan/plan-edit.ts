import type { Order } from "../delivery/delivery.js";
import type { PartReceipt } from "../contract/receipt.js";
import { isText, revise, type Shown } from "./steps.js";
import type { Reply } from "../protocol/reply.js";
import type { Planner } from "./planner.js";

const BUTTONS_KEPT = {
  code: "buttons-kept",
  message: "The buttons are under an attachment or a poll, so they stay as they were.",
};
const POLL_KEPT = { code: "poll-kept", message: "A poll cannot be edited, so the first one stays." };

/** The calls that deliver a reply, over any text messages that already show some form of it. */
export function orderFor(reply: Reply, planner: Planner, shown: readonly Shown[] = []): Order {
  const { parts, notices, incomplete } = planner.plan(reply, shown.length === 0);
  return { actions: revise(shown, parts), notices, incomplete };
}

/** The calls that turn a delivered reply into another. Its attachments and poll stay, and none is sent twice. */
export function orderForEdit(delivered: readonly PartReceipt[], reply: Reply, planner: Planner): Order {
  const present = delivered.filter(
    ({ messageIds, kind, status }) => messageIds.length > 0 && (kind !== "deletion" || status !== "sent"),
  );
  const kept = present
    .filter(({ kind }) => kind === "media" || kind === "caption" || kind === "poll")
    .map((part): PartReceipt => ({ ...part, status: "sent" }));
  const shown = present.flatMap(({ kind, messageIds }) =>
    kind && kind !== "deletion" ? [] : messageIds.map((messageId) => ({ messageId })),
  );
  const keepsPoll = reply.poll !== undefined && kept.some(({ kind }) => kind === "poll");
  // Only a message whose text is rewritten can have its buttons changed.
  const keepsButtons = present.some(
    ({ hasButtons, kind }, index) => hasButtons && (index > 0 || kind !== "caption"),
  );
  const digests = new Set(kept.flatMap(({ files }) => files ?? []));
  const fresh = {
    ...reply,
    files: reply.files.filter(({ digest }) => !digests.has(digest)),
    kept: reply.files.filter(({ digest }) => digests.has(digest)),
    poll: keepsPoll ? undefined : reply.poll,
    buttons: keepsButtons ? undefined : reply.buttons,
    notices: [...reply.notices, ...(keepsPoll ? [POLL_KEPT] : []), ...(keepsButtons ? [BUTTONS_KEPT] : [])],
  };

  const [first] = present;
  if (first?.kind !== "caption") return { ...orderFor(fresh, planner, shown), settled: kept };

  // The text began in a caption. It stays one if it still fits, and otherwise moves to messages below.
  const { parts, notices, incomplete } = planner.plan(fresh, false);
  const [text, ...others] = parts.filter(isText);
  const fitted =
    text &&
    others.length === 0 &&
    !(text.buttons && first.messageIds.length > 1) &&
    planner.typesetter.caption(text.blocks);
  const caption = fitted ? { ...text, ...fitted } : planner.typesetter.blank();
  const actions = revise(
    [{ messageId: first.messageIds[0]!, caption: true }, ...shown],
    [caption, ...parts.filter((part) => !fitted || part !== text)],
  );
  return {
    actions,
    notices,
    incomplete,
    settled: [
      { ...kept[0]!, kind: fitted ? "caption" : "media", hasButtons: caption.buttons && true },
      ...kept.slice(1),
    ],
  };
}
