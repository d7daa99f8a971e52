import { count, megabytes, type Row } from "../report.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as Giant from "../workers/giant.js";

export const broadcast: Suite = async ({ processes }) => {
  const { sink, origin } = await startSink(processes);
  const rows: Row[] = [];
  for (const size of [10_000, 100_000]) {
    const worker = processes.start<typeof Giant>("giant");
    const bytes = await worker.broadcast(origin, size).finally(worker.stop);
    await sink.expect(size + 1);
    rows.push({ Targets: count(size), "Most heap added": megabytes(bytes) });
  }
  return [
    "One line to many Telegram chats, unpaced and with no store. The receipts are kept, and count.",
    rows,
  ];
};
