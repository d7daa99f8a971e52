import type { AttachmentInput, MediaKind, Part, StructuredPayload } from "replywire";
import { samples } from "../samples.js";
import { declared, need } from "./report.js";
import type { Trial } from "./trial.js";

const CANDIDATES: Record<MediaKind, readonly (keyof typeof samples)[]> = {
  image: ["png", "jpeg", "gif"],
  animation: ["gif"],
  video: ["mp4"],
  audio: ["mp3", "m4a", "wav", "opus"],
  voice: ["opus", "mp3", "m4a", "wav"],
  document: ["pdf", "png", "jpeg", "mp3"],
};

/** A file that the channel takes as one kind of media. */
interface SampleFile {
  readonly kind: MediaKind;
  /** A reply with `count` such files, each with bytes and a name of its own. */
  reply(count?: number, extraBytes?: number): StructuredPayload & { attachments: AttachmentInput[] };
  /** How the engine plans one of them. */
  readonly part: Part<unknown>;
}

/** A sample of each declared kind whose `types` and limits allow one. */
export async function sampleFiles(trial: Trial): Promise<SampleFile[]> {
  const found: SampleFile[] = [];
  for (const kind of Object.keys(trial.capabilities.media?.kinds ?? {}) as MediaKind[]) {
    for (const format of CANDIDATES[kind] ?? []) {
      const reply: SampleFile["reply"] = (count = 1, extraBytes = 0) => ({
        voice: kind === "voice",
        attachments: Array.from({ length: count }, (_, index) => ({
          name: `${kind}-${index}.${format === "opus" ? "ogg" : format}`,
          data: Buffer.concat([samples[format](), everyByte(index + extraBytes)]),
          as: kind === "document" ? kind : undefined,
        })),
      });
      const part = await trial.part(reply());
      if (part.media[0]?.kind !== kind) continue;
      found.push({ kind, reply, part });
      break;
    }
  }
  return found;
}

/** The same, for a check that is about media and is skipped without any. */
export async function neededFiles(trial: Trial): Promise<[SampleFile, ...SampleFile[]]> {
  declared(trial.capabilities.media, "media");
  const [first, ...others] = await sampleFiles(trial);
  need(first, "The suite has no sample file of a type that the channel takes.");
  return [first, ...others];
}

/** Skips the check on a channel that passes URLs on and uploads nothing. */
export function needUploads({ capabilities }: Trial): void {
  need(!capabilities.media?.byUrl, "The adapter does not declare uploads: it takes media byUrl.");
}

/** Those that can carry text. */
export async function captionedFiles(trial: Trial): Promise<SampleFile[]> {
  const { kinds, maxCaptionLength } = declared(trial.capabilities.media, "media");
  const files = (await neededFiles(trial)).filter(({ kind }) => kinds[kind]?.caption !== false);
  declared(maxCaptionLength && files.length, "media.maxCaptionLength");
  return files;
}

/** One reply for each way in which the channel may post a message, since each tends to have its own code. */
export async function everyForm(trial: Trial): Promise<[form: string, reply: StructuredPayload][]> {
  const { media, polls } = trial.capabilities;
  const forms: [string, StructuredPayload][] = [["a text", { text: "Hello" }]];
  for (const { kind, reply } of await sampleFiles(trial)) {
    forms.push([`a file of the kind "${kind}"`, reply()]);
    if (media?.kinds[kind]?.album) forms.push([`an album of the kind "${kind}"`, reply(2)]);
  }
  if (polls) forms.push(["a poll", { poll: { question: "Tea?", options: ["Yes", "No"] } }]);
  return forms;
}

function everyByte(size: number): Uint8Array {
  return Uint8Array.from({ length: size }, (_, at) => at % 256);
}
