import type { Block } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import type { Poll } from "../contract/payload.js";
import type { PartReceipt } from "../contract/receipt.js";
import type { Reply } from "../protocol/reply.js";
import { fitButtons } from "./interactive.js";
import { isVisible } from "./nodes.js";
import type { AnyPart } from "./part-builder.js";
import type { Planner } from "./planner.js";
import { isText, type Plan, revise, type Shown, type Step } from "./steps.js";
import { withoutEmptySlots } from "./verbatim.js";

/** What the core remembers of a delivered reply, beyond what its receipt says. */
export interface Remembered {
  /** The part's body may be missing. */
  readonly lastText: { readonly messageId: string; readonly part: AnyPart } | undefined;
  readonly textPoll: Poll | undefined;
}

const BUTTONS_KEPT = {
  code: "buttons-kept",
  message: "The buttons are under an attachment or a poll, so they stay as they were.",
};
const TEXT_UNKNOWN = {
  code: "buttons-kept",
  message: "This channel changes buttons only with their text, which is no longer known. Give the text too.",
};
const POLL_KEPT = { code: "poll-kept", message: "A poll cannot be edited, so the first one stays." };
const MAY_REMAIN = {
  code: "duplicate-possible",
  message: "A message of the first reply got no answer and has no id, so it may still show.",
};

/** The calls that turn a delivered reply into another. Its attachments and poll stay, and none is sent twice. */
export function planEdit(
  delivered: readonly PartReceipt[],
  reply: Reply,
  planner: Planner,
  remembered: Remembered | undefined,
): Plan {
  if (reply.isStopped) return unchanged(delivered, reply.notices, reply.incomplete);
  const present = delivered
    .filter(({ messageIds, kind }) => messageIds.length > 0 && kind !== "recaption")
    .filter(({ kind, status }) => kind !== "deletion" || status !== "sent")
    .map((part): PartReceipt => ({
      ...part,
      status: "sent",
      ...(part.kind === "deletion" && { kind: undefined }),
    }));
  const digests = new Set(present.flatMap(({ files }) => files ?? []));
  const hasPoll = remembered?.textPoll !== undefined || present.some(({ kind }) => kind === "poll");
  const isInDoubt = delivered.some(
    ({ status, messageIds }) => status === "uncertain" && messageIds.length === 0,
  );
  const fresh = {
    ...reply,
    files: reply.files.filter(({ digest }) => !digests.has(digest)),
    kept: reply.files.filter(({ digest }) => digests.has(digest)),
    poll: hasPoll ? undefined : reply.poll,
    notices: [
      ...reply.notices,
      ...(hasPoll && reply.poll ? [POLL_KEPT] : []),
      ...(isInDoubt ? [MAY_REMAIN] : []),
    ],
  };
  const textPoll = remembered?.textPoll;
  if (!isVisible(withoutEmptySlots(reply.blocks)) && present.length > 0)
    return { ...keepText(present, { ...fresh, subject: undefined }, planner, remembered), textPoll };
  return replaceText(present, { ...fresh, poll: textPoll ?? fresh.poll }, planner);
}

/** The receipt of an edit that was not made must still name the messages. */
function unchanged(parts: readonly PartReceipt[], notices: readonly Notice[], incomplete: boolean): Plan {
  return { steps: [], settled: parts.map((part) => ({ ...part, status: "failed" })), notices, incomplete };
}

