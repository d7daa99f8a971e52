import { buffer } from "node:stream/consumers";
import { type Adapter, type ChannelContext, defineChannel, networkFailure, SendError } from "replywire";
import { type HttpOptions, httpClient } from "replywire/http";
import {
  type CheckName,
  type Decoded,
  FakePlatform,
  type FakeRequest,
  receivedFile,
  Refusal,
  testChannel,
} from "replywire/testing";
import { expect, onTestFinished, test } from "vitest";

type Create = (options: { url: string; token: string }, context: ChannelContext) => Adapter;

const STATUS = { "rate-limited": 429, transient: 503, unsupported: 400, rejected: 403 };
const capabilities = { maxLength: 500, media: { kinds: { document: {} } } };

/** A platform that takes a text or a file as a request's body. */
class FakeAcme extends FakePlatform {
  readonly token = "acme-test-token";
  readonly #create: Create;

  constructor(create: Create) {
    super({});
    this.#create = create;
  }

  channel() {
    return defineChannel({ name: "acme", create: this.#create })({ url: this.url, token: this.token });
  }

  protected decode({ url, headers, body }: FakeRequest): Decoded {
    const { to, name } = Object.fromEntries(url.searchParams) as { to: string; name?: string };
    const perform = () => {
      if (headers.authorization !== this.token) throw new Refusal("Bad token", { status: 401 });
      const id = String(this.calls.length);
      const files = name ? [receivedFile("document", name, body)] : [];
      this.log.put({ id, to, text: name ? "" : String(body), files });
      return { status: 200, body: { id } };
    };
    return { method: "post", params: {}, to, isWrite: true, perform };
  }

  protected answerFor(kind: keyof typeof STATUS, retryAfterMs: number) {
    return { status: STATUS[kind], headers: { "retry-after": String(retryAfterMs / 1000) } };
  }
}

async function acme(create: Create) {
  const fake = await new FakeAcme(create).listen();
  onTestFinished(() => fake.close());
  return fake;
}

const onKit =
  (changes: Partial<HttpOptions> = {}): Create =>
  ({ url, token }, context) => {
    const api = httpClient(context, { platform: "Acme", baseUrl: url, auth: token, ...changes });
    return {
      capabilities,
      async send({ body, media: [file] }, { to, signal }) {
        const request = { query: { to, name: file?.name }, bytes: file ?? body, signal };
        return { messageIds: [(await api.post<{ id: string }>("/", request)).id] };
      },
    };
  };

/** It heeds no proxy, and takes each status that it does not know for a refusal of the conversation. */
const byHand: Create = ({ url, token }) => ({
  capabilities,
  async send({ body, media: [file] }, { to, signal }) {
    const response = await fetch(`${url}/?${new URLSearchParams({ to, name: file?.name ?? "" })}`, {
      method: "POST",
      headers: { authorization: token },
      body: file ? await buffer(file.open()) : body,
      signal,
    }).catch((error) => Promise.reject(networkFailure("Acme", error)));
    if (response.ok) return { messageIds: [((await response.json()) as { id: string }).id] };
    const [kind = "rejected"] = Object.entries(STATUS).find(([, status]) => status === response.status) ?? [];
    const retryAfterMs = Number(response.headers.get("retry-after")) * 1000;
    throw new SendError("Refused.", { kind: kind as never, retryAfterMs });
  },
});

const uploadingByHand: Create = (...given) => {
  const [texts, files] = [onKit()(...given), byHand(...given)];
  return { capabilities, send: (part, context) => (part.media[0] ? files : texts).send(part, context) };
};
const neverSure: Create = () => ({ capabilities, send: () => Promise.reject(new Error("fetch failed")) });

// prettier-ignore
const BROKEN: [CheckName, fault: string, Create, says: RegExp][] = [
  ["proxy", "ignores the proxy", byHand, /A text went past the proxy/],
  ["proxy", "uploads past the proxy", uploadingByHand, /An upload went past the proxy/],
  ["connection-refused", "throws a plain error", neverSure, /was refused.*kind: "transient"/],
  ["tls-handshake", "takes it for a lost answer", byHand, /TLS handshake.*"uncertain"/],
  ["http-408", "gives the conversation up", byHand, /408.*"rejected"/],
  ["http-408", "says that a retry may double it", onKit({ statuses: { 408: { maybeDelivered: true } } }), /no maybeDelivered/],
  ["http-413", "would have the text cut ever shorter", onKit({ statuses: { 413: { refused: "length" } } }), /refused: "file"/],
  ["broken-upload", "lets the file's error through", byHand, /broke off.*kind: "transient"/],
  ["bad-credentials", "blames the conversation", byHand, /scope: "account"/],
];
const NETWORK = [...new Set(BROKEN.map(([check]) => check))];

test.each(BROKEN)("%s fails a channel that %s", async (check, _, create, says) => {
  const fake = await acme(create);
  const plugin = defineChannel({ name: "acme", create });
  const { url, token } = fake;
  const harness = {
    channel: plugin({ url, token }),
    messages: (to: string) => fake.messages(to),
    channelAt: (origin: string) => plugin({ url: origin, token }),
    withBadCredentials: () => plugin({ url, token: "revoked-token" }),
  };

  const error = await testChannel(harness, { only: [check] }).catch((thrown) => thrown);

  expect(error.report.failed).toEqual([{ check, message: expect.stringMatching(says) }]);
});

test("a fake gets each of these checks unasked, and a channel on the kit passes them", async () => {
  const fake = await acme(onKit());
  const { url, token } = fake;

  const { passed, warnings } = await testChannel(fake, { thread: false });

  expect(warnings).toEqual([]);
  expect(passed).toEqual(expect.arrayContaining(NETWORK));
  expect(fake).toMatchObject({ url, token });
});

test("what falls short on a fault that nobody asked to stage is a warning", async () => {
  const { warnings } = await testChannel(await acme(byHand), { thread: false });

  expect(warnings.map(({ check }) => check).join(" ")).toBe(
    "proxy tls-handshake http-408 broken-upload bad-credentials",
  );
});

test("a fake's own channel does not stand in for one that replaced it", async () => {
  const fake = await acme(onKit());

  const { passed } = await testChannel(fake, { channel: fake.channel(), only: NETWORK });

  expect(passed).toEqual([]);
});
