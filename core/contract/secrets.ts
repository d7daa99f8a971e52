import { unescape } from "node:querystring";

const SECRET_NAME =
  /token|secret|key|pass|pwd|auth|credential|cookie|signature|webhook|proxy|^(?:url|dsn|sig)$/i;
/** Options with such a name are secret however short they are. */
const PASSWORD_NAME = /pass|pwd|secret/i;
/** A shorter secret could be part of an ordinary word, so it is removed only where it stands alone. */
const DISTINCTIVE_LENGTH = 8;
const MAX_DEPTH = 8;
/** Tokens that are renewed every hour would otherwise pile up for as long as the process lives. */
const MAX_ADDED = 32;
const URL_PASSWORD = /(?<=:\/\/[^\s:/@]{0,256}:)[^\s/]{1,512}(?=@)/g;
const HIDDEN = "[secret]";

/** One channel's secrets, which it takes out of any text that may reach a receipt, an event or a log. */
export class Secrets {
  readonly #found = new Set<string>();
  readonly #added: string[] = [];

  /** Finds them among a channel's options: by usual names, by the plugin's own `names`, and inside URLs. */
  constructor(options: object, names: readonly string[] = []) {
    const seen = new Set<object>();
    const visit = (value: unknown, name: string, isInSecret: boolean, depth: number): void => {
      const isNamed = names.includes(name) || PASSWORD_NAME.test(name);
      const isSecret = isInSecret || isNamed || SECRET_NAME.test(name);
      if (typeof value === "string") this.#findIn(value.trim(), isSecret, isNamed);
      else if (typeof value === "number" && names.includes(name)) this.#found.add(String(value));
      else if (value instanceof URL) visit(value.href, name, isInSecret, depth);
      else if (isWorthVisiting(value) && depth < MAX_DEPTH && !seen.has(value)) {
        seen.add(value);
        const entries = isMapLike(value) ? value.entries() : Object.entries(value);
        for (const [key, inner] of entries)
          visit(inner, Array.isArray(value) ? name : String(key), isSecret, depth + 1);
      }
    };
    visit(options, "", false, 0);
  }

  /** Adds one that was made at run time, such as an access token. */
  add(secret: string): void {
    if (secret && !this.#added.includes(secret) && this.#added.push(secret) > MAX_ADDED) this.#added.shift();
  }

  redact(text: string): string {
    const spellings = [...this.#found, ...this.#added].flatMap((secret) => [
      secret,
      encodeURIComponent(secret.toWellFormed()),
      JSON.stringify(secret).slice(1, -1),
    ]);
    // Longest first, or one that holds another would be left half shown.
    return spellings
      .sort((a, b) => b.length - a.length)
      .reduce(withoutSecret, text)
      .replace(URL_PASSWORD, HIDDEN);
  }

  #findIn(value: string, isSecret: boolean, isPassword: boolean): void {
    const url = value.includes("://") ? URL.parse(value) : null;
    const password = url?.password ?? "";
    const parameters = [...(url?.searchParams ?? [])].filter(([name]) => SECRET_NAME.test(name));
    const short = [password, unescape(password), isPassword ? value : ""];
    const long = [
      ...parameters.map(([, parameter]) => parameter),
      url?.username && !password ? url.username : "",
      // The second is the token of a header such as "Bearer abc".
      ...(isSecret ? [value, value.replace(/^\w+ /, "")] : []),
    ];
    for (const secret of short) if (secret) this.#found.add(secret);
    for (const secret of long) if (secret.length >= DISTINCTIVE_LENGTH) this.#found.add(secret);
  }
}

function isWorthVisiting(value: unknown): value is object {
  return typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
}

/** A Map or Headers, told by its shape, since naming `Headers` makes Node load its whole HTTP client. */
function isMapLike(value: object): value is Map<unknown, unknown> {
  return "get" in value && "entries" in value && typeof value.entries === "function";
}

function withoutSecret(text: string, secret: string): string {
  if (secret.length >= DISTINCTIVE_LENGTH) return text.replaceAll(secret, HIDDEN);
  return text.replaceAll(secret, (_, at: number) =>
    /[\p{L}\p{N}[]/u.test(text.charAt(at - 1)) || /[\p{L}\p{N}]/u.test(text.charAt(at + secret.length))
      ? secret
      : HIDDEN,
  );
}
