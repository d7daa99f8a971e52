import { flatness, million } from "../flatness.js";
import { answers, oneLiners } from "../inputs.js";
import { count, NO_GOAL, type Row } from "../report.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as Marathon from "../workers/marathon.js";

/** Chat SDK keeps every message, and would run out of memory long before a million. */
const PEER_SENDS = 1000;
const PER_CHAT = 10;

/** One in five is a whole answer. */
const replies = answers.flatMap((answer, index) => [answer, ...oneLiners.slice(index % 100).slice(0, 4)]);

export const heap: Suite = async ({ full, processes }) => {
  const { sink, origin } = await startSink(processes);
  const measure = async (name: Parameters<typeof Marathon.open>[0], sends: number): Promise<Row> => {
    const worker = processes.start<typeof Marathon>("marathon", name);
    await worker.open(name, origin);
    const tenths: number[] = [];
    while (tenths.length < 10) {
      await sink.expect(await worker.run(replies, sends / 10, PER_CHAT));
      tenths.push(await worker.held());
    }
    return flatness(tenths);
  };

  const { size, note } = million(full);
  const work = (sends: number) => `${count(sends)} sends to ${count(sends / PER_CHAT)} chats`;
  return [
    "The live heap after a full collection, while sending to Telegram with no store.",
    [
      { Side: "replywire", Work: work(size) + note, ...(await measure("Telegram", size)) },
      {
        Side: "Chat SDK",
        Work: work(PEER_SENDS),
        ...(await measure("Chat SDK Telegram", PEER_SENDS)),
        ...NO_GOAL,
      },
    ],
  ];
};
