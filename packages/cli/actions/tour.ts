import { setTimeout as sleep } from "node:timers/promises";
import type { Adapter, Engine, EngineOptions, Receipt, Target, Turn } from "replywire";
import { samples } from "../../testing/samples.js";
import { withEngine } from "../with-engine.js";

/** One feature that was tried, and what became of it. */
export interface TourStop {
  readonly feature: string;
  readonly receipt: Receipt;
}

const TEXT = `This is a test from \`replywire doctor\`, with **bold**, *italics* and [a link](https://example.com).

- A list
- 1 < 2 & snake_case

| Feature | Shown |
| --- | --- |
| Table | yes |`;
const STREAMED = ["This text was streamed, ", "a few words at a time, ", "and ends here."];
/** Long enough for a preview to show. */
const PAUSE_MS = 600;

/** Tries each feature that a channel declares on one recipient. `onStop` is told of each as it ends. */
export function tour(
  options: EngineOptions,
  target: Target,
  onStop: (stop: TourStop) => void,
): Promise<TourStop[]> {
  return withEngine(options, async (engine) => {
    const stops: TourStop[] = [];
    const visit = async (feature: string, doing: Promise<Receipt>): Promise<Receipt> => {
      const stop = { feature, receipt: await doing };
      stops.push(stop);
      onStop(stop);
      return stop.receipt;
    };
    await engine.ready();
    await visitAll(engine, target, visit, options.media?.publish !== undefined);
    return stops;
  });
}

async function visitAll(
  engine: Engine,
  target: Target,
  visit: (feature: string, doing: Promise<Receipt>) => Promise<Receipt>,
  canPublish: boolean,
): Promise<void> {
  const adapter: Adapter<unknown> = engine.adapter(target.channel);
  const { media, buttons, polls, replies, subject: hasSubject } = adapter.capabilities;
  const subject = hasSubject ? "A test from replywire doctor" : undefined;

  const first = await visit("text", engine.send(target, { text: TEXT, subject }));
  // A recipient who cannot be reached would only fail each of the others too.
  if (first.status !== "sent") return;
  const [messageId] = first.parts[0]!.messageIds;
  if (replies && messageId)
    await visit(
      "reply",
      engine.send(target, { text: "This answers the first.", replyTo: messageId, subject }),
    );
  const streamed = await visit("stream", writeSlowly(engine.turn(target, { subject })));

  if (media && (!media.byUrl || canPublish)) {
    const image = { name: "shade.png", data: samples.png(320, 120) };
    const document = { name: "note.txt", data: Buffer.from("A file from replywire doctor.\n") };
    if (media.kinds.image)
      await visit("image", engine.send(target, { text: "An image.", attachments: [image], subject }));
    if (media.kinds.document) await visit("file", engine.send(target, { attachments: [document], subject }));
  }
  if (buttons) {
    const row = ["Yes", "No"].map((label) => ({ label, value: `replywire-doctor-${label}` }));
    await visit("buttons", engine.send(target, { text: "Two buttons.", buttons: [row], subject }));
  }
  if (polls)
    await visit(
      "poll",
      engine.send(target, { poll: { question: "A poll?", options: ["Yes", "No"] }, subject }),
    );
  if (adapter.react && messageId) await visit("reaction", engine.react(target, messageId, "👍"));
  if (adapter.edit && streamed.status === "sent")
    await visit("edit", engine.edit(streamed, "This text was streamed, and then edited."));
  if (adapter.delete) {
    const brief = await visit(
      "text to delete",
      engine.send(target, { text: "This should vanish.", subject }),
    );
    if (brief.status === "sent") await visit("delete", engine.delete(brief));
  }
}

async function writeSlowly(turn: Turn): Promise<Receipt> {
  for (const [index, piece] of STREAMED.entries()) {
    if (index > 0) await sleep(PAUSE_MS);
    turn.write(piece);
  }
  return turn.end();
}
