import assert from "node:assert/strict";
import { describeError, expectInOrder, expectSame, kindOf, quote, textIn } from "../expectations.js";
import type { Arrived } from "../harness.js";
import { declared } from "../report.js";
import { captionedFiles, everyForm } from "../sample-files.js";
import type { Trial } from "../trial.js";
import { buttonsIn } from "./interactive.js";

/** A larger `maxLength` is tried only this far. */
const LONGEST_EDIT = 50_000;

/** Fails unless the chat shows the new word and no longer the old one, in as many messages as before. */
async function expectReplaced(
  trial: Trial,
  count: number,
  old: string,
  fresh: string,
  cure: string,
): Promise<void> {
  const messages = await trial.arrived();
  expectSame("After an edit, the number of messages", messages.length, count, cure);
  expectInOrder(messages, [fresh], cure);
  assert.ok(!textIn(messages).includes(old), `After an edit, ${quote(old)} still shows. ${cure}`);
}

/** What was delivered can be changed. */
export const changeChecks = {
  async edit(trial: Trial): Promise<void> {
    declared(trial.adapter.edit, "edit");
    const cure = "edit must replace the text of target.messageId with part.body.";
    await trial.send("Above");
    const { receipt } = await trial.send("Before");
    await trial.send("Below");
    await trial.accepted(trial.engine.edit(receipt, "**After** 1<2"), cure);
    await expectReplaced(trial, 3, "Before", "After", cure);
    expectInOrder(await trial.arrived(), ["Above", "After", "1<2", "Below"], cure);

    const { maxLength } = trial.capabilities.rich ?? trial.capabilities;
    const full = "語".repeat(Math.min(maxLength, LONGEST_EDIT));
    const last = await trial.send("Short");
    const shorter =
      "A preview grows to a full message by edits, so lower maxLength to what an edit may hold.";
    await trial.accepted(trial.engine.edit(last.receipt, full), shorter);
    expectInOrder(await trial.arrived(), ["Below", full], shorter);
  },

  async "edit-unchanged"(trial: Trial): Promise<void> {
    declared(trial.adapter.edit, "edit");
    const { receipt } = await trial.send("Same");
    const cure = 'An edit that changes nothing must succeed, since it may be a retry. Ignore "not modified".';
    await trial.accepted(trial.engine.edit(receipt, "Same"), cure);
    expectSame("After that edit, the number of messages", (await trial.arrived()).length, 1, cure);
  },

  async "edit-deleted"(trial: Trial): Promise<void> {
    declared(trial.adapter.edit, "edit");
    const { receipt } = await trial.send("Before");
    await trial.remove(receipt.parts[0]!.messageIds[0]!);
    await trial.engine.edit(receipt, "After");
    const cure =
      'If the message is gone, throw a SendError with { kind: "unsupported", refused: "message" }.';
    expectInOrder(await trial.arrived(), ["After"], cure);
  },

  async "edit-caption"(trial: Trial): Promise<void> {
    declared(trial.adapter.edit, "edit");
    const [file] = await captionedFiles(trial);
    const cure =
      "With target.caption, edit must change only the text, which may be empty, and keep the files.";
    const { receipt, messages } = await trial.send({ ...file!.reply(), text: "Before" });
    const edited = await trial.accepted(trial.engine.edit(receipt, "After"), cure);
    await expectReplaced(trial, messages.length, "Before", "After", cure);
    const target = { messageId: edited.parts[0]!.messageIds[0]!, caption: true };
    const blank = await trial.blankPart();
    await trial.succeed("edit", () => trial.adapter.edit!(target, blank, trial.context()), cure);
    await expectReplaced(trial, messages.length, "After", "", cure);
    const files = (await trial.arrived()).flatMap((message) => message.files ?? []);
    expectSame("After an edit, the number of files", files.length, 1, cure);
  },

  async "edit-buttons"(trial: Trial): Promise<void> {
    declared(trial.adapter.edit, "edit");
    declared(trial.capabilities.buttons, "buttons");
    const cure = "edit must set the message's buttons to part.buttons, and take them away if there are none.";
    let { receipt } = await trial.send({ text: "Pick", buttons: [[{ label: "Old", value: "old" }]] });
    for (const buttons of [[[{ label: "New", value: "new" }]], undefined]) {
      receipt = await trial.accepted(trial.engine.edit(receipt, { text: "Pick", buttons }), cure);
      const shown = (await trial.arrived()).flatMap((message) => buttonsIn(message.buttons));
      expectSame("After an edit, the list of buttons", shown, buttonsIn(buttons), cure);
    }
  },

  async "edit-buttons-alone"(trial: Trial): Promise<void> {
    declared(trial.capabilities.buttons?.editAlone, "buttons.editAlone");
    const cure =
      "With target.buttonsOnly, edit must set the buttons to part.buttons and change nothing else. Or take out `editAlone`.";
    const { adapter } = trial;
    assert.ok(adapter.edit, `The adapter has no edit. ${cure}`);
    const blank = await trial.blankPart();
    const contentOf = (messages: readonly Arrived[]): unknown[] =>
      messages.map(({ text, files = [], poll }) => [text, files.map(({ digest }) => digest), poll]);

    for (const [form, reply] of await everyForm(trial)) {
      if ("poll" in reply && trial.capabilities.buttons!.editAlone === "except-polls") continue;
      await trial.ignoreEarlier();
      const old = [[{ label: "Old", value: "old" }]];
      const { receipt, parts, messages } = await trial.send({ text: "Pick", ...reply, buttons: old });
      const before = contentOf(messages);
      const at = parts.findIndex(({ buttons }) => buttons?.length);
      const messageId = receipt.parts[at]!.messageIds.at(-1)!;
      const target = { messageId, caption: parts[at]!.media.length > 0, buttonsOnly: true };
      for (const buttons of [[[{ label: "New", value: "new" }]], undefined]) {
        await trial.succeed(
          "edit",
          () => adapter.edit!(target, { ...blank, buttons }, trial.context()),
          cure,
        );
        const after = await trial.arrived();
        const shown = after.flatMap((message) => buttonsIn(message.buttons));
        expectSame(`Under ${form}, the list of buttons`, shown, buttonsIn(buttons), cure);
        expectSame(`After its buttons changed, the content of ${form}`, contentOf(after), before, cure);
      }
    }
  },

  async delete(trial: Trial): Promise<void> {
    declared(trial.adapter.delete, "delete");
    const cure = "delete must remove the message with that id, and send must give the id of each message.";
    await trial.send("Kept");
    for (const [form, reply] of await everyForm(trial)) {
      const { receipt } = await trial.send(reply);
      await trial.accepted(trial.engine.delete(receipt), cure);
      const left = await trial.arrived();
      expectSame(`After deleting ${form}, the number of other messages`, left.length, 1, cure);
      expectInOrder(left, ["Kept"], cure);
    }
  },

  async "delete-twice"(trial: Trial): Promise<void> {
    declared(trial.adapter.delete, "delete");
    const { receipt } = await trial.send("Brief");
    await trial.accepted(trial.engine.delete(receipt));
    const cure = "Deleting a message that is already gone must succeed, since it may be a retry.";
    await trial.accepted(trial.engine.delete(receipt), cure);
  },

  async reactions(trial: Trial): Promise<void> {
    declared(trial.adapter.react, "react");
    const cure = "react must add that emoji to that message, and messages() must report `reactions`.";
    const shown: unknown[] = [];
    for (const emoji of ["👍", "🔥"]) {
      const id = await trial.post("News");
      await trial.accepted(trial.engine.react(trial.target, id, emoji), cure);
      const { reactions = [] } = (await trial.message(id)) ?? {};
      expectSame(`After ${emoji}, the number of reactions`, reactions.length, 1, cure);
      shown.push(reactions[0]);
      await trial.accepted(
        trial.engine.react(trial.target, id, emoji),
        "The same reaction again must succeed.",
      );
    }
    // A platform may know an emoji by a name, so all that is sure is that two of them differ.
    assert.ok(shown[0] !== shown[1], `👍 and 🔥 both arrived as ${quote(shown[0])}. ${cure}`);
  },

  async "unknown-reaction"(trial: Trial): Promise<void> {
    const react = declared(trial.adapter.react, "react").bind(trial.adapter);
    const cure =
      'For an emoji that the platform lacks, throw a SendError with { kind: "unsupported" }, and it goes as text.';
    const id = await trial.post("News");
    const outcome = await trial.settle(() => react(id, "🪿", trial.context()));
    if (outcome.status === "rejected")
      assert.ok(
        kindOf(outcome.reason) === "unsupported",
        `react threw ${describeError(outcome.reason)}. ${cure}`,
      );
    else
      assert.ok((await trial.message(id))?.reactions?.length, `react succeeded, but nothing shows. ${cure}`);
  },
};
