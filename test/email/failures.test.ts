import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { email } from "replywire/email";
import { samples, testEngine } from "replywire/testing";
import { expect, onTestFinished, test } from "vitest";
import { ada, setup } from "./setup.js";

const from = "assistant@example.com";

/** Starts a server on loopback, and gives its port. */
async function serving(serve: (socket: Socket) => unknown): Promise<number> {
  const server = createServer((socket) => serve(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

test.each([
  [{ kind: "transient" }, "sent", 1],
  [{ kind: "rate-limited" }, "sent", 1],
  [{ kind: "uncertain" }, "uncertain", 1],
  [{ status: 554, body: "5.7.1 Looks like spam" }, "failed", 0],
] as const)("after %j the reply is %s, in %i mails", async (failure, status, mails) => {
  const { fake, engine } = await setup();
  fake.fail(failure);
  expect((await engine.send(ada, "Hello")).status).toBe(status);
  expect(fake.messages()).toHaveLength(mails);
  expect(new Set(fake.calls.map(({ params }) => params.id)).size).toBe(1);
});

test("a pool does not send again after a lost answer", async () => {
  const { fake } = await setup();
  const transport = { url: fake.url, pool: true, auth: { user: "assistant", pass: fake.token } };
  const engine = testEngine({ mail: email({ from, transport }) });
  onTestFinished(() => engine.close());
  fake.fail({ kind: "uncertain" });

  const statuses = [(await engine.send(ada, "One")).status, (await engine.send(ada, "Two")).status];
  expect(statuses).toEqual(["uncertain", "sent"]);
  expect(fake.messages().map(({ text }) => text)).toEqual(["One", "Two"]);
});

test("a connection that drops before the mail has left is tried again", async () => {
  const port = await serving((socket) => socket.end("220 Hello\r\n").resume());
  const engine = testEngine({
    mail: email({ from, transport: { host: "127.0.0.1", port }, retryForMs: 5000 }),
  });
  const retries: string[] = [];
  engine.on("retry", ({ kind }) => retries.push(kind));

  expect((await engine.send(ada, "Hello")).status).toBe("failed");
  expect(retries).toContain("transient");
});

test.each([
  [
    "alan@example.com",
    "550 5.1.1 No such user",
    "sent",
    "the copy for alan@example.com",
    ["ada@example.com"],
  ],
  ["ada@example.com", "450 4.2.1 Later", "failed", "took only the copies", ["alan@example.com"]],
])("when only %s is refused, nobody gets the mail twice", async (address, reply, status, says, reached) => {
  const { fake, engine } = await setup();
  fake.refusedRecipients.set(address, reply);
  const receipt = await engine.send(ada, { text: "Hello", extras: { cc: "alan@example.com" } });

  expect(receipt).toMatchObject({ status, notices: [{ message: expect.stringContaining(says) }] });
  expect(fake.messages().map(({ to }) => to)).toEqual(reached);
});

test("a file that makes the mail too large is left out, and the text says so", async () => {
  const { fake, engine } = await setup({}, { maxBytes: 20_000 });
  const receipt = await engine.send(ada, {
    text: "Here",
    attachments: [{ name: "big.pdf", data: samples.pdf(30_000) }],
  });

  expect(receipt).toMatchObject({ status: "partial", notices: [{ code: "media-too-large" }] });
  expect(fake.messages()).toMatchObject([{ text: expect.stringMatching(/^Here.*big\.pdf/s), files: [] }]);
});

test("check logs in, sends nothing, and names the cure for a wrong password", async () => {
  const { fake, engine } = await setup();
  const wrong = testEngine({
    mail: email({ from, transport: fake.url.replace("//", "//me:wrong-password@") }),
  });

  expect(await engine.check("mail")).toBe("Assistant <assistant@example.com>");
  await expect(wrong.check("mail")).rejects.toThrow(/535.*Check the user and the password/);
  expect(fake.calls).toEqual([]);
});

test.each([
  ["a URL", (pass: string) => `smtp://me:${pass}@smtp.invalid`, "failed"],
  ["options", (pass: string) => ({ host: "smtp.invalid", auth: { user: "me", pass } }), "failed"],
  ["a URL that allows it", (pass: string) => `smtp://me:${pass}@smtp.invalid?requireTLS=false`, "sent"],
])("a password goes to another machine without TLS only if allowed: %s", async (_, transportWith, status) => {
  const { fake } = await setup();
  // Whatever host this proxy is asked for, it connects to the fake.
  const port = await serving((client) =>
    client.once("data", () => {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      client.pipe(connect(Number(new URL(fake.url).port), "127.0.0.1").on("error", () => {})).pipe(client);
    }),
  );
  const engine = testEngine(
    { mail: email({ from, transport: transportWith(fake.token) }) },
    { proxy: `http://127.0.0.1:${port}` },
  );

  const notices = status === "failed" ? [{ message: expect.stringContaining("offers no TLS") }] : [];
  expect(await engine.send(ada, "Hello")).toMatchObject({ status, notices });
});
