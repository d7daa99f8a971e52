import { extname } from "node:path";
import type { Attachment } from "replywire";
import { type ConfigSource, resolveConfig } from "replywire/config";
import { partAsJson } from "../../server/part-json.js";
import { samples } from "../../testing/samples.js";
import { isRemote } from "../attachments.js";
import { type ChannelEntry, readDeployment } from "../deployment.js";
import { readReply } from "../input.js";
import type { ReplyFlags } from "../options.js";
import { printJson } from "../output.js";
import { amend, withMaxParts, withSampleCredentials, workspaceFlag } from "../overrides.js";
import { chosenChannels, pickChannelOrBuiltIn } from "../pick-channel.js";
import { drawPlan } from "../view/plan.js";
import { withEngine } from "../with-engine.js";

/** By the extension of a URL's path. */
const SAMPLES: readonly [RegExp, () => Uint8Array][] = [
  [/^(?:|png|webp|php|aspx?)$/, samples.png],
  [/^jpe?g$/, samples.jpeg],
  [/^gif$/, samples.gif],
  [/^svg$/, samples.svg],
  [/^hei[cf]$/, samples.heic],
  [/^(?:mp4|m4v)$/, samples.mp4],
  [/^m4a$/, samples.m4a],
  [/^mp3$/, samples.mp3],
  [/^wav$/, samples.wav],
  [/^(?:ogg|oga|opus)$/, samples.opus],
  [/^pdf$/, samples.pdf],
];

export async function preview(
  file: string | undefined,
  flags: ReplyFlags & { readonly to?: string },
): Promise<void> {
  const deployment = await readDeployment(flags.config);
  const [channel, entry] = pickForPreview(deployment, flags.channel);
  const options = await resolveConfig(
    amend(deployment, {
      channels: { [channel]: withMaxParts(withSampleCredentials(entry), flags) },
      ...workspaceFlag(flags.workspace),
      store: undefined,
      receipts: undefined,
      proxy: undefined,
    }),
  );
  const reply = await readReply(file, flags, options);

  const target = { channel, to: flags.to ?? "1", currentMessageId: flags.currentMessageId ?? "1" };
  const plan = await withEngine({ ...options, media: { ...options.media, fetch: standIn } }, (engine) =>
    engine.plan(target, reply, { source: flags.source }),
  );
  if (!flags.json) return console.log(drawPlan(channel, plan));
  printJson({
    channel,
    parts: plan.parts.map((part) => partAsJson(part, fileAsJson)),
    notices: plan.notices,
  });
}

/** Any built-in channel can be previewed, whether or not it is set up. */
function pickForPreview(deployment: ConfigSource, given: string | undefined): [string, ChannelEntry] {
  const chosen = deployment.file ? chosenChannels(deployment) : [];
  const name = given ?? (chosen.length === 1 ? chosen[0]! : "telegram");
  return pickChannelOrBuiltIn(deployment, name);
}

/** Answers for any URL, with a small file of the type that its name suggests. */
async function standIn(url: string): Promise<Response> {
  const extension = extname(new URL(url).pathname).slice(1).toLowerCase();
  return new Response(SAMPLES.find(([names]) => names.test(extension))?.[1]() ?? "A document.");
}

/** All that is known of a remote file is where it is. */
function fileAsJson(file: Attachment): object {
  const { kind, name, alt, source, mimeType, size, width, height } = file;
  return isRemote(source)
    ? { kind, name, alt, source, fetched: false }
    : { kind, name, alt, mimeType, size, width, height };
}
