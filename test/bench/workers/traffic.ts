export const CHATS = 50;

/** Does `count` jobs, 50 at a time, and sums what they give. Each lane starts its next job as one ends. */
export async function inLanes(
  count: number,
  job: (index: number, lane: number) => Promise<number>,
): Promise<number> {
  let next = 0;
  let sum = 0;
  const work = async (lane: number) => {
    while (next < count) {
      const result = await job(next++, lane);
      sum += result;
    }
  };
  await Promise.all(Array.from({ length: CHATS }, (_, lane) => work(lane)));
  return sum;
}
