import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { inspect } from "node:util";
import { type FailureKind, SendError } from "replywire";
import { describeError, expectInOrder, expectSame, kindOf, quote } from "../expectations.js";
import { declared, need } from "../report.js";
import { everyForm } from "../sample-files.js";
import type { Trial } from "../trial.js";

const RETRY_AFTER_MS = 7000;
/** Real time for a request to reach a loopback server. Were it too short, the abort must still end the call. */
const IN_FLIGHT_MS = 100;

const CAUSES: Record<FailureKind, string> = {
  "rate-limited": "The platform said to wait",
  transient: "The platform had a passing fault",
  unsupported: "The platform refused this form of a message",
  rejected: "The platform refused the conversation",
  uncertain: "The platform posted a message and its answer was lost",
};

/** What the adapter throws when the platform fails in this way. */
async function thrownBy(trial: Trial, kind: FailureKind): Promise<unknown> {
  const part = await trial.part("Hello");
  await trial.stage({ kind, retryAfterMs: kind === "rate-limited" ? RETRY_AFTER_MS : undefined });
  const outcome = await trial.settle(
    () => trial.adapter.send(part, trial.context()),
    `${CAUSES[kind]}, and send never ended. It must throw at once, and leave waiting to the core.`,
  );
  if (outcome.status === "rejected") return outcome.reason;
  const isRetry = (await trial.arrived()).length > (kind === "uncertain" ? 1 : 0);
  const cure = isRetry
    ? "It must try once: take out any retry, the SDK's own too, and throw"
    : "Check the platform's answer, and throw";
  assert.fail(`${CAUSES[kind]}, but send succeeded. ${cure} a SendError with { kind: "${kind}" }.`);
}

function classifies(kind: FailureKind): (trial: Trial) => Promise<void> {
  return async (trial) => {
    const error = await thrownBy(trial, kind);
    // The core takes any other error to be uncertain.
    assert.ok(
      (kindOf(error) ?? "uncertain") === kind,
      `${CAUSES[kind]}, and send threw ${describeError(error)}. Throw a SendError with { kind: "${kind}" }.`,
    );
  };
}

function expectNoSecret(token: string, what: string, value: unknown, cure: string): void {
  const text = inspect(value, { depth: 8, maxStringLength: null, maxArrayLength: null });
  assert.ok(
    !text.includes(token) && !text.includes(encodeURIComponent(token)),
    `The token is in ${what}. ${cure}`,
  );
}

function tokenOf({ harness }: Trial): string {
  need(harness.token, "The harness names no `token` to look for.");
  return harness.token;
}

