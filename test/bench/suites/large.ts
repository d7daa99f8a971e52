import { Generator } from "../generator.js";
import { SHAPES, tableWithLongHeaders, tinyTables } from "../inputs.js";
import { count, goal, megabytes, millis, type Row } from "../report.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type { ChannelName } from "../workers/engines.js";
import type * as Giant from "../workers/giant.js";

/** Just under the default `maxReplyBytes`. */
const BYTES = 1_990_000;
const MAX_STRETCH_MS = 250;
const MAX_PEAK_BYTES = 300e6;
const MAX_MESSAGES = 50;

export const large: Suite = async ({ processes }) => {
  const { origin } = await startSink(processes);
  const deliver = (channel: ChannelName, text: string) => {
    const worker = processes.start<typeof Giant>("giant", channel);
    return worker.deliver(channel, origin, text).finally(worker.stop);
  };

  const rows: Row[] = [];
  const shapes = { "a table with long headers": tableWithLongHeaders, "tiny tables": tinyTables, ...SHAPES };
  for (const [shape, write] of Object.entries(shapes)) {
    const text = write(BYTES, new Generator(3));
    for (const channel of ["Telegram", "Slack"] as const) {
      const { longestMs, peakBytes } = await deliver(channel, text);
      rows.push({
        Input: shape,
        Channel: channel,
        "Longest stretch": millis(longestMs),
        "Peak memory": megabytes(peakBytes),
        ...goal(
          `under ${millis(MAX_STRETCH_MS)} and ${megabytes(MAX_PEAK_BYTES)}`,
          longestMs < MAX_STRETCH_MS && peakBytes < MAX_PEAK_BYTES,
        ),
      });
    }
  }

  const { messages } = await deliver("Slack", tinyTables(100_000));
  return [
    "One reply of 2 MB in a fresh process: how long it blocks the event loop, and the process's peak resident size.",
    rows,
    [
      {
        Work: "100 KB of tiny tables on Slack",
        Messages: count(messages),
        ...goal(`at most ${MAX_MESSAGES}`, messages <= MAX_MESSAGES),
      },
    ],
  ];
};
