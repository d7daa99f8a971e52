import assert from "node:assert/strict";
import type { CallContext, SendResult } from "replywire";
import {
  describeError,
  expectInOrder,
  expectSame,
  kindOf,
  numbered,
  quote,
  squeezed,
  textIn,
} from "../expectations.js";
import { declared, need } from "../report.js";
import { sampleFiles } from "../sample-files.js";
import type { Trial } from "../trial.js";

/** Longer than the engine leaves between two previews. */
const PAUSE_MS = 2500;
const WORDS = numbered(4);

/** Streams some words slowly, which must end up in the chat once. Gives how many calls came before the end. */
async function streamArrives(trial: Trial, cure: string): Promise<number> {
  const turn = trial.engine.turn(trial.target);
  for (const word of WORDS) {
    turn.write(`${word} is here. `);
    await trial.clock.advance(PAUSE_MS);
    await trial.idle();
  }
  const early = trial.recorder.calls.length;
  await trial.accepted(turn.end(), cure);
  expectSame("The finished text", textIn(await trial.arrived()).match(/w\d+z/g), WORDS, cure);
  return early;
}

/** Makes a call that a platform may have only in a thread. Gives its result, and the context that it worked in. */
async function whereSupported<T>(
  trial: Trial,
  method: string,
  call: (context: CallContext) => Promise<T>,
): Promise<[T, CallContext]> {
  const context = trial.context();
  const outcome = await trial.settle(() => call(context));
  if (outcome.status === "fulfilled") return [outcome.value, context];
  assert.ok(
    kindOf(outcome.reason) === "unsupported",
    `${method} threw ${describeError(outcome.reason)}. Where the platform has none, throw { kind: "unsupported" }.`,
  );
  const inThread = trial.context({ thread: await trial.thread() });
  await trial.ignoreEarlier();
  const cure = "Give the harness `recipients`, or a `thread`, where the platform has it.";
  return [await trial.succeed(method, () => call(inThread), cure), inThread];
}

/** What is unfinished can be shown, and leaves nothing behind. */
export const streamChecks = {
  async drafts(trial: Trial): Promise<void> {
    const draft = declared(trial.adapter.draft, "draft").bind(trial.adapter);
    declared(!trial.capabilities.appendDrafts, "drafts that replace each other");
    const part = await trial.part("Unfinished");
    const blank = await trial.blankPart();
    const [, context] = await whereSupported(trial, "draft", (place) => draft(part, place));
    await trial.succeed(
      "A draft with no blocks",
      () => draft(blank, context),
      "It must take the draft away.",
    );
    const { length } = await trial.arrived();
    expectSame("After a draft, the number of messages", length, 0, "A draft must post nothing.");
  },

  async "append-drafts"(trial: Trial): Promise<void> {
    const { adapter } = trial;
    declared(trial.capabilities.appendDrafts && adapter.draft && adapter.edit, "appendDrafts");
    const [start, longer, final] = [
      await trial.part("One"),
      await trial.part("One two"),
      await trial.part("Three"),
    ];
    const opening = { messageId: undefined, sequence: 1, markdown: "One", added: "One" };
    const [result, context] = await whereSupported(trial, "draft", (place) =>
      adapter.draft!(start, place, opening),
    );
    const messageId = (result as Partial<SendResult> | undefined)?.messageIds?.[0];
    assert.ok(
      typeof messageId === "string",
      `A draft's first call gave ${quote(result)}. Return { messageIds }.`,
    );

    const growth = { messageId, sequence: 2, markdown: "One two", added: " two" };
    await trial.succeed("A draft's second call", () => adapter.draft!(longer, context, growth));
    const texts = async (): Promise<string[]> => (await trial.arrived()).map(({ text }) => squeezed(text));
    const unfinished = await texts();
    const cure =
      "Append growth.added to growth.messageId, or send growth.markdown where the platform takes it all.";
    // A harness need not count a draft among the messages.
    if (unfinished.length > 0) expectSame("A draft that grew", unfinished, ["Onetwo"], cure);

    const ending = "With target.endsDraft, edit must end the draft as one message with just part.body.";
    const target = { messageId, caption: false, endsDraft: true };
    const last = trial.context({ thread: context.thread });
    await trial.succeed("The edit that ends a draft", () => adapter.edit!(target, final, last), ending);
    expectSame("What an ended draft left", await texts(), ["Three"], ending);
  },

  async previews(trial: Trial): Promise<void> {
    need(trial.adapter.edit ?? trial.adapter.draft, "The adapter declares neither edit nor draft.");
    const cure = "A stream is shown by repeated calls of draft, or else of edit, and each replaces the last.";
    need((await streamArrives(trial, cure)) > 1, "The engine showed no previews on this channel.");
  },

  async streaming(trial: Trial): Promise<void> {
    const streaming = declared(trial.capabilities.streaming, "streaming");
    const usual = trial.fork(trial.harness.channel, { streaming });
    await usual.open();
    await streamArrives(usual, `With streaming: "${streaming}", each part must be posted once.`);
    if (streaming !== "whole") return;

    await usual.ignoreEarlier();
    const cure =
      'With streaming: "whole", a turn is one message. Give media a maxCaptionLength, and every kind the same `album`.';
    const earlier = usual.recorder.calls.length;
    const turn = usual.engine.turn(usual.target);
    void turn.block("Before");
    for (const { reply } of await sampleFiles(usual)) void turn.block({ ...reply(), voice: undefined });
    await usual.accepted(turn.end("After"), cure);
    // A platform may show one call's text and files as several messages.
    const sends = usual.recorder.calls.slice(earlier).filter(({ method }) => method === "send");
    expectSame("After a turn, the number of sends", sends.length, 1, cure);
    expectInOrder(await usual.arrived(), ["Before", "After"], cure);
  },

  async status(trial: Trial): Promise<void> {
    const status = declared(trial.adapter.status, "status").bind(trial.adapter);
    const line = "Reading *a* <b>";
    const [, context] = await whereSupported(trial, "status", (place) => status(line, place));
    const expectShown = async (expected: string | undefined, cure: string): Promise<void> => {
      if (!trial.harness.statusOf) return;
      const shown = await trial.harness.statusOf(context.to, context.thread);
      expectSame("The status line", shown || undefined, expected, cure);
    };
    await expectShown(line, "status must show its text as it is.");
    for (const cure of [
      "status(null) must take the line away.",
      "It must succeed when there is no line, too.",
    ]) {
      await trial.succeed("status(null)", () => status(null, context), cure);
      await expectShown(undefined, cure);
    }
    const { length } = await trial.arrived();
    expectSame("After a status, the number of messages", length, 0, "A status must post nothing.");
  },

  async typing(trial: Trial): Promise<void> {
    const typing = declared(trial.adapter.typing, "typing").bind(trial.adapter);
    for (const activity of ["text", "image", "animation", "video", "audio", "voice", "document"] as const)
      await trial.succeed(
        `typing("${activity}")`,
        () => typing(activity, trial.context()),
        "Any activity may come.",
      );
    const { length } = await trial.arrived();
    expectSame("After typing, the number of messages", length, 0, "An indicator must post nothing.");
  },
};