/** A failure says what it proves, and gives nothing away. */
export const failureChecks = {
  "rate-limited": classifies("rate-limited"),

  async "retry-after"(trial: Trial): Promise<void> {
    const error = await thrownBy(trial, "rate-limited");
    const waitMs = error instanceof SendError ? error.retryAfterMs : undefined;
    assert.ok(
      waitMs !== undefined && waitMs >= RETRY_AFTER_MS && waitMs <= RETRY_AFTER_MS * 2,
      `The platform said to wait ${RETRY_AFTER_MS} ms, but retryAfterMs is ${waitMs}. Pass it on, in milliseconds.`,
    );
  },

  transient: classifies("transient"),
  unsupported: classifies("unsupported"),
  rejected: classifies("rejected"),
  uncertain: classifies("uncertain"),

  async idempotency(trial: Trial): Promise<void> {
    declared(trial.capabilities.idempotent, "idempotent");
    const cure =
      "Give the platform context.key, or a hash of all of it, to know a repeat by. Or take out `idempotent`.";
    for (const [form, reply] of await everyForm(trial)) {
      const once = (await trial.send(reply)).messages.length;
      await trial.ignoreEarlier();
      trial.recorder.repeatSends = true;
      const { messages } = await trial.send(reply, cure);
      trial.recorder.repeatSends = false;
      expectSame(
        `After sending ${form} twice with one key, the number of messages`,
        messages.length,
        once,
        cure,
      );
    }

    await trial.ignoreEarlier();
    const part = await trial.part("Hello");
    const { key } = trial.context();
    for (const suffix of [".0", ".1"])
      await trial.succeed("send", () => trial.adapter.send(part, trial.context({ key: key + suffix })));
    const { length } = await trial.arrived();
    expectSame("After two keys that differ only at the end, the number of messages", length, 2, cure);
  },

  async secrets(trial: Trial): Promise<void> {
    const token = tokenOf(trial);
    for (const [, reply] of await everyForm(trial)) await trial.send(reply);
    const messages = await trial.arrived();
    expectInOrder(messages, ["Hello"], "The chat is searched too, so messages() must show it.");
    const account = await trial.settle(() => trial.adapter.check?.(trial.context().signal));
    const outcomes = trial.recorder.calls.map(({ outcome }) => outcome);
    expectNoSecret(
      token,
      "what a method gave",
      [account, outcomes],
      "Keep it out of ids, notices and names.",
    );
    expectNoSecret(token, "the log", trial.logged, "Log no URL, header or option that holds it.");
    expectNoSecret(token, "the chat", messages, "Link to no URL that holds it.");
  },

  async "secrets-in-failures"(trial: Trial): Promise<void> {
    const token = tokenOf(trial);
    need(trial.harness.fail, "The harness has no fail(), with which to stage a failure.");
    const part = await trial.part("Hello");
    let staged = 0;
    for (const kind of Object.keys(CAUSES) as FailureKind[]) {
      if ((await trial.harness.fail({ kind })) === false) continue;
      staged++;
      const outcome = await trial.settle(() => trial.adapter.send(part, trial.context()));
      const cure = "Write your own message, or use networkFailure(). An SDK's error often holds the request.";
      expectNoSecret(token, `the error for a "${kind}" failure`, outcome, cure);
      expectNoSecret(token, `the log of a "${kind}" failure`, trial.logged, cure);
    }
    need(staged > 0, "The harness could stage no failure.");
  },

  async credentials(trial: Trial): Promise<void> {
    const check = declared(trial.adapter.check, "check").bind(trial.adapter);
    const account = await trial.succeed("check", () => check(trial.context().signal));
    assert.ok(
      typeof account === "string" && account,
      `check gave ${quote(account)}. Give the account's name.`,
    );
    const { length } = await trial.arrived();
    expectSame(
      "After check, the number of messages",
      length,
      0,
      "Try the credentials with a call that posts nothing.",
    );
  },

  async open(trial: Trial): Promise<void> {
    declared(trial.adapter.open, "open");
    const { length } = await trial.arrived();
    expectSame("After open, the number of messages", length, 0, "Getting ready must post nothing.");
  },

  async close(trial: Trial): Promise<void> {
    declared(trial.adapter.close, "close");
    const unused = trial.unopened();
    await trial.succeed("close, on an unused adapter,", () => unused.close!(), "Close only what was opened.");
    await trial.send("Last");
    await trial.succeed("close", () => trial.adapter.close!());
  },

  // Last, since a request that was aborted before it left leaves its failure staged.
  async abort(trial: Trial): Promise<void> {
    const part = await trial.part("Hello");
    need(trial.harness.fail, "The harness has no fail(), with which to stage a failure.");
    // With a connection made, the next request leaves at once.
    await trial.send("First");
    await trial.stage({ kind: "hang" });
    const controller = new AbortController();
    const [outcome] = await Promise.all([
      trial.settle(
        () => trial.adapter.send(part, trial.context({ signal: controller.signal })),
        "send went on after its signal aborted. Pass context.signal to the request.",
      ),
      pause(IN_FLIGHT_MS).then(() => controller.abort()),
    ]);
    assert.ok(
      outcome.status === "rejected",
      "The platform never answered, but send succeeded. Await the request.",
    );
    assert.ok(
      (kindOf(outcome.reason) ?? "uncertain") === "uncertain",
      `An aborted send threw ${describeError(outcome.reason)}. It may have arrived, so its kind is "uncertain".`,
    );
  },
};
