import assert from "node:assert/strict";
import { type Attachment, type Channel, type Part, SendError } from "replywire";
import { describeError, kindOf } from "../expectations.js";
import { forwardProxy, gateway, hangingUp } from "../loopback.js";
import { need } from "../report.js";
import { neededFiles, sampleFiles, needUploads } from "../sample-files.js";
import type { Trial } from "../trial.js";

const KIT = "httpClient from replywire/http does this.";
/** More than the headers and fields of any request, so that an upload can be told by its size. */
const UPLOAD_BYTES = 50_000;

/** Skips the check unless the channel is known to dial its platform. Gives the way to point it at another origin. */
function needNetwork({ harness }: Trial): (url: string) => Channel {
  need(harness.channelAt, "The harness has no channelAt(), with which to stage a fault of the network.");
  return harness.channelAt;
}

/** What the adapter throws for a part. With none it is opened and sent a text, since opening may meet the fault first. */
async function thrownBy(trial: Trial, cause: string, part?: Part<unknown>): Promise<unknown> {
  const { adapter } = trial;
  const message = part ?? (await trial.part("Hello"));
  const outcome = await trial.settle(async () => {
    if (!part) await adapter.open?.(trial.context().signal);
    return adapter.send(message, trial.context());
  }, `${cause}, and send never ended.`);
  assert.ok(outcome.status === "rejected", `${cause}, but send succeeded.`);
  return outcome.reason;
}

/** Fails unless the message is known not to have been posted, and would be tried again. */
async function expectUnsent(trial: Trial, cause: string, part?: Part<unknown>): Promise<void> {
  const error = await thrownBy(trial, cause, part);
  assert.ok(
    error instanceof SendError && error.kind === "transient" && !error.maybeDelivered,
    `${cause}, and send threw ${describeError(error)}. Nothing was posted, so throw a SendError with ` +
      `{ kind: "transient" } and no maybeDelivered. ${KIT}`,
  );
}

function breakingOff(file: Attachment): Attachment {
  return {
    ...file,
    async *open() {
      for await (const bytes of file.open()) {
        yield bytes.subarray(0, bytes.length / 2);
        break;
      }
      throw new Error("The file could not be read.");
    },
  };
}

/** A channel over HTTP knows what each fault of the network proves. */
export const networkChecks = {
  async proxy(trial: Trial): Promise<void> {
    needNetwork(trial);
    const cure = `Make every request through context.proxy. ${KIT}`;
    const proxy = await trial.keep(forwardProxy());
    const proxied = trial.fork(trial.harness.channel, { proxy: `http://${proxy.host}` });
    await proxied.open();
    const opened = proxy.received();
    await proxied.send("Hello", cure);
    assert.ok(proxy.received() > opened, `A text went past the proxy. ${cure}`);
    if (trial.capabilities.media?.byUrl) return;

    for (const { kind, reply, part } of await sampleFiles(trial)) {
      const { maxBytes = Infinity } = trial.capabilities.media!.kinds[kind]!;
      const extra = Math.min(UPLOAD_BYTES, maxBytes - part.media[0]!.size);
      const before = proxy.received();
      await proxied.send(reply(1, extra), cure);
      assert.ok(proxy.received() - before >= extra, `An upload went past the proxy. ${cure}`);
    }
  },

  async "connection-refused"(trial: Trial): Promise<void> {
    const channelAt = needNetwork(trial);
    const gone = await hangingUp();
    await gone.close();
    await expectUnsent(trial.fork(channelAt(`http://${gone.host}`)), "The connection was refused");
  },

  async "tls-handshake"(trial: Trial): Promise<void> {
    const channelAt = needNetwork(trial);
    const { host } = await trial.keep(hangingUp());
    await expectUnsent(
      trial.fork(channelAt(`https://${host}`)),
      "The connection closed in the TLS handshake",
    );
  },

  async "http-408"(trial: Trial): Promise<void> {
    const channelAt = needNetwork(trial);
    const { host } = await trial.keep(gateway(408));
    await expectUnsent(trial.fork(channelAt(`http://${host}`)), "A gateway answered 408");
  },

  async "http-413"(trial: Trial): Promise<void> {
    const channelAt = needNetwork(trial);
    const { host } = await trial.keep(gateway(413));
    const cause = "A gateway answered 413 to a short text";
    const error = await thrownBy(trial.fork(channelAt(`http://${host}`)), cause);
    assert.ok(
      kindOf(error) === "rejected" ||
        (kindOf(error) === "unsupported" && (error as SendError).refused === "file"),
      `${cause}, and send threw ${describeError(error)}. No retry and no shorter text can help, so throw a ` +
        `SendError with { kind: "unsupported", refused: "file" }. ${KIT}`,
    );
  },

  async "broken-upload"(trial: Trial): Promise<void> {
    needNetwork(trial);
    needUploads(trial);
    for (const { kind, part } of await neededFiles(trial)) {
      const cause = `A file of the kind "${kind}" broke off as it was read`;
      await expectUnsent(trial, cause, { ...part, media: part.media.map(breakingOff) });
    }
  },

  async "bad-credentials"(trial: Trial): Promise<void> {
    const { withBadCredentials } = trial.harness;
    need(withBadCredentials, "The harness has no withBadCredentials().");
    const cause = "The platform refused the credentials";
    const error = await thrownBy(trial.fork(withBadCredentials()), cause);
    assert.ok(
      error instanceof SendError && error.kind === "rejected" && error.scope === "account",
      `${cause}, and send threw ${describeError(error)}. Throw a SendError with ` +
        '{ kind: "rejected", scope: "account" }, so that stored replies wait until they work again.',
    );
  },
};
