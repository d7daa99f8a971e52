import { inspect } from "node:util";
import { fakeGoogleChat, fakeTeams } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { onFake } from "../support/on-fake.js";

describe.each([
  { name: "Teams", start: fakeTeams, to: "a:1" },
  { name: "Google Chat", start: fakeGoogleChat, to: "spaces/A" },
])("$name's access token", ({ start, to }) => {
  const chat = { channel: "chat", to };
  const forToken = { when: ({ method }) => method === "token" };

  test("is shared, and replaced once it is refused", async () => {
    const { fake, engine, texts } = await onFake(start as typeof fakeTeams);
    await Promise.all([1, 2, 3].map((n) => engine.send({ ...chat, to: to + n }, "Before")));
    expect(fake.tokens.issued).toHaveLength(1);
    fake.tokens.revoke();
    await engine.send(chat, "After");
    expect([fake.tokens.issued.length, texts().length]).toEqual([2, 4]);
  });

  test("stays out of the receipt and the log when an error repeats it", async () => {
    const logged: unknown[] = [];
    const log = (...entry: unknown[]) => void logged.push(entry);
    const logger = { debug: log, info: log, warn: log, error: log };
    const { fake, engine } = await onFake(start as typeof fakeTeams, {}, { logger });
    await engine.send(chat, "First");
    const [token] = fake.tokens.issued;
    fake.fail({ status: 403, body: { error: { message: `No access for ${token}` } } });
    const seen = inspect([await engine.send(chat, "Second"), logged], { depth: null });
    expect(seen).toContain("No access for [secret]");
    expect(seen).not.toContain(token);
  });

  test.each([
    [{ status: 400, body: { error: "invalid_grant", error_description: "Expired" } }, "failed"],
    [{ status: 200, body: {} }, "failed"],
    [{ status: 307, headers: { location: "/elsewhere/token" } }, "failed"],
    [{ status: 502, body: "Bad gateway" }, "sent"],
    [{ kind: "uncertain" } as const, "sent"],
  ])("after %j from its endpoint, a send is %s", async (failure, status) => {
    const { fake, engine, writes } = await onFake(start as typeof fakeTeams);
    fake.fail(failure, forToken);
    expect([(await engine.send(chat, "Hi")).status, writes().length]).toEqual([
      status,
      status === "sent" ? 1 : 0,
    ]);
  });
});
