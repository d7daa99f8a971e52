import { createHash } from "node:crypto";
import QuickLRU from "quick-lru";
import { type Attachment, type CallContext, type Clock, SendError } from "replywire";
import { type HttpClient, segment, tolerate } from "replywire/http";
import { MESSAGE, type MessageContent, NO_MENTIONS } from "./content.js";
import { blameUpload } from "./errors.js";

interface RoomEvent {
  readonly type?: string;
  readonly sender?: string;
  readonly content?: Partial<MessageContent>;
}

const CLIENT = "/_matrix/client/v3";
/** An alias can be moved to another room, as it is when a room is upgraded. */
const ALIAS_LIFE_MS = 60_000;
const TYPING_MS = 6000;
/** A homeserver may hang up on a larger file than it takes, which would look like a fault of the network. */
const ASK_LIMIT_FROM_BYTES = 1024 * 1024;

/** The calls of one account to its homeserver. None of them puts anything readable in an encrypted room. */
export class Homeserver {
  readonly #api: HttpClient;
  readonly #clock: Clock;
  readonly #aliases = new QuickLRU<string, { readonly id: string; readonly until: number }>({
    maxSize: 1000,
  });
  /** By the call's key, so that an event that is tried again does not upload its file again. */
  readonly #uploads = new QuickLRU<string, string>({ maxSize: 100 });
  #userId: string | undefined;

  constructor(api: HttpClient, clock: Clock) {
    this.#api = api;
    this.#clock = clock;
  }

  async whoami(signal: AbortSignal): Promise<string> {
    const { user_id } = await this.#api.get<{ user_id?: string }>(`${CLIENT}/account/whoami`, { signal });
    return (this.#userId = named(user_id, "user", "rejected"));
  }

  /** Posts an event once, however often it is sent with the call's key, and gives its id. */
  async post(type: string, content: object, call: CallContext): Promise<string> {
    const room = await this.#unencryptedRoom(call);
    const path = `${room}/send/${type}/${transactionOf(call)}`;
    const request = { json: { ...content, ...NO_MENTIONS }, signal: call.signal };
    const { event_id } = await this.#api.put<{ event_id?: string }>(path, request);
    return named(event_id, "event", "uncertain");
  }

  /** Gives the file's `mxc://` address. */
  async upload(file: Attachment, call: CallContext): Promise<string> {
    const { key, signal } = call;
    const known = this.#uploads.get(key);
    if (known) return known;
    await this.#unencryptedRoom(call);
    if (file.size > ASK_LIMIT_FROM_BYTES) await this.#checkSize(file, signal);
    const request = { bytes: file, query: { filename: file.name }, harmless: true, signal };
    const { content_uri } = await this.#api
      .post<{ content_uri?: string }>("/_matrix/media/v3/upload", request)
      .catch(blameUpload);
    const url = named(content_uri, "file", "transient");
    this.#uploads.set(key, url);
    return url;
  }

  /** A homeserver takes an edit of a deleted message, or of another's, but no client shows it. So it is read first. */
  async editable(eventId: string, call: CallContext): Promise<MessageContent> {
    const { signal } = call;
    const path = `${await this.#room(call)}/event/${segment(eventId)}`;
    const event = await this.#api.get<RoomEvent>(path, { signal }).catch(tolerate("M_NOT_FOUND"));
    const isOurs = event?.type === MESSAGE && event.sender === (this.#userId ?? (await this.whoami(signal)));
    if (isOurs && event.content?.msgtype) return event.content as MessageContent;
    throw new SendError("The message is gone, or is not one that this account can edit.", {
      kind: "unsupported",
      refused: "message",
    });
  }

  async redact(eventId: string, call: CallContext): Promise<void> {
    const path = `${await this.#room(call)}/redact/${segment(eventId)}/${transactionOf(call)}`;
    await this.#api.put(path, { json: {}, signal: call.signal }).catch(tolerate("M_NOT_FOUND"));
  }

  async showTyping(call: CallContext): Promise<void> {
    const { signal } = call;
    const path = `${await this.#room(call)}/typing/${segment(this.#userId ?? (await this.whoami(signal)))}`;
    await this.#api.put(path, { json: { typing: true, timeout: TYPING_MS }, harmless: true, signal });
  }

  /**
   * An encrypted room takes plain text without complaint, and encryption can be turned on at any time. So this asks
   * before every event, and only the homeserver's own "there is no such state" lets one through.
   */
  async #unencryptedRoom(call: CallContext): Promise<string> {
    const room = await this.#room(call);
    let status: number | undefined;
    try {
      await this.#api.get(`${room}/state/m.room.encryption/`, {
        signal: call.signal,
        onAnswer: (answer) => void (status = answer.status),
      });
    } catch (error) {
      if (!(error instanceof SendError)) throw error;
      if (status === 404 && error.code === "M_NOT_FOUND") return room;
      // No plainer form of the message would get a better answer.
      const kind = error.kind === "unsupported" ? "rejected" : error.kind;
      const message = `Could not tell whether ${call.to} is encrypted. ${error.message}`;
      throw new SendError(message, { ...error, kind });
    }
    const cure = "Send to a room without encryption.";
    throw new SendError(`The Matrix room ${call.to} is encrypted, and this channel cannot encrypt. ${cure}`, {
      kind: "rejected",
    });
  }

  /** The path of the call's room. */
  async #room({ to, signal }: CallContext): Promise<string> {
    if (!/^[!#]/.test(to)) {
      const cure = "Give a room's id, as in !abc:example.org, or its alias, as in #general:example.org.";
      throw new SendError(`"${to}" is not a Matrix room. ${cure}`, { kind: "rejected" });
    }
    return `${CLIENT}/rooms/${segment(to.startsWith("#") ? await this.#resolve(to, signal) : to)}`;
  }

  async #resolve(alias: string, signal: AbortSignal): Promise<string> {
    const known = this.#aliases.get(alias);
    if (known && this.#clock.now() < known.until) return known.id;
    const { room_id } = await this.#api
      .get<{ room_id?: string }>(`${CLIENT}/directory/room/${segment(alias)}`, { signal })
      .catch((error: SendError) => {
        if (error.kind !== "unsupported" && error.code !== "M_NOT_FOUND") throw error;
        throw new SendError(`No Matrix room has the alias ${alias}. ${error.message}`, { kind: "rejected" });
      });
    const id = named(room_id, "room", "rejected");
    this.#aliases.set(alias, { id, until: this.#clock.now() + ALIAS_LIFE_MS });
    return id;
  }

  async #checkSize({ size }: Attachment, signal: AbortSignal): Promise<void> {
    // A homeserver need not tell its limit, and then the upload finds it out.
    const config = await this.#api
      .get<{ "m.upload.size"?: number | null }>("/_matrix/client/v1/media/config", { signal })
      .catch(() => undefined);
    const limit = config?.["m.upload.size"] ?? Infinity;
    if (size <= limit) return;
    throw new SendError(`The homeserver takes files of up to ${limit} bytes.`, {
      kind: "unsupported",
      refused: "file",
    });
  }
}

function transactionOf({ key }: CallContext): string {
  return createHash("sha256").update(key).digest("base64url");
}

/** An id that a successful answer must hold. `kind` is what an answer without it proves. */
function named(id: unknown, what: string, kind: SendError["kind"]): string {
  if (typeof id === "string") return id;
  throw new SendError(`The answer named no Matrix ${what}. Check the homeserver option.`, { kind });
}
