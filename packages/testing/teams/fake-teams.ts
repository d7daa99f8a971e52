import type { Channel, ChannelOptions } from "replywire";
import { teams, type TeamsOptions } from "replywire/teams";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
} from "../fake-platform.js";
import { type FakeRate, retryAfter } from "../rate-limiter.js";
import type { AnsweredKind } from "../script.js";
import { TokenIssuer } from "../token-issuer.js";
import { type Activity, badArgument, type Entity, refusal, shown, type TeamsMessage } from "./activity.js";

const APP_ID = "00000000-0000-4000-8000-000000000001";
const ROUTE = /^(?:\/\w+)?\/v3\/conversations\/([^/]+)\/activities(?:\/([^/]+)(?:\/reactions\/([^/]+))?)?$/;
const STREAM_LIFE_MS = 120_000;
const ACCEPTED: FakeAnswer = { status: 202, body: {} };

interface Place {
  readonly to: string;
  readonly thread?: string;
}

interface Stream {
  readonly id: string;
  readonly startedAt: number;
  sequence: number;
  text: string;
  /** The line that it shows before any text. */
  status?: string;
  isStopped?: boolean;
}

/** The Bot Connector API and its token endpoint. Every conversation exists, and those whose ids start with `19:` are groups. */
export class FakeTeams extends FakePlatform<TeamsMessage> {
  /** The app's secret. */
  readonly token = "fake~teams.secret_0123456789";
  /** The access tokens that were given for it. */
  readonly tokens = new TokenIssuer(this.clock);
  protected override readonly rates: readonly FakeRate[] = [
    { per: "account", limit: 50, perMs: 1000 },
    { per: "chat", limit: 7, perMs: 1000 },
    { per: "chat", limit: 8, perMs: 2000 },
    { per: "chat", limit: 60, perMs: 30_000 },
    { per: "chat", limit: 1800, perMs: 3_600_000 },
    {
      per: "chat",
      limit: 1,
      perMs: 1000,
      counts: ({ method }) => /^(?:streaming|informative)$/.test(method),
    },
  ];
  readonly #streams = new Map<string, Stream>();
  readonly #removed = new Set<string>();
  #nextId = 1_800_000_000_000;

  channel(options: ChannelOptions & Partial<TeamsOptions> = {}): Channel {
    const urls = { serviceUrl: `${this.url}/teams`, tokenUrl: `${this.url}/token` };
    return teams({ appId: APP_ID, appSecret: this.token, ...urls, ...options });
  }

  /** The channel with its messages sent to another origin, and its tokens still from here. */
  channelAt(origin: string): Channel {
    return this.channel({ serviceUrl: origin });
  }

  /** The status line that a conversation shows now. */
  statusOf(to: string): string | undefined {
    return this.#streams.get(to)?.status;
  }

  /** Presses Stop under the message that is being streamed. */
  pressStop(to: string): void {
    this.#streams.get(to)!.isStopped = true;
  }

  override remove(to: string | number, messageId: string): void {
    super.remove(to, messageId);
    this.#removed.add(messageId);
  }

  override reset(): void {
    super.reset();
    this.#streams.clear();
    this.#removed.clear();
  }

  protected decode(request: FakeRequest): Decoded {
    if (request.url.pathname.endsWith("/token")) {
      const perform = (): FakeAnswer => this.tokens.grant(request, (form) => this.#faultIn(form));
      return { method: "token", params: {}, to: undefined, isWrite: false, perform };
    }
    const [conversation, id, reaction] = ROUTE.exec(request.url.pathname)?.slice(1) ?? [];
    const [to = "", thread] = decodeURIComponent(conversation ?? "").split(";messageid=");
    const place = thread === undefined ? { to } : { to, thread };
    const activity: Activity = JSON.parse(request.body.toString() || "{}");
    const info = activity.entities?.find(({ type }) => type === "streaminfo");
    const method = reaction
      ? "react"
      : id
        ? request.method.toLowerCase()
        : (info?.streamType ?? `${activity.type}`);

    const perform = (): FakeAnswer => {
      if (!this.tokens.accepts(request)) throw refusal(401, "Unauthorized", "Authorization has been denied.");
      if (!conversation) throw refusal(404, "NotFound", "No such route.");
      if (method === "typing") return { status: 200 };
      if (method === "message")
        return this.#put({ ...place, ...shown(activity), id: String(this.#nextId++) });
      if (reaction) return this.#react(to, id!, reaction);
      if (info && !id) return this.#stream(place, activity, info);
      if (method !== "put" && method !== "delete") throw badArgument("Unknown activity type.");
      const message = this.log.get(to, id!);
      if (!message || message.thread !== thread) throw gone();
      if (method === "put") return this.#put({ ...message, html: undefined, ...shown(activity) });
      this.remove(to, message.id);
      return { status: 200 };
    };
    return { method, params: { ...activity }, to, isWrite: method !== "typing", perform };
  }

  protected answerFor(kind: AnsweredKind, waitMs: number): FakeAnswer {
    if (kind === "transient")
      return refusal(412, "PreconditionFailed", "Precondition failed, try again.").answer;
    if (kind === "rejected")
      return refusal(403, "BotNotInConversationRoster", "The bot is not in the roster.").answer;
    if (kind === "unsupported") return badArgument("Invalid activity.").answer;
    const headers = retryAfter(waitMs);
    return { ...refusal(429, "Throttled", "Too many requests.").answer, headers };
  }

  #faultIn({ grant_type, client_id, client_secret, scope }: Record<string, string>): string | undefined {
    if (grant_type !== "client_credentials") return "AADSTS70003: The grant type is not supported.";
    if (scope !== "https://api.botframework.com/.default") return "AADSTS70011: The scope is not valid.";
    return client_id && client_secret === this.token
      ? undefined
      : "AADSTS7000215: Invalid client secret provided.";
  }

