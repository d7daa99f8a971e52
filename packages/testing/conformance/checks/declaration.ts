import assert from "node:assert/strict";
import type { Format } from "replywire";
import { inspect } from "replywire/schemas";
import { capabilitiesSchema } from "../capabilities-schema.js";
import { expectSame } from "../expectations.js";
import { declared } from "../report.js";
import type { Trial } from "../trial.js";
import { EVERY_BLOCK } from "./text.js";

/** What can be told from the adapter alone. */
export const declarationChecks = {
  async capabilities({ adapter, capabilities, harness }: Trial): Promise<void> {
    const { faults } = inspect(capabilitiesSchema, capabilities);
    const listed = faults.map(({ path, message }) => `capabilities.${path.join(".")}: ${message}`);
    assert.ok(faults.length === 0, `${listed.join(". ")}.`);
    assert.ok(
      adapter.render || !(capabilities.rich ?? capabilities.budgets),
      "`rich` and `budgets` do nothing without a render method. Add one, or take them out.",
    );
    assert.ok(
      !capabilities.appendDrafts || (adapter.draft && adapter.edit),
      "`appendDrafts` needs a draft method, and an edit method with which to end a draft.",
    );
    assert.ok(
      !capabilities.standaloneExtras?.length || harness.channel.extras,
      "`standaloneExtras` needs an `extras` schema in defineChannel, or no reply can have them.",
    );
  },

  async render(trial: Trial): Promise<void> {
    const { adapter, capabilities } = trial;
    const render = declared(adapter.render, "render").bind(adapter);
    const { parts } = await trial.engine.plan(trial.target, EVERY_BLOCK);
    const blocks = parts.flatMap((part) => part.blocks);
    const formats: Format[] = capabilities.rich ? ["rich", "formatted", "plain"] : ["formatted", "plain"];

    for (const format of formats) {
      await trial.succeed(
        `render([], "${format}")`,
        () => render([], format),
        "A file with no caption has no blocks.",
      );
      const copy = structuredClone(blocks);
      const first = await trial.succeed(`render(blocks, "${format}")`, () => render(copy, format));
      const cure = "The planner renders the same blocks many times, so render must keep and change nothing.";
      expectSame("After render, its blocks", copy, blocks, cure);
      expectSame("A second rendering", render(copy, format), first, cure);
      assert.ok(
        typeof first === "string" || (first?.body !== undefined && Number.isFinite(first.length)),
        "render must give a string, or { body, length } with the length that counts against maxLength.",
      );
    }

    for (const [format, limits] of [
      ["formatted", capabilities],
      ["rich", capabilities.rich],
    ] as const) {
      for (const name in limits?.budgets) {
        const rendered = render(blocks, format);
        assert.ok(
          typeof rendered !== "string" && rendered.usage?.[name] !== undefined,
          `The budget "${name}" is never spent. Have render give { body, length, usage: { ${name} } }, even for 0.`,
        );
      }
    }
  },
};
