/** Milliseconds. CPU time is the whole process's: user and system, with the collector's and compiler's threads. */
export interface Cost {
  readonly cpu: number;
  readonly wall: number;
}

/** Milliseconds, on a clock that every process of the machine shares. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Starts measuring. The function returned gives the cost so far, divided among `count` pieces of work. */
export function startMeter(): (count?: number) => Cost {
  const [usage, startedAt] = [process.cpuUsage(), now()];
  return (count = 1) => {
    const { user, system } = process.cpuUsage(usage);
    return { cpu: (user + system) / 1000 / count, wall: (now() - startedAt) / count };
  };
}

/** Repeats a pass over `size` inputs until it has taken `minMs` of CPU, and gives the cost of one input. */
export async function repeat(minMs: number, size: number, pass: () => Promise<unknown>): Promise<Cost> {
  const read = startMeter();
  let done = 0;
  do {
    await pass();
    done += size;
  } while (read().cpu < minMs);
  return read(done);
}

/** The bytes that JavaScript still holds after a full collection, buffers included. */
export function liveBytes(): number {
  // Buffers that one collection frees are counted until the next.
  gc!();
  gc!();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