/** An edit with no text changes the buttons if it names any, and adds whatever else it has below. */
function keepText(
  present: readonly PartReceipt[],
  reply: Reply,
  planner: Planner,
  remembered?: Remembered,
): Plan {
  const { builder } = planner;
  const unfit: Block[] = [];
  const notices = [...reply.notices];
  const buttons = fitButtons(reply, planner.builder.capabilities.buttons, { added: unfit, notices });
  const rest = planner.plan({ ...reply, blocks: builder.own(unfit), buttons: undefined, notices });
  if (!reply.buttons || !builder.capabilities.buttons) return { ...rest, settled: present };

  if (builder.capabilities.buttons.maxTextLength === 0) {
    // The buttons are a message of their own, which comes and goes with them.
    const old = present.filter(({ hasButtons }) => hasButtons);
    const shown = old.flatMap(({ messageIds }) => messageIds.map((messageId) => ({ messageId })));
    const steps = revise(shown, buttons ? [{ ...builder.blank(), buttons }] : []);
    return {
      ...rest,
      steps: [...steps, ...rest.steps],
      settled: present.filter(({ hasButtons }) => !hasButtons),
    };
  }
  const holder =
    present.findLast(({ hasButtons }) => hasButtons) ??
    present.findLast(({ kind }) => !kind) ??
    present.at(-1)!;
  const messageId = holder.messageIds.at(-1)!;
  if (editsButtonsAlone(holder, planner)) {
    const settled = present.map((part) =>
      part === holder && part.kind ? withButtonsFlag(part, buttons) : part,
    );
    return { ...rest, steps: [buttonsEdit(messageId, buttons, planner), ...rest.steps], settled };
  }
  const text = remembered?.lastText;
  if (text?.messageId !== messageId)
    return unchanged(present, [...notices, holder.kind ? BUTTONS_KEPT : TEXT_UNKNOWN], true);
  const part = { ...builder.restore(text.part), buttons };
  const steps: Step[] = [{ call: "edit", part, messageId, caption: false }, ...rest.steps];
  return { ...rest, steps, settled: present.filter((other) => other !== holder) };
}

function replaceText(present: readonly PartReceipt[], given: Reply, planner: Planner): Plan {
  const { builder } = planner;
  const shown = present.flatMap(({ kind, messageIds }) =>
    kind ? [] : messageIds.map((messageId) => ({ messageId })),
  );
  // Buttons under a message whose text is not rewritten need a call of their own.
  const holder = present.find(
    ({ hasButtons, kind }, index) => hasButtons && kind && (index > 0 || kind !== "caption"),
  );
  const canChange = holder && editsButtonsAlone(holder, planner);
  const unfit: Block[] = [];
  const notices = [...given.notices, ...(holder && !canChange ? [BUTTONS_KEPT] : [])];
  const buttons =
    holder && canChange
      ? fitButtons(given, planner.builder.capabilities.buttons, { added: unfit, notices })
      : undefined;
  const reply = holder
    ? { ...given, blocks: [...given.blocks, ...builder.own(unfit)], buttons: undefined, notices }
    : given;
  const kept = present
    .filter(({ kind }) => kind === "media" || kind === "caption" || kind === "poll")
    .map((part) => (part === holder && canChange ? withButtonsFlag(part, buttons) : part));

  const plan =
    present[0]?.kind === "caption"
      ? recaption(kept, shown, reply, planner)
      : { ...planner.plan(reply, shown), settled: kept };
  if (!holder || !canChange) return plan;
  return { ...plan, steps: [...plan.steps, buttonsEdit(holder.messageIds.at(-1)!, buttons, planner)] };
}

/** Text that began in a caption stays one if it still fits, and otherwise moves to messages below. */
function recaption(
  [first, ...kept]: readonly PartReceipt[],
  shown: readonly Shown[],
  reply: Reply,
  planner: Planner,
): Plan {
  const { parts, ...account } = planner.layOut(reply, false);
  const { messageIds } = first!;
  const [text, ...others] = parts.filter(isText);
  const fitted =
    text &&
    others.length === 0 &&
    !(text.buttons && messageIds.length > 1) &&
    planner.builder.caption(text.blocks);
  const caption = fitted ? { ...text, ...fitted } : planner.builder.blank();
  const steps = revise(
    [{ messageId: messageIds[0]!, caption: true }, ...shown],
    [caption, ...parts.filter((part) => !fitted || part !== text)],
  );
  const files = withButtonsFlag({ ...first!, kind: fitted ? "caption" : "media" }, caption.buttons);
  return { ...account, steps, settled: [files, ...kept] };
}

function editsButtonsAlone({ kind }: PartReceipt, { builder }: Planner): boolean {
  const editAlone = builder.capabilities.buttons?.editAlone;
  return editAlone === "except-polls" ? kind !== "poll" : editAlone === true;
}

function buttonsEdit(messageId: string, buttons: AnyPart["buttons"], { builder }: Planner): Step {
  return {
    call: "edit",
    part: { ...builder.blank(), buttons },
    messageId,
    caption: false,
    buttonsOnly: true,
  };
}

function withButtonsFlag(part: PartReceipt, buttons: AnyPart["buttons"]): PartReceipt {
  return { ...part, hasButtons: buttons && true };
}
