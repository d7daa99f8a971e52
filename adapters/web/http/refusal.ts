/** A request that gets an error for an answer. Its message is for the caller to read. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }

  toResponse(): Response {
    const { status, message, headers } = this;
    return Response.json(
      { error: { message } },
      { status, headers: { ...headers, "cache-control": "no-store" } },
    );
  }
}

export function unauthorized(message: string): Refusal {
  return new Refusal(401, message, { "www-authenticate": "Bearer" });
}
