import { Generator } from "../generator.js";
import { SHAPES } from "../inputs.js";
import { count, goal, megabytes, millis, NO_GOAL, type Row, times } from "../report.js";
import { fewer, interleave } from "../rounds.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import { CHANNEL_NAMES } from "../workers/engines.js";
import type * as Scaler from "../workers/scaler.js";

const MAX_GROWTH = 15;

export const scaling: Suite = async ({ full, rounds, processes }) => {
  const { origin } = await startSink(processes);
  const grow = async (shape: string, round: (text: string, minMs: number) => Promise<Scaler.Figures>) => {
    const [small, large] = [40_000, 400_000].map((bytes) => SHAPES[shape]!(bytes, new Generator(2)));
    const texts = { small: small!, large: large! };
    const figures = await interleave(fewer(rounds), ["small", "large"], (size, isWarmUp) =>
      round(texts[size], isWarmUp ? 150 : 40),
    );
    return columnsOf(figures.small, figures.large);
  };

  const rows: Row[] = [];
  // Short messages, long ones, and one with no limit. Slack and Discord split as Telegram does.
  for (const channel of full ? CHANNEL_NAMES : (["Telegram", "Telegram rich", "web"] as const)) {
    const worker = processes.start<typeof Scaler>("scaler", channel);
    await worker.open(channel, origin);
    for (const mode of ["one-shot", "streamed"] as const) {
      for (const shape of Object.keys(SHAPES)) {
        const columns = await grow(shape, (text, minMs) => worker.round(mode, text, minMs));
        rows.push({ Channel: channel, Mode: mode, Input: shape, ...columns });
      }
    }
    await worker.stop();
  }

  const peer = processes.start<typeof Scaler>("scaler", "Chat SDK");
  const columns = await grow("prose", peer.roundOfChatSdk);
  rows.push({ Channel: "Chat SDK's renderer", Mode: "streamed", Input: "prose", ...columns, ...NO_GOAL });
  return ["One generated reply of 40 KB, then one of 400 KB.", rows];
};

function columnsOf(small: Scaler.Figures, large: Scaler.Figures): Row {
  const [time, memory] = [large.cpu / small.cpu, large.allocated / small.allocated];
  return {
    CPU: `${millis(small.cpu)} → ${millis(large.cpu)} (${times(time)})`,
    Allocated: `${megabytes(small.allocated)} → ${megabytes(large.allocated)} (${times(memory)})`,
    Previews: large.previews > 0 ? `${count(small.previews)} → ${count(large.previews)}` : "",
    ...goal(`at most ${MAX_GROWTH}×`, Math.max(time, memory) <= MAX_GROWTH),
  };
}
