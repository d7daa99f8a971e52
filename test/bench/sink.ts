import type { Processes, Remote } from "./processes.js";
import type * as Module from "./workers/sink.js";

export type Sink = Remote<typeof Module>;

export async function startSink(processes: Processes): Promise<{ sink: Sink; origin: string }> {
  const sink = processes.start<typeof Module>("sink");
  return { sink, origin: await sink.listen() };
}
