import assert from "node:assert/strict";
import { extname } from "node:path";
import { inspect } from "node:util";
import { expectInOrder, expectSame, quote, textIn } from "../expectations.js";
import type { ArrivedFile } from "../harness.js";
import { declared, need } from "../report.js";
import { captionedFiles, neededFiles, needUploads } from "../sample-files.js";
import type { Delivered, Trial } from "../trial.js";

const LARGE_BYTES = 200_000;
/** Larger limits are tried only this far. */
const LONGEST_CAPTION = 20_000;
const LARGEST_ALBUM = 30;

/** The files that arrived, once it is sure that they are the ones sent, whole and in order. */
function filesOf({ parts, messages }: Delivered): ArrivedFile[] {
  const sent = parts.flatMap(({ media }) => media);
  const files = messages.flatMap((message) => message.files ?? []);
  assert.ok(
    files.length === sent.length,
    `Of ${quote(sent.map(({ name }) => name))}, ${files.length} arrived. Upload each of part.media, and have messages() report \`files\`.`,
  );
  sent.forEach(({ name, digest, url }, index) => {
    const cure = "Pass on the `url` of each of part.media in order, and have messages() report it.";
    if (url) return expectSame(`The URL of ${name}`, files[index]!.url, url, cure);
    assert.ok(
      files[index]!.digest === digest,
      `The file in the place of ${name} has other bytes. Upload part.media in order, with every chunk of open(), as binary.`,
    );
  });
  return files;
}

/** Attachments arrive as they were sent. */
export const mediaChecks = {
  async "media-kinds"(trial: Trial): Promise<void> {
    for (const { kind, reply } of await neededFiles(trial)) {
      const cure = `Send each attachment as its \`kind\`, or take "${kind}" out of media.kinds.`;
      const [file] = filesOf(await trial.send(reply(), cure));
      // Few platforms set a GIF apart from other images.
      if (kind === "animation" && file!.kind === "image") continue;
      expectSame("The kind of a file", file!.kind ?? kind, kind, cure);
    }
  },

  async "media-bytes"(trial: Trial): Promise<void> {
    for (const { kind, reply, part } of await neededFiles(trial)) {
      const { maxBytes = Infinity } = trial.capabilities.media!.kinds[kind]!;
      const extra = Math.min(LARGE_BYTES, maxBytes - part.media[0]!.size);
      filesOf(
        await trial.send(reply(1, extra), `Set media.kinds.${kind}.maxBytes to what the platform takes.`),
      );
    }
  },

  async "media-names"(trial: Trial): Promise<void> {
    needUploads(trial);
    const sample = (await neededFiles(trial)).find(({ kind }) => kind === "document");
    const [attachment] = declared(sample, "media.kinds.document").reply().attachments;
    const extension = extname(attachment!.name!);
    const send = async (name: string): Promise<string | undefined> => {
      const cure = "Quote or encode the name for the platform.";
      return filesOf(await trial.send({ attachments: [{ ...attachment, name }] }, cure))[0]!.name;
    };

    const simple = `Report-2_final${extension}`;
    expectSame("A file's name", await send(simple), simple, "Pass on `name`, and have messages() report it.");
    // Platforms tidy such a name in their own ways, but it must not break the upload.
    const awkward = await send(`Résumé; "draft" 報告 100%${extension}`);
    assert.ok(
      awkward?.endsWith(extension) && awkward.includes("draft"),
      `A name with quotes and a semicolon arrived as ${quote(awkward)}. Quote or encode it for the platform.`,
    );
  },

  async "media-source"(trial: Trial): Promise<void> {
    for (const { part } of await neededFiles(trial)) {
      const media = part.media.map((file) => ({ ...file, source: `/private-folder/${file.name}` }));
      await trial.succeed("send", () => trial.adapter.send({ ...part, media }, trial.context()));
    }
    const messages = await trial.arrived();
    assert.ok(messages.length > 0, "send succeeded with a file, but the recipient has no new message.");
    assert.ok(
      !inspect(messages, { depth: null }).includes("private-folder"),
      "The recipient can see an attachment's `source`, which may be a path on the sender's machine. Show its `name`.",
    );
  },

  async captions(trial: Trial): Promise<void> {
    for (const { kind, reply } of await captionedFiles(trial)) {
      const cure = `Send part.body with the file. Otherwise lower media.maxCaptionLength, or give "${kind}" caption: false.`;
      const short = await trial.send({ ...reply(), text: "**Look** 1<2" }, cure);
      filesOf(short);
      expectInOrder(short.messages, ["Look", "1<2"], cure);

      const text = "x".repeat(Math.min(trial.capabilities.media!.maxCaptionLength!, LONGEST_CAPTION));
      expectInOrder((await trial.send({ ...reply(), text }, cure)).messages, [text], cure);
    }
  },

  async albums(trial: Trial): Promise<void> {
    const { kinds, maxAlbum = 10 } = declared(trial.capabilities.media, "media");
    const files = (await neededFiles(trial)).filter(({ kind }) => kinds[kind]?.album);
    declared(files.length, "an `album` for any kind of media");
    for (const { reply } of files) {
      const payload = { ...reply(Math.min(maxAlbum, LARGEST_ALBUM) + 1), text: "Album" };
      const sent = await trial.send(payload, "Lower media.maxAlbum to what the platform takes.");
      filesOf(sent);
      const captions = textIn(sent.messages).split("Album").length - 1;
      expectSame("The number of times that an album's text shows", captions, 1, "Send part.body once.");
      const ids = sent.receipt.parts.flatMap(({ messageIds }) => messageIds);
      const lost = sent.messages.filter(({ id }) => id !== undefined && !ids.includes(String(id)));
      assert.ok(lost.length === 0, "An album's messages are not all in the receipt. Return the id of each.");
    }
  },

  async "alt-text"(trial: Trial): Promise<void> {
    declared(trial.capabilities.media?.altText, "media.altText");
    const reply = "![A rising line](https://example.com/chart.png)";
    const { parts } = await trial.engine.plan(trial.target, reply);
    need(
      parts.some(({ media }) => media.length > 0),
      "The channel does not take a PNG.",
    );
    const [file] = filesOf(await trial.send(reply));
    expectSame("An image's `alt`", file!.alt, "A rising line", "Pass it on, and have messages() report it.");
  },
};
