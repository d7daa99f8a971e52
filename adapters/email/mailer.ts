import type { Transporter } from "nodemailer";
import { SendError, type SendResult } from "replywire";
import { failureOf } from "./errors.js";
import type { Mail } from "./mail.js";
import type { EmailOptions } from "./options.js";

/** What is read here of nodemailer's options. */
interface TransportOptions {
  readonly url?: string;
  readonly host?: string;
  readonly service?: string;
  readonly secure?: boolean;
  readonly auth?: object;
  readonly ignoreTLS?: boolean;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[?::1\]?)$/i;

/** Hands mails to a server through nodemailer, once each. */
export class Mailer {
  readonly #transporter: Transporter;
  /** The ids of the mails under way whose last byte has been taken. */
  readonly #handedOver = new Set<string>();

  static async open(transport: EmailOptions["transport"], proxy: string | undefined): Promise<Mailer> {
    const { createTransport } = await import("nodemailer").catch(() => {
      throw new SendError("The email channel could not load nodemailer. Run: npm install nodemailer", {
        kind: "rejected",
        scope: "account",
      });
    });
    const given: TransportOptions = typeof transport === "string" ? { url: transport } : transport;
    return new Mailer(
      createTransport({
        ...(needsTls(given) && { requireTLS: true }),
        ...(proxy && { proxy, ...defaultPort(given) }),
        ...given,
        // A pool would otherwise send a mail again by itself.
        maxRequeues: 0,
        disableFileAccess: true,
        disableUrlAccess: true,
      }),
    );
  }

  private constructor(transporter: Transporter) {
    this.#transporter = transporter;
    // nodemailer reports a connection lost before the greeting just as one lost after the mail, so we watch the mail.
    transporter.use("stream", ({ data, message }, done) => {
      message.processFunc((bytes) => bytes.once("end", () => this.#handedOver.add(data.messageId!)));
      done();
    });
  }

  async send(mail: Mail): Promise<SendResult> {
    const { messageId, to, signal } = mail;
    const sent = await this.#transporter
      .sendMail(mail)
      .catch((error: unknown) => {
        throw failureOf(error, this.#handedOver.has(messageId) || signal?.aborted === true);
      })
      .finally(() => this.#handedOver.delete(messageId));

    const refused: string[] = sent.rejected ?? [];
    // Whatever the reason, another try would give those who were accepted a second copy.
    if (refused.includes(sent.envelope.to[0]!))
      throw new SendError(`The mail server refused ${to.address}, and took only the copies.`, {
        kind: "rejected",
      });
    return {
      // Some servers replace the id, and an answer then names theirs.
      messageIds: [sent.serverMessageId ?? messageId],
      notices: refused.map((address) => ({
        code: "copy-refused",
        message: `The mail server refused the copy for ${address}.`,
      })),
    };
  }

  /** Connects and logs in. */
  async verify(): Promise<void> {
    await Promise.resolve(this.#transporter.verify()).catch((error: unknown) => {
      throw failureOf(error, false);
    });
  }

  close(): void {
    this.#transporter.close();
  }
}

/** nodemailer chooses a port only after it has asked the proxy for one. */
function defaultPort({ url = "", secure, service }: TransportOptions): { port?: number } {
  if (service || URL.parse(url)?.port) return {};
  return { port: secure || /^smtps:/i.test(url) ? 465 : 587 };
}

/** Left to itself, nodemailer sends a password in the clear to a server that offers no STARTTLS. */
function needsTls({ url = "", host, service, auth, ignoreTLS }: TransportOptions): boolean {
  const parsed = URL.parse(url);
  const isDecided =
    ignoreTLS || parsed?.searchParams.has("requireTLS") || parsed?.searchParams.has("ignoreTLS");
  const isLocal = !service && LOOPBACK.test(parsed?.hostname ?? host ?? "localhost");
  return Boolean(auth || parsed?.username) && !isLocal && !isDecided;
}
