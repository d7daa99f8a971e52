import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { build } from "esbuild";

export const COMPILED = join(import.meta.dirname, "dist");

/** A module in another process. It takes one call at a time. */
export type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Workers run on plain Node, so that no loader stands between them and the built package. */
export async function compileWorkers(): Promise<void> {
  const entryPoints = [join(import.meta.dirname, "workers/*.ts")];
  await build({ entryPoints, outdir: COMPILED, format: "esm", target: "node20" });
}

/** The worker processes of one suite. */
export class Processes {
  readonly #suite: string;
  readonly #profileFolder: string | undefined;
  readonly #running = new Set<ChildProcess>();
  #started = 0;

  constructor(suite: string, profileFolder: string | undefined) {
    this.#suite = suite;
    this.#profileFolder = profileFolder;
  }

  /** Runs a module of workers/ in a fresh process. `label` names its profile. */
  start<Module>(module: string, label = module): Remote<Module> & { stop(): Promise<void> } {
    const child = fork(join(COMPILED, "host.js"), [`./${module}.js`], {
      execArgv: ["--expose-gc", ...this.#profiling(label)],
      serialization: "advanced",
    });
    this.#running.add(child);
    child.once("exit", () => this.#running.delete(child));

    const call = (name: string, args: unknown[]) =>
      new Promise((done, fail) => {
        const onExit = () => fail(new Error(`The process "${label}" ended during ${name}().`));
        child.once("exit", onExit).once("message", ({ result, error }: any) => {
          child.off("exit", onExit);
          if (error) fail(new Error(`${label}: ${error}`));
          else done(result);
        });
        child.send({ name, args });
      });
    const own: Record<string, unknown> = { stop: () => this.#stop(child) };
    // Without `then`, a worker can be returned from an async function.
    return new Proxy(own, {
      get: (_, name: string) =>
        name === "then" ? undefined : (own[name] ?? ((...args: unknown[]) => call(name, args))),
    }) as never;
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.#running].map((child) => this.#stop(child)));
  }

  async #stop(child: ChildProcess): Promise<void> {
    if (child.connected) child.disconnect();
    if (this.#running.has(child)) await once(child, "exit");
  }

  #profiling(label: string): string[] {
    if (!this.#profileFolder) return [];
    const name = `${this.#suite} ${label} ${++this.#started}`.toLowerCase().replaceAll(/\W+/g, "-");
    const folder = resolve(this.#profileFolder);
    return ["--cpu-prof", `--cpu-prof-dir=${folder}`, `--cpu-prof-name=${name}.cpuprofile`];
  }
}
