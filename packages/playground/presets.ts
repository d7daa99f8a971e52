import type { Action } from "./stage.js";

/** What the page fills in, and the button that it then presses. */
interface Step {
  readonly action: Action;
  readonly text: string;
  /** JSON, laid out as it is to be shown. */
  readonly fields?: string;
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
