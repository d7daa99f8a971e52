export const CHATS = 50;

/** A fast model: 800 characters a second. */
export const DELTA = /.{1,32}/gsu;
export const DELTA_MS = 40;

/** Does `count` jobs, by default 50 at a time, and sums what they give. Each lane starts its next job as one ends. */
export async function inLanes(
  count: number,
  job: (index: number, lane: number) => Promise<number>,
  lanes = CHATS,
): Promise<number> {
  let next = 0;
  let sum = 0;
  const work = async (lane: number) => {
    while (next < count) {
      const result = await job(next++, lane);
      sum += result;
    }
  };
  await Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));
  return sum;
}
