import assert from "node:assert/strict";
import { expectInOrder, expectSame, numbered, quote } from "../expectations.js";
import { declared, need } from "../report.js";
import { everyForm, sampleFiles } from "../sample-files.js";
import type { Delivered, Trial } from "../trial.js";

/** Whether a file or a poll went without a feature that only text has, and the adapter's notice said so. */
function isExcused({ parts: [first], receipt }: Delivered, code: string): boolean {
  return first?.blocks.length === 0 && receipt.notices.some((notice) => notice.code === code);
}

/** Each message goes where it was meant to, in its turn and with its flags. */
export const addressingChecks = {
  async order(trial: Trial): Promise<void> {
    const { engine, target } = trial;
    const cure =
      "send must resolve only once the message is in the chat: await the request, and any processing.";
    const words = numbered(12);
    await Promise.all(words.map((word) => trial.accepted(engine.send(target, word), cure)));
    expectInOrder(await trial.arrived(), words, cure);

    const [file] = await sampleFiles(trial);
    if (!file) return;
    await trial.ignoreEarlier();
    await Promise.all(
      [file.reply(), "After"].map((reply) => trial.accepted(engine.send(target, reply), cure)),
    );
    const seen = (await trial.arrived()).map(({ text }) => (text.includes("After") ? "text" : "file"));
    expectSame("What arrived", seen, ["file", "text"], cure);
  },

  async recipients(trial: Trial): Promise<void> {
    const cure = "Post to context.to, and have messages(to) give only that recipient's.";
    const to = trial.otherRecipient;
    await trial.ignoreEarlier(to);
    await trial.accepted(
      trial.engine.send({ ...trial.target, to }, "Private"),
      "Give the harness `recipients` that the platform has.",
    );
    const messages = await trial.arrived();
    assert.ok(messages.length === 0, `A message for ${to} reached ${trial.target.to}. ${cure}`);
    expectInOrder(await trial.arrived(to), ["Private"], cure);
  },

  async threads(trial: Trial): Promise<void> {
    const thread = await trial.thread();
    need(thread, "The harness names no `thread`.");
    for (const [form, reply] of await everyForm(trial)) {
      const cure = "Post every part to context.thread, and have messages() report `thread`.";
      const { messages } = await trial.send(reply, cure, thread);
      expectSame(
        `The thread of ${form}`,
        [...new Set(messages.map((message) => message.thread))],
        [thread],
        cure,
      );
    }

    const { engine, adapter } = trial;
    const cure = "edit and delete get context.thread too, and may need it to find the message.";
    const { receipt } = await trial.send("Before", cure, thread);
    if (adapter.edit) await trial.accepted(engine.edit(receipt, "After"), cure);
    if (adapter.delete) await trial.accepted(engine.delete(receipt), cure);
  },

  async replies(trial: Trial): Promise<void> {
    declared(trial.capabilities.replies, "replies");
    const replyTo = await trial.post("Question");
    for (const [form, reply] of await everyForm(trial)) {
      const cure = "Pass on part.replyTo, and have messages() report `replyTo`.";
      const sent = await trial.send({ ...reply, replyTo }, cure);
      if (isExcused(sent, "reply-ignored")) continue;
      const [first] = sent.messages;
      // On some platforms, to answer a message is to post in its thread.
      expectSame(`The message that ${form} answers`, first?.replyTo ?? first?.thread, replyTo, cure);
    }
  },

  async "reply-to-deleted"(trial: Trial): Promise<void> {
    declared(trial.capabilities.replies, "replies");
    const replyTo = await trial.post("Question");
    await trial.remove(replyTo);
    await trial.engine.send(trial.target, { text: "Answer", replyTo });
    const cure = 'Post it anyway, or throw a SendError with { kind: "unsupported", refused: "reply" }.';
    expectInOrder(await trial.arrived(), ["Answer"], `It answered a message that was deleted. ${cure}`);
  },

  async subject(trial: Trial): Promise<void> {
    declared(trial.capabilities.subject, "subject");
    const cure = "Pass on part.subject as plain text, and have messages() report `subject`.";
    const subject = "Grüße: *1* <b> &amp; 報告";
    for (const [form, reply] of await everyForm(trial)) {
      const { messages } = await trial.send({ ...reply, subject }, cure);
      const subjects = [...new Set(messages.map((message) => message.subject))];
      expectSame(`The subject of ${form}`, subjects, [subject], cure);
    }
  },

  async silent(trial: Trial): Promise<void> {
    declared(trial.capabilities.silent, "silent");
    const cure = "Pass on part.silent, and have messages() report `silent`.";
    for (const [form, reply] of await everyForm(trial)) {
      for (const silent of [true, false]) {
        const sent = await trial.send({ ...reply, silent }, cure);
        if (silent && isExcused(sent, "silent-ignored")) continue;
        const [first] = sent.messages;
        expectSame(`On ${form}, \`silent\``, first?.silent ?? false, silent, cure);
      }
    }
  },

  async "link-preview"(trial: Trial): Promise<void> {
    declared(trial.capabilities.linkPreview, "linkPreview");
    const cure = "Pass on part.linkPreview, and have messages() report `linkPreview`.";
    // A rich format may have no previews to turn off.
    trial.recorder.refusedFormats.add("rich");
    for (const linkPreview of [false, true]) {
      const [first] = (await trial.send({ text: "https://example.com/", linkPreview }, cure)).messages;
      assert.ok(
        (first?.linkPreview ?? true) === linkPreview,
        `A text sent with linkPreview: ${linkPreview} arrived as ${quote(first)}. ${cure}`,
      );
    }
  },
};
