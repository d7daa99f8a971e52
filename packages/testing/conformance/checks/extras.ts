import assert from "node:assert/strict";
import type { Extras } from "replywire";
import { check } from "replywire/schemas";
import { expectInOrder, expectSame } from "../expectations.js";
import { declared, need } from "../report.js";
import type { Trial } from "../trial.js";

function samplesOf({ harness }: Trial): readonly Extras[] {
  need(harness.sampleExtras?.length, "The harness has no sampleExtras.");
  return harness.sampleExtras;
}

/** A reply's `extras` can be stored, and cost it nothing. */
export const extrasChecks = {
  async extras(trial: Trial): Promise<void> {
    const schema = declared(trial.harness.channel.extras, "extras");
    for (const extras of samplesOf(trial)) {
      const checked: unknown = check(schema, extras, "Invalid sampleExtras");
      expectSame(
        "What the extras schema gives, after a trip through JSON,",
        JSON.parse(JSON.stringify(checked)),
        checked,
        "A stored reply keeps its extras as JSON, so the schema must give plain data.",
      );
      const cure = "Extras add to a reply, and its text is still sent.";
      expectInOrder((await trial.send({ text: "Hello", extras }, cure)).messages, ["Hello"], cure);
    }
  },

  async "standalone-extras"(trial: Trial): Promise<void> {
    for (const name of declared(trial.capabilities.standaloneExtras, "standaloneExtras")) {
      const extras = samplesOf(trial).find((sample) => name in sample);
      assert.ok(extras, `None of the harness's sampleExtras has "${name}".`);
      const cure = `Post context.extras.${name} for the part with nothing in it, and for no other.`;
      const alone = await trial.send({ extras }, cure);
      expectSame(`With "${name}" alone, the number of messages`, alone.messages.length, 1, cure);
      const { messages } = await trial.send({ text: "Hello", extras }, cure);
      expectSame(`With "${name}" and a text, the number of messages`, messages.length, 2, cure);
      expectInOrder(messages.slice(1), ["Hello"], cure);
    }
  },
};
