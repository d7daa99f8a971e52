import { fakeSlack, testEngine } from "replywire/testing";
import { afterAll, afterEach } from "vitest";

export const target = { channel: "slack", to: "C1" };

/** One fake for a file of tests, emptied after each, and a way to make engines on it. */
export async function useSlack() {
  const fake = await fakeSlack({ shareDelayMs: 20 });
  const engines: { close(): Promise<void> }[] = [];
  afterEach(async () => {
    await Promise.all(engines.splice(0).map((engine) => engine.close()));
    fake.reset();
  });
  afterAll(() => fake.close());

  const start = (
    options?: Parameters<typeof fake.channel>[0],
    engineOptions?: Parameters<typeof testEngine>[1],
  ) => {
    const engine = testEngine({ slack: fake.channel(options) }, engineOptions);
    engines.push(engine);
    return engine;
  };
  return { fake, start, texts: () => fake.messages().map(({ text }) => text) };
}

/** How Slack says no. */
export const refusal = (error: string, more = {}) => ({ status: 200, body: { ok: false, error, ...more } });

export const on = (name: string, times = 1) => ({
  when: ({ method }: { method: string }) => method === name,
  times,
});

export const codes = ({ notices }: { notices: readonly { code: string }[] }) =>
  notices.map(({ code }) => code);

export const table = (rows: number, columns = 2) =>
  ["head", "-", ...Array.from({ length: rows }, (_, row) => `r${row}`)]
    .map(
      (name) =>
        `|${Array.from({ length: columns }, (_, at) => (name === "-" ? name : `${name}c${at}`)).join("|")}|`,
    )
    .join("\n");
