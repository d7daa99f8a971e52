import { millis, type Row, versus } from "../report.js";
import type { Remote } from "../processes.js";
import { interleave } from "../rounds.js";
import { GRAMMY } from "../senders.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as ColdStart from "../workers/cold-start.js";
import type { Cost } from "../workers/meter.js";

const ENTRIES = {
  Telegram: ["replywire", "replywire/telegram"],
  "Chat SDK Telegram": ["chat", "@chat-adapter/telegram"],
};
const PEER = "Chat SDK Telegram";

export const importTime: Suite = async ({ rounds, processes }) => {
  const { sink, origin } = await startSink(processes);
  const inFreshProcess = (label: string, work: (worker: Remote<typeof ColdStart>) => Promise<Cost>) => {
    const worker = processes.start<typeof ColdStart>("cold-start", label);
    return work(worker).finally(worker.stop);
  };

  const imports = await interleave(2 * rounds - 1, ["Telegram", PEER], (side) =>
    inFreshProcess(side, (worker) => worker.load(ENTRIES[side])),
  );
  const sends = await interleave(rounds, ["Telegram", PEER, GRAMMY], async (side) => {
    const cost = await inFreshProcess(`${side} send`, (worker) => worker.loadAndSend(side, origin));
    await sink.expect(1);
    return cost;
  });

  const compare = (work: string, ours: Cost, name: string, peer: Cost, factor?: number): Row[] => [
    { Work: work, Time: "elapsed", ...versus(millis, ours.wall, { name, cost: peer.wall, factor }) },
    { Work: work, Time: "CPU", ...versus(millis, ours.cpu, { name, cost: peer.cpu, factor }) },
  ];
  return [
    "A fresh process, with Node's own start-up left out. replywire loads undici at its first send.",
    [
      ...compare("Import with Telegram", imports.Telegram, PEER, imports[PEER], 1),
      ...compare("Import, set up, send one", sends.Telegram, PEER, sends[PEER], 1.5),
      ...compare("Import, set up, send one", sends.Telegram, GRAMMY, sends[GRAMMY]),
    ],
  ];
};
