import { createEngine, type Engine, type EngineOptions } from "replywire";

/** Runs one job with an engine, and closes it. */
export async function withEngine<T>(options: EngineOptions, use: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = createEngine(options);
  try {
    return await use(engine);
  } finally {
    await engine.close();
  }
}

/** As {@link withEngine}, for a job on the store alone, during which no stored reply is delivered. */
export function withIdleEngine<T>(options: EngineOptions, use: (engine: Engine) => Promise<T>): Promise<T> {
  return withEngine({ ...options, outbox: { ...options.outbox, worker: false } }, use);
}
