import type { Receipt } from "replywire";
import { Process } from "./process.js";
import type { Platform, World } from "./world.js";

/** What the host asked to be said in one chat, and what it was told. No word or file name is in two replies. */
export interface Reply {
  readonly name: string;
  readonly how: "send" | "enqueue" | "broadcast" | "turn" | "stream" | "edit" | "delete";
  readonly platform: Platform;
  readonly to: string;
  /** In the order in which they are to be read. */
  readonly words: string[];
  readonly files: string[];
  readonly process: Process;
  readonly key?: string;
  at?: number;
  isAborted?: boolean;
  /** Its key was used again, by a later process. */
  isRepeated?: boolean;
  /** The id that `enqueue` gave. */
  id?: string;
  receipt?: Receipt;
  /** The edit or delete that was asked for. */
  change?: Reply;
}

type Chat = Pick<Reply, "platform" | "to">;

const targetOf = ({ platform, to }: Chat) => ({ channel: platform.name, to });
const fileOf = (name: string) => ({ name, data: new TextEncoder().encode(name) });

/** A program that uses an engine in every way at once, and is restarted when it dies. */
export class Host {
  readonly replies: Reply[] = [];
  process: Process;
  /** The calls of the living process that have not returned. */
  readonly waiting = new Set<string>();
  readonly #world: World;
  /** How to make again each call with a key that has not returned. */
  readonly #unanswered = new Map<Reply[], () => Promise<unknown>>();
  #count = 0;

  constructor(world: World) {
    this.#world = world;
    this.process = new Process(world);
  }

  /** Starts one thing, and does not wait for it. */
  act(): void {
    const { dice, store } = this.#world;
    const acts = [
      this.#send,
      this.#send,
      this.#turn,
      this.#turn,
      this.#stream,
      this.#broadcast,
      this.#change,
    ];
    dice
      .pick([...acts, this.#reload, ...(store ? [this.#enqueue, this.#enqueue] : [])])
      .call(this, `r${++this.#count}`);
  }

  async crash(): Promise<void> {
    const world = this.#world;
    world.note("CRASH");
    await this.process.kill();
    this.waiting.clear();
    await world.clock.advance(world.dice.pick([1500, 1500, 15_000]));
    this.process = new Process(world);
    for (const [replies, call] of this.#unanswered) {
      if (replies[0]!.isAborted || world.dice.chance(0.3)) continue;
      for (const reply of replies) reply.isRepeated = true;
      this.#call(replies, call);
    }
  }

  #send(name: string): void {
    const reply = this.#reply(name, "send");
    const payload = this.#payload(reply);
    const options = { key: reply.key, signal: this.#signal(reply), priority: this.#priority() };
    this.#call([reply], async () => {
      reply.receipt = await this.process.engine.send(targetOf(reply), payload, options);
      if (reply.key && reply.receipt.status === "sent")
        await this.process.engine.send(targetOf(reply), payload, options);
    });
  }

