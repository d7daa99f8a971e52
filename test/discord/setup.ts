import { fakeClock, fakeDiscord, testEngine } from "replywire/testing";
import { onTestFinished } from "vitest";

export const target = { channel: "discord", to: "42" };

/** A fake Discord and an engine that sends to it, both closed when the test ends. */
export async function setup(options = {}, { fake: fakeOptions = {}, ...engineOptions }: any = {}) {
  const clock = engineOptions.clock ?? fakeClock();
  const fake = await fakeDiscord({ clock, ...fakeOptions });
  const engine = testEngine({ discord: fake.channel(options) }, { ...engineOptions, clock });
  onTestFinished(async () => {
    await engine.close();
    await fake.close();
  });
  return {
    fake,
    engine,
    texts: () => fake.messages().map(({ text }) => text),
    writes: () => fake.calls.filter(({ isWrite }) => isWrite),
  };
}

export const codesOf = ({ notices }: any) => notices.map(({ code }: any) => code);

/** Discord's own error answer. */
export const error = (status: number, code: number, more = {}) => ({
  status,
  body: { code, message: "No", ...more },
});
