import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { stringify } from "node:querystring";
import type { Channel, ChannelOptions, Extras } from "replywire";
import { email, type EmailOptions } from "replywire/email";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
  Refusal,
} from "../fake-platform.js";
import { type EmailMessage, readMail } from "./read-mail.js";
import { serveSmtp } from "./smtp-session.js";

/** Options of {@link fakeEmail}. */
export interface FakeEmailOptions extends FakeOptions {
  /** The largest mail that it takes, once encoded. Default 25 MB. */
  readonly maxBytes?: number;
}

const FROM = "Assistant <assistant@example.com>";
/** RFC 5322, section 2.1.1. */
const LONGEST_LINE = 998;
const ANSWERS = {
  "rate-limited": { status: 421, body: "4.7.28 Too much mail" },
  transient: { status: 451, body: "4.3.0 Try again later" },
  unsupported: { status: 552, body: "5.3.4 Too large" },
  rejected: { status: 550, body: "5.2.1 Mailbox disabled" },
};

/** An SMTP server with a mailbox for every address. A call is one whole mail, and an answer's `status` is SMTP's. */
export class FakeEmail extends FakePlatform<EmailMessage> {
  readonly token: string = "fake-smtp-password";
  /** Addresses to refuse, each with its reply, such as `550 5.1.1 No such user`. */
  readonly refusedRecipients: Map<string, string> = new Map();
  readonly recipients: readonly [string, string] = ["ada@example.com", "grace@example.com"];
  readonly sampleExtras: readonly Extras[] = [
    { cc: ["alan@example.com"], references: ["<first@example.com>"] },
  ];
  readonly inapplicable: Readonly<Record<string, string>> = {
    "http-408": "SMTP is not HTTP.",
    "http-413": "SMTP is not HTTP.",
    "retry-after": "SMTP does not say how long to wait.",
  };
  readonly #password = this.token;
  readonly #maxBytes: number;
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (socket) => void this.#converse(socket));

  constructor(options: FakeEmailOptions) {
    super(options);
    this.#maxBytes = options.maxBytes ?? 25_000_000;
  }

  /** Such as `smtp://127.0.0.1:41234`. */
  override get url(): string {
    return `smtp://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  channel(options: Partial<EmailOptions> & ChannelOptions = {}): Channel {
    const { protocol, host } = new URL(this.url);
    // The conformance suite stages a fault of TLS by giving the fake a URL that asks for it.
    const transport = `${protocol.endsWith("s:") ? "smtps" : "smtp"}://assistant:${this.token}@${host}`;
    return email({ from: FROM, transport, ...options });
  }

  override reset(): void {
    super.reset();
    this.refusedRecipients.clear();
  }

  override async listen(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  override async close(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  protected async decode({ url, body }: FakeRequest): Promise<Decoded> {
    const recipients = url.searchParams.getAll("to");
    const mail = await readMail(body);
    return {
      method: "DATA",
      params: { recipients, ...mail },
      to: recipients[0],
      isWrite: true,
      perform: () => {
        if (body.length > this.#maxBytes) throw new Refusal("the mail is too large", ANSWERS.unsupported);
        const fault = faultIn(body, mail.headers);
        if (fault) throw new Refusal(fault, { status: 554, body: `5.6.0 ${fault}` });
        // Both copies of a mail arrive, although they have one id.
        for (const to of recipients)
          this.log.put({
            ...mail,
            to,
            id: this.log.get(to, mail.id) ? `${mail.id}${this.calls.length}` : mail.id,
          });
        return { status: 250, body: "2.0.0 Queued" };
      },
    };
  }

  protected answerFor(kind: keyof typeof ANSWERS): FakeAnswer {
    return ANSWERS[kind];
  }

  async #converse(socket: Socket): Promise<void> {
    this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)).on("error", () => {}));
    await serveSmtp(socket, {
      password: this.#password,
      maxBytes: this.#maxBytes,
      recipient: (address) => this.refusedRecipients.get(address) ?? "250 2.1.5 OK",
      mail: async (recipients, body) => {
        const url = new URL(`mailto:?${stringify({ to: recipients })}`);
        const answer = await this.answer({ method: "DATA", url, headers: {}, body });
        return typeof answer === "string" ? answer : `${answer.status} ${String(answer.body ?? "")}`;
      },
    }).catch(() => socket.destroy());
  }
}

function faultIn(raw: Buffer, headers: EmailMessage["headers"]): string | undefined {
  if (
    raw
      .toString("latin1")
      .split("\r\n")
      .some((line) => line.length > LONGEST_LINE)
  )
    return "a line is too long";
  const missing = ["from", "date", "message-id"].find((name) => !headers[name]);
  return missing && `there is no ${missing} header`;
}

/** Starts a fake mail server on a loopback port. */
export function fakeEmail(options: FakeEmailOptions = {}): Promise<FakeEmail> {
  return new FakeEmail(options).listen();
}
