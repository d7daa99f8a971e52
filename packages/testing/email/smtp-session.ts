import type { Socket } from "node:net";
import { createInterface } from "node:readline";

/** What an SMTP session leaves to its server. Each method gives a reply, such as `250 2.0.0 OK`. */
interface SmtpHost {
  readonly password: string;
  readonly maxBytes: number;
  recipient(address: string): string;
  /** It may also give `drop`, to close the connection, or `hang`, to say no more. */
  mail(recipients: readonly string[], message: Buffer): Promise<string>;
}

/** Speaks as much SMTP as a client needs to log in and submit mail, until the connection closes. */
export async function serveSmtp(socket: Socket, host: SmtpHost): Promise<void> {
  let isKnown = false;
  /** Present from `MAIL` on. */
  let recipients: string[] | undefined;
  /** Present from `DATA` on. */
  let lines: string[] | undefined;

  const answer = (command: string): string => {
    const [verb = "", , secret = ""] = command.split(" ");
    switch (verb.toUpperCase()) {
      case "EHLO":
        return `250-fake.example\r\n250-SIZE ${host.maxBytes}\r\n250-8BITMIME\r\n250-SMTPUTF8\r\n250 AUTH PLAIN`;
      case "AUTH":
        isKnown = Buffer.from(secret, "base64").toString().split("\0")[2] === host.password;
        return isKnown ? "235 2.7.0 Welcome" : "535 5.7.8 Bad credentials";
      case "MAIL":
        if (!isKnown) return "530 5.7.0 Log in first";
        recipients = [];
        return "250 2.1.0 OK";
      case "RCPT": {
        const address = /^RCPT TO:<([^\s<>,]+@[^\s<>,@]+)>/i.exec(
          Buffer.from(command, "latin1").toString(),
        )?.[1];
        if (!recipients) return "503 5.5.1 MAIL comes first";
        const reply = address ? host.recipient(address) : "501 5.1.3 Bad address";
        if (reply.startsWith("2")) recipients.push(address!);
        return reply;
      }
      case "DATA":
        if (!recipients?.length) return "554 5.5.1 No recipients";
        lines = [];
        return "354 Go ahead";
      case "RSET":
        recipients = undefined;
        return "250 2.0.0 OK";
      case "QUIT":
        return "221 2.0.0 Bye";
      default:
        return "502 5.5.1 Not implemented";
    }
  };

  socket.setEncoding("latin1").write("220 fake.example ESMTP\r\n");
  for await (const line of createInterface({ input: socket, crlfDelay: Infinity })) {
    if (!lines) socket.write(`${answer(line)}\r\n`);
    else if (line !== ".") lines.push(line.replace(/^\./, ""));
    else {
      const reply = await host.mail(recipients!, Buffer.from(`${lines.join("\r\n")}\r\n`, "latin1"));
      lines = recipients = undefined;
      if (reply === "drop") socket.destroy();
      else if (reply !== "hang") socket.write(`${reply}\r\n`);
    }
  }
}
