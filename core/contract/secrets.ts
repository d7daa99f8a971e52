const SECRET_NAME = /token|secret|key|password|auth|credential|webhook|proxy|^url$/i;
/** Anything shorter would also match ordinary words. */
const MIN_LENGTH = 8;

/** The values among a channel's options that are named like secrets. A webhook's URL is one. */
export function secretsIn(options: object, depth = 2): string[] {
  return Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value === "string")
      return SECRET_NAME.test(name) && value.trim().length >= MIN_LENGTH ? [value.trim()] : [];
    return depth > 0 && typeof value === "object" && value !== null ? secretsIn(value, depth - 1) : [];
  });
}

export function redact(text: string, secrets: readonly string[]): string {
  return secrets.reduce(
    (clean, secret) =>
      clean.replaceAll(secret, "[secret]").replaceAll(encodeURIComponent(secret), "[secret]"),
    text,
  );
}
