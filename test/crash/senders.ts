import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** What a sender is told when it starts. */
export interface Job {
  readonly location: string;
  readonly apiRoot: string;
  readonly token: string;
}

/** Each chat's replies, in order. */
export type Workload = Record<string, string[]>;

/** Real processes that deliver from one store, and the ids that `enqueue` gave them. */
export class Senders {
  /** By chat, then by the reply's place. More than one id in a set means that a key was not honoured. */
  readonly ids: Record<string, Set<string>[]> = {};
  /** Oldest first. */
  readonly running: ChildProcess[] = [];
  readonly #job: Job;
  readonly #workload: Workload;

  constructor(job: Job, workload: Workload) {
    this.#job = job;
    this.#workload = workload;
    for (const [to, texts] of Object.entries(workload)) this.ids[to] = texts.map(() => new Set());
    onTestFinished(async () => {
      while (this.running.length > 0) await this.stopOldest();
    });
  }

  get areAllStored(): boolean {
    return Object.values(this.ids).every((chat) => chat.every(({ size }) => size > 0));
  }

  async start(): Promise<void> {
    const child = fork(new URL("sender.ts", import.meta.url), {
      execArgv: ["--import", "tsx"],
      env: { ...process.env, JOB: JSON.stringify(this.#job) },
    });
    this.running.push(child);
    await Promise.race([once(child, "message"), once(child, "exit")]);
    child.on("message", ({ to, index, id }: any) => this.ids[to]![index]!.add(id));
    child.send(this.#workload, () => {});
  }

  async stopOldest(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.running.shift()!;
    if (!child.kill(signal)) throw new Error("A sender had ended by itself.");
    await once(child, "exit");
  }
}