  #enqueue(name: string): void {
    const { dice, clock, faults } = this.#world;
    const reply = this.#reply(name, "enqueue");
    const payload = this.#payload(reply);
    if (dice.chance(0.3)) reply.at = clock.now() + dice.between(1, 20_000);
    const options = { key: reply.key, at: reply.at, priority: this.#priority() };
    this.#call([reply], async () => {
      const enqueuing = this.process.engine.enqueue(targetOf(reply), payload, options);
      reply.id = (await (faults.store ? enqueuing.catch(() => undefined) : enqueuing))?.id;
    });
  }

  #broadcast(name: string): void {
    const { dice, platforms } = this.#world;
    const first = this.#reply(name, "broadcast", { platform: platforms[0]!, to: dice.pick(["1", "2"]) });
    const isStream = dice.chance(0.3);
    const payload = isStream ? this.#text(first) : this.#payload(first);
    const replies = [first, ...platforms.slice(1).map((platform) => ({ ...first, platform }))];
    this.replies.push(...replies.slice(1));
    if (isStream) for (const reply of replies) Object.assign(reply, { how: "stream" });
    this.#call(replies, async () => {
      const reply = typeof payload === "string" ? { text: this.#drip(payload), metadata: { name } } : payload;
      const receipts = await this.process.engine.broadcast(replies.map(targetOf), reply, { key: first.key });
      receipts.forEach((receipt, index) => (replies[index]!.receipt = receipt));
    });
  }

  #stream(name: string): void {
    const reply = this.#reply(name, "stream");
    const text = this.#text(reply);
    const options = { key: reply.key, signal: this.#signal(reply), priority: this.#priority() };
    this.#call([reply], async () => {
      const payload = { text: this.#drip(text), metadata: { name } };
      reply.receipt = await this.process.engine.send(targetOf(reply), payload, options);
    });
  }

  #turn(name: string): void {
    const { dice } = this.#world;
    const reply = this.#reply(name, "turn");
    const moves = Array.from({ length: dice.between(1, 4) }, () => {
      const move = dice.pick(["write", "write", "block", "tool", "status"] as const);
      return {
        move,
        text: move === "tool" ? this.#file(reply) : move === "status" ? "Working" : this.#text(reply),
      };
    });
    moves.push({ move: "write", text: this.#text(reply) });
    const whole = moves
      .flatMap(({ move, text }) => (move === "write" || move === "block" ? text : []))
      .join("\n\n");
    const final = dice.chance(0.3) ? whole : undefined;
    const options = { key: reply.key, signal: this.#signal(reply), metadata: { name } };
    this.#world.note(`${name} will ${moves.map(({ move }) => move)}${final ? ", with a final text" : ""}`);
    this.#call([reply], async () => {
      const { process } = this;
      const turn = process.engine.turn(targetOf(reply), options);
      for (const { move, text } of moves) {
        if (move === "write") for await (const delta of this.#drip(`${text}\n\n`, process)) turn.write(delta);
        else if (move === "tool") turn.tool({ attachments: [fileOf(text)] });
        else turn[move](text);
        await process.sleep(dice.pick([0, 50, 600, 4000]));
      }
      reply.receipt = await turn.end(final);
    });
  }

  #change(name: string): void {
    const { dice } = this.#world;
    const changeable = this.replies.filter(
      ({ receipt, change, how, platform }) =>
        receipt?.status === "sent" && !change && how !== "delete" && platform.canEdit,
    );
    if (changeable.length === 0) return;
    const earlier = dice.pick(changeable);
    const { engine } = this.process;
    const reply = (earlier.change = this.#reply(name, dice.pick(["edit", "edit", "delete"]), earlier));
    const payload = reply.how === "edit" && { text: this.#text(reply), metadata: { name } };
    this.#world.note(`${name} changes ${earlier.name}`);
    this.#call([reply], async () => {
      reply.receipt = await (payload
        ? engine.edit(earlier.receipt!, payload)
        : engine.delete(earlier.receipt!));
    });
  }

  #reload(name: string): void {
    const channel = this.#world.dice.pick(this.#world.platforms).name;
    this.#track(`${name} reload ${channel}`, this.process.engine.reloadChannel(channel));
  }

  #reply(name: string, how: Reply["how"], chat?: Chat): Reply {
    const { dice, platforms, store } = this.#world;
    const { platform, to } = chat ?? { platform: dice.pick(platforms), to: dice.pick(["1", "1", "2"]) };
    const key = store && how !== "edit" && how !== "delete" && dice.chance(0.5) ? name : undefined;
    const reply = { name, how, platform, to, key, words: [], files: [], process: this.process };
    this.replies.push(reply);
    return reply;
  }

  #call(replies: Reply[], call: () => Promise<unknown>): void {
    const [reply] = replies as [Reply];
    if (reply.key) this.#unanswered.set(replies, call);
    const what = `${reply.name} ${reply.how} to ${replies.map(({ platform, to }) => `${platform.name}/${to}`)}`;
    this.#track(
      what + (reply.key ? " with a key" : ""),
      call().then(() => this.#unanswered.delete(replies)),
    );
  }

  #track(what: string, call: Promise<unknown>): void {
    const { process } = this;
    this.#world.note(what);
    this.waiting.add(what);
    call
      .catch((error) => process.isDead || this.#world.complaints.push(`threw: ${what}: ${error.stack}`))
      .finally(() => process.isDead || (this.waiting.delete(what), this.#world.note(`${what} returned`)));
  }

  #text({ name, words }: Reply): string {
    const { dice } = this.#world;
    const several = (most: number, make: () => string) => Array.from({ length: dice.between(1, most) }, make);
    const word = () => words[words.push(`${name.toUpperCase()}w${words.length}x`) - 1]!;
    return several(3, () => several(2, () => `${several(6, word).join(" ")}.`).join(" ")).join("\n\n");
  }

  #file({ name, files }: Reply): string {
    return files[files.push(`${name}f${files.length}.txt`) - 1]!;
  }

  #payload(reply: Reply) {
    const attachments = this.#world.dice.chance(0.25) ? [fileOf(this.#file(reply))] : undefined;
    return { text: this.#text(reply), attachments, metadata: { name: reply.name } };
  }

  async *#drip(text: string, process = this.process): AsyncIterable<string> {
    const { dice } = this.#world;
    for (let at = 0; at < text.length;) {
      yield text.slice(at, (at += dice.between(1, 40)));
      await process.sleep(dice.chance(0.03) ? 3500 : dice.between(0, 300));
    }
  }

  #signal(reply: Reply): AbortSignal | undefined {
    const { dice } = this.#world;
    if (!dice.chance(0.12)) return undefined;
    const controller = new AbortController();
    this.process.clock.after(dice.between(0, 3000), () => {
      this.#world.note(`${reply.name} aborted`);
      reply.isAborted = true;
      controller.abort();
    });
    return controller.signal;
  }

  #priority() {
    return this.#world.dice.pick(["high", "low", undefined] as const);
  }
}
