import { answers, longAnswers, oneLiners } from "../inputs.js";
import { micros, type Row, versus } from "../report.js";
import { fewer } from "../rounds.js";
import { compareSenders, GRAMMY } from "../senders.js";
import type { Suite } from "../suite.js";
import type { ClientName } from "../workers/clients.js";

interface Match {
  readonly channel: ClientName;
  readonly input: keyof typeof INPUTS;
  readonly peers: { name: ClientName; factor?: number }[];
}

const INPUTS = { answers, "one line": oneLiners, "40 KB": longAnswers };

const MATCHES: Match[] = [
  {
    channel: "Telegram",
    input: "answers",
    peers: [
      { name: GRAMMY, factor: 2.5 },
      { name: "Chat SDK Telegram", factor: 75 },
    ],
  },
  { channel: "Telegram", input: "one line", peers: [{ name: GRAMMY }] },
  // No peer delivers a reply of this size whole.
  { channel: "Telegram", input: "40 KB", peers: [] },
  { channel: "Telegram rich", input: "answers", peers: [] },
  { channel: "Slack", input: "answers", peers: [{ name: "Chat SDK Slack" }] },
  { channel: "Discord", input: "answers", peers: [{ name: "Chat SDK Discord" }] },
  ...(["WhatsApp", "Twilio", "Teams", "Google Chat"] as const).map((channel): Match => ({
    channel,
    input: "answers",
    peers: [{ name: `Chat SDK ${channel}`, factor: 5 }],
  })),
  // Chat SDK's makers have no adapter for these.
  ...(["LINE", "Matrix", "webhook", "email", "web"] as const).map((channel): Match => ({
    channel,
    input: "answers",
    peers: [],
  })),
];

export const send: Suite = async (run) => {
  const rows: Row[] = [];
  for (const { channel, input, peers } of MATCHES) {
    const rounds = channel === "Telegram" ? run.rounds : fewer(run.rounds);
    const costs = await compareSenders(
      { ...run, rounds },
      [channel, ...peers.map(({ name }) => name)],
      INPUTS[input],
    );
    const rivals = peers.map((peer) => ({ ...peer, cost: costs[peer.name].cpu }));
    for (const rival of rivals.length > 0 ? rivals : [undefined])
      rows.push({ Channel: channel, Input: input, ...versus(micros, costs[channel].cpu, rival) });
  }
  return [
    "CPU time to deliver one reply, with 50 chats at once and a loopback sink in another process.",
    rows,
  ];
};
