// The example of a plugin, tested as its author would: a fake of the platform, and the conformance suite.
import {
  type Decoded,
  type FakeAnswer,
  FakePlatform,
  type FakeRequest,
  Refusal,
  testChannel,
} from "replywire/testing";
import { ntfy } from "../../../examples/ntfy.js";

const TOKEN = "tk_0123456789abcdef";
const STATUS = { "rate-limited": 429, transient: 503, unsupported: 400, rejected: 403 };

class FakeNtfy extends FakePlatform {
  readonly token = TOKEN;

  channel() {
    return ntfy({ server: this.url, token: this.token });
  }

  protected decode({ headers, body }: FakeRequest): Decoded {
    const params = JSON.parse(body.toString());
    const { topic: to, message: text, title: subject, priority = 3 } = params;
    const perform = (): FakeAnswer => {
      if (headers.authorization !== `Bearer ${TOKEN}`) throw new Refusal("wrong token", { status: 401 });
      if (Buffer.byteLength(text) > 4096) throw new Refusal("too long", { status: 400 });
      const id = String(this.calls.length);
      this.log.put({ id, to, text, subject, silent: priority < 3, files: [] });
      return { status: 200, body: { id } };
    };
    return { method: "publish", params, to, isWrite: true, perform };
  }

  protected answerFor(kind: keyof typeof STATUS, retryAfterMs: number): FakeAnswer {
    return { status: STATUS[kind], headers: { "retry-after": String(retryAfterMs / 1000) } };
  }
}

const fake = await new FakeNtfy({}).listen();
const { passed } = await testChannel(fake, { thread: false }).finally(() => fake.close());
console.log(JSON.stringify(passed));
