import type { ModelName } from "./models.js";
import type { Action } from "./order.js";

/** What the page fills in, and the button that it then presses. */
interface Step {
  readonly action: Action;
  readonly text: string;
  /** JSON, laid out as it is to be shown. */
  readonly fields?: string;
  readonly model?: ModelName;
}

const RELEASE = `## Release 2.4 is live
**Latency** is down by *half*. See the [notes](https://example.com/notes).

| Region   |    p95 | Errors |
| -------- | -----: | -----: |
| Europe   | 186 ms |  0.02% |
| Americas | 204 ms |  0.03% |

1. Migrate \`orders\`
2. Retire the old queue`;

const MARKDOWN = `[[reply_to_current]] We fixed ~~three~~ **two** things:

1. \`List<String>\` was parsed as *HTML*
   - only in parse_user_input
2. An $O(n^2)$ loop cost $5 to $7 a run

> Ship it once the build is green.

\`\`\`ts
const receipt = await engine.send(target, reply);
\`\`\``;

const MATHS = String.raw`The roots of \(ax^2 + bx + c = 0\) are

$$x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$$

A run costs $5 to $7, which is not maths.`;

const LEAKED = `<think>
They want the status. Keep it short.
</think>
Release 2.4 is **live**, with no errors so far.【6:1†source】<|im_end|>`;

const CUT_OFF = `Three things went well:

1. **Latency** fell by half.
2. No order was lost, although **the old queue`;

const LONG = Array.from(
  { length: 30 },
  (_, index) =>
    `**Step ${index + 1}.** Move the next slice of traffic to the new release, watch the error rate for five ` +
    "minutes, and go on only if it stays flat. Each channel cuts this reply at its own limit, between paragraphs.",
).join("\n\n");

const BUTTONS = `{ "buttons": [
  [{ "label": "Deploy", "value": "deploy" },
   { "label": "Not yet", "value": "wait" }],
  [{ "label": "Read the notes",
     "url": "https://example.com/notes" }]
] }`;

const POLL = `{ "poll": {
  "question": "When do we ship?",
  "options": ["Monday", "Tuesday", "Thursday"]
} }`;

const send = (text: string, fields?: string): Step[] => [{ action: "send", text, fields }];

/** The examples, by the names on their buttons. The first is played when the page opens. */
export const PRESETS: Readonly<Record<string, readonly Step[]>> = {
  Table: send(RELEASE),
  Markdown: send(MARKDOWN),
  Streaming: [{ action: "stream", text: `${RELEASE}\n\nNothing more is needed from you today.` }],
  "Agent turn": [
    { action: "stream", model: "agent", text: "Latency fell by **half**, so the old queue can go." },
  ],
  "Cut off": [{ action: "stream", model: "cut off", text: CUT_OFF }],
  Maths: send(MATHS),
  "Leaked tokens": send(LEAKED),
  Image: send("Latency fell **every day** this week.\nMEDIA:https://example.com/chart.png"),
  "Voice note": send("[[audio_as_voice]]\nMEDIA:note.ogg"),
  Embed: send('The rollout has started.\n\n[embed ref="rollout" title="Rollout" height="160" /]'),
  "Long reply": send(LONG),
  Buttons: send("The checks passed. Deploy **2.4** to everyone?", BUTTONS),
  Poll: send("Let's pick a day.", POLL),
  "React, edit": [
    { action: "send", text: "Deploying…" },
    { action: "react", text: "Deploying…" },
    { action: "edit", text: "Deployed in **42 s**." },
  ],
  "Send, delete": (["send", "delete"] as const).map((action) => ({ action, text: "Wrong chat, sorry." })),
  "Refused file": send("Here is the report.\nMEDIA:report.pdf\nMEDIA:../secrets.txt"),
};