  #put(message: TeamsMessage): FakeAnswer {
    this.log.put(message);
    return { status: 201, body: { id: message.id } };
  }

  #react(to: string, id: string, name: string): FakeAnswer {
    if (this.#removed.has(id)) throw gone();
    if (!/^[\w-]+$/.test(name)) throw badArgument("Unknown reaction type.");
    const message = this.log.get(to, id);
    if (message) this.log.put({ ...message, reactions: [...new Set(message.reactions).add(name)] });
    return { status: 200 };
  }

  #stream(place: Place, activity: Activity, { streamId, streamType, streamSequence }: Entity): FakeAnswer {
    const { text = "", type, attachments, replyToId } = activity;
    const isFinal = streamType === "final";
    if (place.to.startsWith("19:") && !replyToId) throw notAllowed("Content stream is not allowed");
    if (type !== (isFinal ? "message" : "typing") || (isFinal ? streamSequence !== undefined : attachments))
      throw badArgument(
        "Only the final activity is a message, which has no sequence and may have attachments.",
      );
    if (streamType === "informative" && Buffer.byteLength(text) > 1024)
      throw badArgument("The status is too long.");
    const content = shown(activity);

    const stream =
      streamId === undefined ? this.#start(place, streamSequence) : this.#running(place, streamId);
    if (!isFinal && !(streamSequence! > stream.sequence)) throw badArgument("The sequence must rise.");
    if (!text.startsWith(stream.text))
      throw notAllowed("Request streamed content should contain the previously streamed content");
    stream.sequence = streamSequence!;
    stream.status = streamType === "informative" ? text : undefined;
    if (stream.status === undefined) stream.text = text;
    if (isFinal) this.#streams.delete(place.to);
    // A status is a message too, which stays in the chat until something takes its place.
    const answer = this.#put({
      ...place,
      ...content,
      id: stream.id,
      isStreaming: isFinal ? undefined : true,
    });
    return streamId === undefined ? answer : ACCEPTED;
  }

  #start({ to }: Place, sequence: number | undefined): Stream {
    if (sequence !== 1) throw badArgument("A stream starts with sequence 1.");
    const other = this.#streams.get(to);
    if (other && !other.isStopped && !this.#isLate(other)) throw notAllowed("Another stream is in progress");
    const stream = { id: String(this.#nextId++), startedAt: this.clock.now(), sequence: 0, text: "" };
    this.#streams.set(to, stream);
    return stream;
  }

  #running({ to }: Place, id: string): Stream {
    const stream = this.#streams.get(to);
    if (stream?.id !== id)
      throw notAllowed("Content stream is not allowed on an already completed streamed message");
    if (this.#removed.has(id)) throw gone();
    if (!stream.isStopped && !this.#isLate(stream)) return stream;
    this.log.put({ ...this.log.get(to, id)!, isStreaming: undefined });
    throw notAllowed(
      stream.isStopped
        ? "Content stream was canceled by user."
        : "Content stream finished due to exceeded streaming time.",
    );
  }

  #isLate({ startedAt }: Stream): boolean {
    return this.clock.now() - startedAt > STREAM_LIFE_MS;
  }
}

/** Starts a strict fake of Microsoft Teams on a loopback port. */
export function fakeTeams(options: FakeOptions = {}): Promise<FakeTeams> {
  return new FakeTeams(options).listen();
}

function notAllowed(message: string): Error {
  return refusal(403, "ContentStreamNotAllowed", message);
}

function gone(): Error {
  return refusal(404, "ActivityNotFoundInConversation", "The activity was not found.");
}
