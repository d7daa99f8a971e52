import { SendError, type SendErrorOptions } from "replywire";

/** What nodemailer adds to an error. */
interface SmtpError {
  readonly message?: string;
  readonly code?: string;
  /** The command that was answered, or `CONN`. */
  readonly command?: string;
  readonly responseCode?: number;
  readonly response?: string;
}

type Rule = SendErrorOptions & { readonly cure?: string };

const LONGEST_QUOTE = 300;
const ACCOUNT = { kind: "rejected", scope: "account" } as const;
const BAD_LOGIN: Rule = { ...ACCOUNT, cure: "Check the user and the password in `transport`." };

/** What a failure proves. `mayHaveLeft` says that the server may have had the whole mail. */
export function failureOf(error: unknown, mayHaveLeft: boolean): SendError {
  const smtp = error as SmtpError;
  const { code, responseCode = 0, response = "", message = "" } = smtp;
  if (responseCode >= 400) {
    const { cure = "", ...rule } = ruleFor(smtp);
    const said = `The mail server answered "${quoted(response)}". ${cure}`;
    return new SendError(said.trim(), { ...rule, code: responseCode });
  }
  if (mayHaveLeft) return new SendError("No answer came from the mail server.", { kind: "uncertain", code });
  if (code === "EAUTH" || code === "ENOAUTH")
    return new SendError(`Could not log in to the mail server (${quoted(message)}). ${BAD_LOGIN.cure}`, {
      ...ACCOUNT,
      code,
    });
  const isOurFault = code === "EENVELOPE" || code === "EMESSAGE" || code === "ECONFIG";
  return new SendError(`The mail server was not given the mail (${quoted(message)}).`, {
    kind: isOurFault ? "rejected" : "transient",
    code,
  });
}

/** Goes by the reply's code (RFC 5321), its enhanced code (RFC 3463), and the command that it answers. */
function ruleFor({ code, command = "", responseCode = 0, response = "" }: SmtpError): Rule {
  const enhanced = /^\d{3}[ -](\d\.\d+\.\d+)/.exec(response)?.[1] ?? "";
  if (enhanced === "4.7.28") return { kind: "rate-limited", scope: "account" };
  if (responseCode < 500) return { kind: "transient" };
  if (command === "STARTTLS")
    return {
      ...ACCOUNT,
      cure: "It offers no TLS. To send the password unencrypted, set `requireTLS: false` in `transport`.",
    };
  if (code === "EAUTH" || responseCode === 530) return BAD_LOGIN;
  // In answer to a recipient, 552 says that the mailbox is full.
  if (command === "RCPT TO") return { kind: "rejected" };
  if (responseCode === 552 || enhanced === "5.3.4")
    return { kind: "unsupported", refused: enhanced.startsWith("5.7.") ? "upload" : "file" };
  if (command === "MAIL FROM") return { ...ACCOUNT, cure: "Check that this account may send as `from`." };
  return command === "DATA" ? { kind: "rejected" } : ACCOUNT;
}

function quoted(text: string): string {
  return text.slice(0, LONGEST_QUOTE).replace(/\s+/g, " ").trim();
}
