import { fakeEmail, type FakeEmail, type FakeEmailOptions, testEngine } from "replywire/testing";
import { onTestFinished } from "vitest";

export const ada = { channel: "mail", to: "ada@example.com" };

export async function setup(
  options: Parameters<FakeEmail["channel"]>[0] = {},
  server: FakeEmailOptions = {},
) {
  const fake = await fakeEmail(server);
  const engine = testEngine({ mail: fake.channel(options) });
  onTestFinished(() => engine.close().finally(() => fake.close()));
  return { fake, engine };
}
