import type { Remote } from "../processes.js";
import { count, goal, millis, type Row } from "../report.js";
import { percentile } from "../rounds.js";
import type { Suite } from "../suite.js";
import type * as BusyBot from "../workers/busy-bot.js";

type Answers = Awaited<ReturnType<typeof BusyBot.manyAnswers>>;

export const scheduling: Suite = async ({ processes }) => {
  const run = <Result>(work: (bot: Remote<typeof BusyBot>) => Promise<Result>): Promise<Result> => {
    const bot = processes.start<typeof BusyBot>("busy-bot");
    return work(bot).finally(bot.stop);
  };
  const ours = await run((bot) => bot.manyAnswers("replywire"));
  const peer = await run((bot) => bot.manyAnswers("Chat SDK"));
  const backlog = await run((bot) => bot.sendBehindBacklog());
  const topics = await run((bot) => bot.chatBehindTopics());
  const stall = await run((bot) => bot.callsAfterStall());

  const both = (
    Work: string,
    figure: (answers: Answers) => number,
    format: typeof count,
    most: number,
  ): Row => ({
    Work,
    replywire: format(figure(ours)),
    "Chat SDK": format(figure(peer)),
    ...goal(`at most ${format(most)}`, figure(ours) <= most),
  });
  const alone = (Work: string, replywire: string, verdict: Row): Row => ({
    Work,
    replywire,
    "Chat SDK": "",
    ...verdict,
  });
  const wait = (ms: number): string => (ms === Infinity ? "never" : millis(ms));
  return [
    "One Telegram bot that takes 30 calls a second, on a fake clock. The first four rows are of 100 answers of 15 s, ten starting each second.",
    [
      both("p95 wait for the first text", ({ first }) => percentile(first, 0.95), wait, 500),
      both("p95 from the last word to the whole answer", ({ last }) => percentile(last, 0.95), wait, 1200),
      both("Answers never finished", ({ last }) => last.filter((ms) => ms === Infinity).length, count, 0),
      both("429s", ({ refused }) => refused, count, 0),
      alone("A `send` behind 10,000 enqueued replies", wait(backlog), goal("under 1 s", backlog < 1000)),
      alone(
        "A private chat behind 1,200 topics of one group",
        wait(topics),
        goal("under 1 s", topics < 1000),
      ),
      alone(
        "Calls in one second, after the store stalls for 6 s",
        `${stall.peak}, and ${stall.refused} refused`,
        goal("none refused", stall.refused === 0),
      ),
    ],
  ];
};
