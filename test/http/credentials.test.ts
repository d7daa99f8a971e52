import { SendError } from "replywire";
import { apiUrl, cachedToken, token } from "replywire/http";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { connect, failureOf, fileOf, plain, serve, TRANSPORTS } from "./setup.js";

const HOUR_MS = 3_600_000;

/** Issues `minted-token-1`, `minted-token-2` and so on. */
function issuer(expiresInMs = HOUR_MS) {
  const issued: string[] = [];
  const issue = async () => ({
    token: issued[issued.push(`minted-token-${issued.length + 1}`) - 1]!,
    expiresInMs,
  });
  return { auth: cachedToken(issue), issued };
}

describe.each(TRANSPORTS)("through %s", (_, transport) => {
  test.each([
    ["a string", () => "Bearer t"],
    ["a function", () => () => "Bearer t"],
    ["a cached token", () => cachedToken(async () => ({ token: "t", expiresInMs: HOUR_MS }))],
  ])("%s goes only under baseUrl, or where the plugin trusts", async (__, auth) => {
    const [own, other] = [await serve(), await serve()];
    const { api } = connect(`${own.url}/v1`, { ...transport, auth: auth() });

    for (const path of ["/v1/a", "/v10/a", "/v1/../a", "/v1/%2e%2e/a"]) await api.get(own.url + path, plain);
    await api.get(`${other.url}/v1/a`, plain);
    await api.get(`${other.url}/?${own.url}/v1/a`, plain);
    await api.get(`${other.url}/v1/a`, { ...plain, trusted: true });

    const sent = [own, other].map(({ seen }) => seen.map(({ headers }) => headers.authorization ?? "none"));
    expect(sent).toEqual([
      ["Bearer t", "none", "none", "none"],
      ["none", "none", "Bearer t"],
    ]);
  });

  test("calls that a 401 meets together share one renewal, and send their uploads again", async () => {
    const { url, seen } = await serve((response, { headers }) =>
      response.writeHead(headers.authorization === "Bearer minted-token-1" ? 401 : 200).end(),
    );
    const { auth, issued } = issuer();
    const { api } = connect(url, { ...transport, auth });
    const bytes = fileOf([Buffer.from("file")]);

    await Promise.all(Array.from({ length: 10 }, () => api.post("/", { ...plain, bytes })));

    expect(issued).toHaveLength(2);
    expect(seen.map(({ body }) => String(body))).toEqual(Array(20).fill("file"));
  });
});

test.each([
  [HOUR_MS, HOUR_MS - 60_000],
  [30_000, 15_000],
])("a token that lasts %i ms is renewed after %i", async (expiresInMs, renewAfterMs) => {
  const { url, seen } = await serve();
  const { api, clock } = connect(url, { auth: issuer(expiresInMs).auth });

  for (const ms of [renewAfterMs - 1, 1, 0]) {
    await api.get("/", plain);
    await clock.advance(ms);
  }

  expect(seen.map(({ headers }) => headers.authorization!.at(-1))).toEqual(["1", "1", "2"]);
});

test("a second 401 is the account's failure, and neither token reaches the receipt", async () => {
  const { auth, issued } = issuer();
  const { url, seen } = await serve((response) =>
    response.writeHead(401).end(JSON.stringify({ message: `Refused ${issued.join(" and ")}` })),
  );
  const { engine } = connect(url, { auth, errorOf: ({ body }) => body });

  const receipt = await engine.send({ channel: "acme", to: "1" }, "Hello");

  expect(seen).toHaveLength(2);
  expect(receipt.status).toBe("failed");
  expect(JSON.stringify(receipt)).toContain("Refused [secret] and [secret]");
});

test.each([
  [
    new Error("POST /token?secret=hunter2 failed"),
    { kind: "transient", message: expect.not.stringContaining("hunter2") },
  ],
  [new SendError("No answer.", { kind: "uncertain" }), { kind: "transient", maybeDelivered: false }],
  [
    new SendError("Bad client.", { kind: "rejected", scope: "account" }),
    { kind: "rejected", scope: "account" },
  ],
])("a renewal that throws %s sends nothing, and the next call renews again", async (thrown, proves) => {
  const { url, seen } = await serve();
  const failures = [thrown];
  const auth = cachedToken(async () =>
    failures.length > 0 ? Promise.reject(failures.pop()) : { token: "t", expiresInMs: HOUR_MS },
  );
  const { api } = connect(url, { auth });

  expect(await failureOf(api.post("/first", plain))).toMatchObject(proves);
  await api.post("/second", plain);

  expect(seen.map((request) => request.url)).toEqual(["/second"]);
});

test.each([
  [apiUrl, " HTTPS://Acme.example:443/v1// ", "https://acme.example/v1"],
  [apiUrl, "acme.example", /http or https/],
  [apiUrl, "https://ann:hunter2@acme.example", /no credentials/],
  [apiUrl, "https://acme.example/?key=1", /or query/],
  [token("Ask Acme."), "abc\n", "abc"],
  [token("Ask Acme."), " ", /is missing\. Ask Acme\./],
  [token("Ask Acme."), "a\r\nb", /no token has/],
])("option schema %# reads %j as %s", (schema, given, expected) => {
  const { output, issues } = v.safeParse(schema, given);

  if (typeof expected === "string") expect({ output, issues }).toEqual({ output: expected });
  else expect(issues?.[0].message).toMatch(expected);
});
