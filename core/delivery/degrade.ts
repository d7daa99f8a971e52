import { paragraph } from "../contract/document.js";
import { fallbackFor } from "../plan/fallback.js";
import type { Planner } from "../plan/planner.js";
import type { SendError } from "../contract/send-error.js";
import { addNotice } from "../contract/notice.js";
import { type Delivery, replaceSteps } from "./delivery.js";
import { type Action, revise, shownBy } from "../plan/steps.js";

/** Puts the next plainer form in the place of a step that was refused. Says whether there was one. */
export function degrade(delivery: Delivery, index: number, error: SendError, planner: Planner): boolean {
  const { steps, progress } = delivery;
  const step = steps[index]!;
  // A message that has refused an edit is only being cleared away, and must not be offered another.
  const isClearing = (action: Action): boolean => action.call === "delete" && action.optional === true;
  const clearing = steps.slice(index + 1).filter(isClearing);
  const later = steps.slice(index + 1).filter((action) => !isClearing(action));
  const laterParts = later.flatMap(({ part }) => part ?? []);

  if (step.call === "react") {
    const { typesetter } = planner;
    const parts = planner.address(typesetter.text(typesetter.own([paragraph(step.emoji)])), {
      replyTo: step.messageId,
    });
    replaceSteps(delivery, index, 1, revise([], parts));
    addNotice(progress.notices, {
      code: "reaction-as-text",
      message: `The channel has no reaction ${step.emoji}, so it went as a message.`,
    });
    return true;
  }
  if (!step.part) return false;

  const fallback = fallbackFor(step.part, error, planner);
  if (fallback) {
    addNotice(progress.notices, fallback.notice);
    progress.incomplete ||= fallback.loses === true;
    // An edit that becomes several parts needs the messages below it too, or its text would come after theirs.
    if (step.call === "edit")
      replaceSteps(delivery, index, steps.length, [
        ...revise(shownBy([step, ...later]), [...fallback.parts, ...laterParts]),
        ...clearing,
      ]);
    else replaceSteps(delivery, index, 1, revise([], fallback.parts));
    return true;
  }
  if (step.call !== "edit") return false;

  // The message cannot take the text, so the text moves one message down and the last of it is sent anew.
  const parts = step.part.blocks.length > 0 ? [step.part, ...laterParts] : laterParts;
  const removal: Action[] = step.caption
    ? []
    : [{ call: "delete", messageId: step.messageId, optional: true }];
  replaceSteps(delivery, index, steps.length, [...revise(shownBy(later), parts), ...removal, ...clearing]);
  addNotice(progress.notices, {
    code: "edit-as-new",
    message: "A message could not be edited, so its text was sent anew.",
  });
  return true;
}
