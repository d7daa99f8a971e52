import { type Block, paragraph } from "../contract/document.js";
import { addNotice, type Notice } from "../contract/notice.js";
import { BUTTONS_REFUSED, fallbackFor, type Refusal } from "../plan/fallback.js";
import { buttonsAsText } from "../plan/interactive.js";
import type { AnyPart } from "../plan/part-builder.js";
import type { Planner } from "../plan/planner.js";
import { revise, shownBy, type Step } from "../plan/steps.js";
import { confirmGuesses, type Delivery, replaceSteps } from "./delivery.js";

/** Puts the next plainer form in the place of a step that was refused. Says whether there was one. */
export function degrade(delivery: Delivery, index: number, refusal: Refusal, planner: Planner): boolean {
  const { steps, progress } = delivery;
  const step = steps[index]!;
  const asText = (blocks: Block[], replyTo: string | undefined, notice: Notice): true => {
    const { builder } = planner;
    replaceSteps(
      delivery,
      index,
      1,
      revise([], planner.address(builder.text(builder.own(blocks)), { replyTo })),
    );
    addNotice(progress.notices, notice);
    return true;
  };
  if (step.call === "react") {
    const message = `The channel has no reaction ${step.emoji}, so it went as a message.`;
    return asText([paragraph(step.emoji)], step.messageId, { code: "reaction-as-text", message });
  }
  if (step.call === "edit" && step.buttonsOnly) {
    const { buttons } = step.part;
    return buttons !== undefined && asText(buttonsAsText(buttons.flat()), undefined, BUTTONS_REFUSED);
  }

  const isGuess = refusal.refused === undefined;
  // No plainer form of an earlier part got past these same words, so the form is not what they object to.
  const isHopeless = isGuess && progress.notices.some(({ message }) => message === refusal.message);
  if (!step.part || isHopeless) return false;
  const note = (notice: Notice, isLoss = false): void => {
    addNotice(isGuess || progress.guesses ? (progress.guesses ??= []) : progress.notices, notice);
    // A file that is given up stays so, whatever becomes of the text that takes its place.
    if (isLoss) confirmGuesses(delivery);
  };

  // A message that has refused an edit is only being cleared away, and must not be offered another.
  const isClearing = (other: Step): boolean => other.call === "delete" && other.optional === true;
  const clearing = steps.slice(index + 1).filter(isClearing);
  const later = steps.slice(index + 1).filter((other) => !isClearing(other));
  const laterParts = later.flatMap(({ part }) => part ?? []);
  const redo = (shown: readonly Step[], parts: readonly AnyPart[], removal: Step[] = []): void =>
    replaceSteps(delivery, index, steps.length, [...revise(shownBy(shown), parts), ...removal, ...clearing]);

  const fallback = fallbackFor(step.part, refusal, planner);
  if (fallback) {
    for (const notice of fallback.notices) note(notice, fallback.loses);
    progress.incomplete ||= fallback.loses === true;
    // An edit that becomes several parts needs the messages below it too, or its text would come after theirs.
    if (step.call === "edit") redo([step, ...later], [...fallback.parts, ...laterParts]);
    else replaceSteps(delivery, index, 1, revise([], fallback.parts));
    return true;
  }
  if (step.call !== "edit") return false;

  // The message cannot take the text, so the text moves one message down and the last of it is sent anew.
  const removal: Step[] = step.caption ? [] : [{ call: "delete", messageId: step.messageId, optional: true }];
  redo(later, step.part.blocks.length > 0 ? [step.part, ...laterParts] : laterParts, removal);
  note({ code: "edit-as-new", message: "A message could not be edited, so its text was sent anew." });
  return true;
}
