import { join } from "node:path";
import { flatness, million } from "../flatness.js";
import { oneLiners } from "../inputs.js";
import { count, megabytes, perSecond } from "../report.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import { now } from "../workers/meter.js";
import type * as Outbox from "../workers/outbox.js";

export const backlog: Suite = async ({ full, folder, processes }) => {
  const { sink, origin } = await startSink(processes);
  const { size, note } = million(full);
  const [path, chats] = [join(folder, "backlog.db"), size / 100];

  const filler = processes.start<typeof Outbox>("outbox", "filler");
  await filler.open(path, origin, "adds");
  const fillingAt = await filler.enqueue(oneLiners, size, chats);
  const fillMs = now() - fillingAt;
  await filler.close();

  const drainer = processes.start<typeof Outbox>("outbox", "drainer");
  await drainer.open(path, origin, "delivers");
  const tenths: { heap: number; rss: number }[] = [];
  while (tenths.length < 10) {
    await sink.waitFor((size / 10) * (tenths.length + 1), 600_000);
    tenths.push(await drainer.memory());
  }
  const drainedAt = now();
  await drainer.drain();
  const { firstAt } = await sink.expect(size);

  return [
    "One process fills a SQLite store with one-line replies, and a fresh one drains it.",
    [
      {
        Backlog: `${count(size)} replies to ${count(chats)} chats${note}`,
        Stored: perSecond(fillMs / size),
        Drained: perSecond((drainedAt - firstAt!) / size),
        "RSS after a fifth, and most": `${megabytes(tenths[1]!.rss)}, ${megabytes(Math.max(...tenths.map(({ rss }) => rss)))}`,
        ...flatness(tenths.map(({ heap }) => heap)),
      },
    ],
  ];
};
