import type { Channel, ChannelOptions } from "replywire";
import { matrix, type MatrixOptions } from "replywire/matrix";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
  Refusal,
} from "../fake-platform.js";
import { type FakeRate, retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { type Content, type MatrixMessage, pingsOf, placeOf, shown } from "./message.js";

/** Options of {@link fakeMatrix}. */
export interface FakeMatrixOptions extends FakeOptions {
  /** The largest file that it takes. Default 50 MiB. */
  readonly maxFileBytes?: number;
}

const USER_ID = "@bot:example.org";
const MAX_EVENT_BYTES = 65_536;
/** What a homeserver adds to an event's content: ids, hashes and signatures. */
const ENVELOPE_BYTES = 1500;
const TRANSACTION_LIFE_MS = 30 * 60_000;

const ROUTES = Object.entries({
  whoami: /^GET client\/v3\/account\/whoami$/,
  mediaConfig: /^GET client\/v1\/media\/config$/,
  upload: /^POST media\/v3\/upload$/,
  resolveAlias: /^GET client\/v3\/directory\/room\/(?<id>[^/]+)$/,
  getEncryption: /^GET client\/v3\/rooms\/(?<room>[^/]+)\/state\/m\.room\.encryption\/?$/,
  getEvent: /^GET client\/v3\/rooms\/(?<room>[^/]+)\/event\/(?<id>[^/]+)$/,
  send: /^PUT client\/v3\/rooms\/(?<room>[^/]+)\/send\/(?<id>[^/]+)\/[^/]+$/,
  redact: /^PUT client\/v3\/rooms\/(?<room>[^/]+)\/redact\/(?<id>[^/]+)\/[^/]+$/,
  typing: /^PUT client\/v3\/rooms\/(?<room>[^/]+)\/typing\/(?<id>[^/]+)$/,
});

/**
 * A Matrix homeserver. The account has joined every room, and any event that is answered or reacted to exists.
 * Like a real one, it takes plain text in an encrypted room, and edits that no client would show.
 */
export class FakeMatrix extends FakePlatform<MatrixMessage> {
  readonly token = "syt_ZmFrZQ_fakeAccessToken_0123456789";
  readonly recipients = ["!general:example.org", "!random:example.org"] as const;
  /** Synapse's defaults. */
  protected override readonly rates: readonly FakeRate[] = [
    { per: "account", burst: 10, limit: 1, perMs: 5000 },
  ];
  readonly #maxFileBytes: number;
  readonly #aliases = new Map<string, string>();
  readonly #encrypted = new Set<string>();
  /** As they were sent, by room and id. A redacted one has no content left. */
  readonly #events = new Map<string, { readonly type: string; readonly content: Content }>();
  readonly #files = new Map<string | undefined, Uint8Array>();
  readonly #transactions = new Map<string, { readonly answer: FakeAnswer; readonly at: number }>();
  #nextId = 1;

  constructor(options: FakeMatrixOptions) {
    super(options);
    this.#maxFileBytes = options.maxFileBytes ?? 50 * 1024 * 1024;
  }

  channel(options: ChannelOptions & Partial<MatrixOptions> = {}): Channel {
    return matrix({ homeserver: this.url, token: this.token, ...options });
  }

  /** Points an alias, such as `#general:example.org`, at a room's id. */
  addAlias(alias: string, room: string): void {
    this.#aliases.set(alias, room);
  }

  /** Turns on encryption in a room. */
  encrypt(room: string): void {
    this.#encrypted.add(room);
  }

  override remove(to: string | number, messageId: string): void {
    super.remove(to, messageId);
    const event = this.#events.get(`${to} ${messageId}`);
    if (event) this.#events.set(`${to} ${messageId}`, { ...event, content: {} });
  }

  override reset(): void {
    super.reset();
    for (const kept of [this.#aliases, this.#encrypted, this.#events, this.#files, this.#transactions])
      kept.clear();
  }

  protected decode({ method: verb, url, headers, body }: FakeRequest): Decoded {
    const line = `${verb} ${url.pathname.replace(/^\/_matrix\//, "")}`;
    const [method = "unknown", pattern] = ROUTES.find(([, route]) => route.test(line)) ?? [];
    const groups = pattern?.exec(line)?.groups;
    const [room, id] = [groups?.room, groups?.id].map((part = "") => decodeURIComponent(part)) as [
      string,
      string,
    ];
    const content: Content = verb === "PUT" ? JSON.parse(body.toString()) : {};

    const perform = (): FakeAnswer => {
      if (!pattern) throw refusal(404, "M_UNRECOGNIZED", "Unrecognized request");
      if (headers.authorization !== `Bearer ${this.token}`)
        throw refusal(401, "M_UNKNOWN_TOKEN", "Invalid access token passed.");
      if (room && !room.startsWith("!")) throw refusal(403, "M_FORBIDDEN", "The user is not in the room");
      switch (method) {
        case "whoami":
          return ok({ user_id: USER_ID });
        case "mediaConfig":
          return ok({ "m.upload.size": this.#maxFileBytes });
        case "upload":
          return this.#upload(body);
        case "resolveAlias":
          return found(this.#aliases.has(id) && { room_id: this.#aliases.get(id) });
        case "getEncryption":
          return found(this.#encrypted.has(room) && { algorithm: "m.megolm.v1.aes-sha2" });
        case "getEvent": {
          const event = this.#events.get(`${room} ${id}`);
          return found(event && { ...event, event_id: id, room_id: room, sender: USER_ID });
        }
        case "send":
          return this.#once(line, () => this.#send(room, id, content, body.length));
        case "redact":
          return this.#once(line, () => (this.remove(room, id), ok({ event_id: this.#newId() })));
        default:
          if (id !== USER_ID) throw refusal(403, "M_FORBIDDEN", "Cannot set another user's typing state");
          return ok({});
      }
    };
    const file = { name: url.searchParams.get("filename"), type: headers["content-type"], size: body.length };
    const params = method === "upload" ? file : { [method === "send" ? "type" : "id"]: id, content };
    return { method, params, to: room || undefined, isWrite: /^(?:send|redact)$/.test(method), perform };
  }

  protected answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer {
    if (kind === "transient") return refusal(500, "M_UNKNOWN", "Internal server error").answer;
    if (kind === "rejected") return refusal(403, "M_FORBIDDEN", "The user is not in the room").answer;
    if (kind === "unsupported") return refusal(400, "M_BAD_JSON", "Invalid content").answer;
    return {
      status: 429,
      body: { errcode: "M_LIMIT_EXCEEDED", error: "Too Many Requests", retry_after_ms: retryAfterMs },
      headers: retryAfter(retryAfterMs),
    };
  }

  #once(transaction: string, perform: () => FakeAnswer): FakeAnswer {
    const first = this.#transactions.get(transaction);
    if (first && this.clock.now() - first.at < TRANSACTION_LIFE_MS) return first.answer;
    const answer = perform();
    this.#transactions.set(transaction, { answer, at: this.clock.now() });
    return answer;
  }

  #upload(bytes: Uint8Array): FakeAnswer {
    if (bytes.length > this.#maxFileBytes) throw refusal(413, "M_TOO_LARGE", "Upload is too large");
    const uri = `mxc://example.org/file${this.#nextId++}`;
    this.#files.set(uri, bytes);
    return ok({ content_uri: uri });
  }

  #send(to: string, type: string, content: Content, size: number): FakeAnswer {
    if (size + ENVELOPE_BYTES > MAX_EVENT_BYTES) throw refusal(413, "M_TOO_LARGE", "Event is too large");
    if (hasFraction(content)) throw refusal(400, "M_BAD_JSON", "Bad JSON value: float");
    if (type === "m.room.message" && (typeof content.body !== "string" || !content.msgtype))
      throw refusal(400, "M_BAD_JSON", "A message needs a body and a msgtype");
    const { rel_type: relation, event_id: relatedId = "", key = "" } = content["m.relates_to"] ?? {};
    if (relation === "m.thread" && this.#events.get(`${to} ${relatedId}`)?.content["m.relates_to"]?.rel_type)
      throw refusal(400, "M_UNKNOWN", "Cannot start threads from an event with a relation");

    const id = this.#newId();
    const related = this.log.get(to, relatedId);
    if (relation === "m.annotation") {
      if (related?.reactions?.includes(key))
        throw refusal(400, "M_DUPLICATE_ANNOTATION", "Can't send same reaction twice");
      if (related) this.log.put({ ...related, reactions: [...(related.reactions ?? []), key] });
    } else if (relation === "m.replace") {
      const edited = content["m.new_content"];
      if (related && edited && !related.poll) {
        const now = shown(edited, this.#files.get(edited.url));
        const pings = [...new Set([...related.pings, ...pingsOf(content), ...now.pings])];
        this.log.put({ ...related, ...now, pings });
      }
    } else this.log.put({ id, to, ...placeOf(content), ...shown(content, this.#files.get(content.url)) });
    this.#events.set(`${to} ${id}`, { type, content });
    return ok({ event_id: id });
  }

  /** With the characters of base64 that a path must escape, as in early room versions. */
  #newId(): string {
    return `$event/${this.#nextId++}+fake`;
  }
}

/** Starts a strict fake of a Matrix homeserver on a loopback port. */
export function fakeMatrix(options: FakeMatrixOptions = {}): Promise<FakeMatrix> {
  return new FakeMatrix(options).listen();
}

function ok(body: object): FakeAnswer {
  return { status: 200, body };
}

/** To look for something that is not there breaks no rule, so it is no refusal. */
function found(body: object | false | undefined): FakeAnswer {
  return body ? ok(body) : { status: 404, body: { errcode: "M_NOT_FOUND", error: "Not found" } };
}

function refusal(status: number, errcode: string, error: string): Refusal {
  return new Refusal(error, { status, body: { errcode, error } });
}

function hasFraction(value: unknown): boolean {
  if (typeof value === "number") return !Number.isSafeInteger(value);
  return typeof value === "object" && value !== null && Object.values(value).some(hasFraction);
}
