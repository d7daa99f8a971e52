import { type Adapter, type Capabilities, type ChannelContext, SendError } from "replywire";
import type { Archive, Kept } from "./archive.js";
import { withButtons } from "./choice.js";
import { contentOf, describeMedia, markdownOf } from "./content.js";
import type { Conversations } from "./conversations.js";
import { digestOf } from "./digest.js";
import { Drafts } from "./drafts.js";
import type { WebMessage } from "./message.js";
import { tell } from "./signals.js";

const ANY = { album: "message" };

/** A page has no limits, so a reply and all its attachments are one message. */
const capabilities: Capabilities = {
  maxLength: Infinity,
  verbatim: true,
  idempotent: true,
  replies: true,
  silent: true,
  media: {
    kinds: { image: ANY, animation: ANY, video: ANY, audio: ANY, voice: ANY, document: ANY },
    maxCaptionLength: Infinity,
    maxAlbum: Infinity,
    altText: true,
  },
  buttons: { perRow: Infinity, withMedia: "any", editAlone: true },
  polls: { maxQuestionLength: Infinity, maxOptionLength: Infinity, maxOptions: Infinity },
};

/** The half of the adapter that the engine calls. */
export type Sender = Required<Omit<Adapter, "check" | "open">>;

export function createSender(conversations: Conversations, context: ChannelContext): Sender {
  const drafts = new Drafts(context.journal, context.clock);
  const topicOf = (to: string): string => conversations.archive(to).topic;

  const write = <T>(to: string, change: (archive: Archive) => Promise<T>): Promise<T> =>
    conversations.write(to, change).catch((error: unknown) => {
      // Every change here can be made twice to the same effect.
      throw new SendError(`The web channel could not write to its store: ${String(error)}`, {
        kind: "transient",
      });
    });

  async function update(to: string, messageId: string, change: (kept: Kept) => WebMessage): Promise<void> {
    if (await write(to, (archive) => archive.update(messageId, change))) return;
    throw new SendError(`This web conversation has no message ${messageId}.`, {
      kind: "unsupported",
      refused: "message",
    });
  }

  return {
    capabilities,
    render: markdownOf,

    async send({ blocks, media: files, replyTo, silent, buttons, poll }, { to, thread, key }) {
      const id = digestOf(key);
      const media = describeMedia(files);
      const message: WebMessage = {
        id,
        role: "assistant",
        replyTo: replyTo ?? null,
        content: contentOf(blocks, media),
        thread,
        silent: silent || undefined,
        buttons,
        poll,
      };
      await write(to, (archive) => archive.add({ message, media }, files));
      drafts.end(topicOf(to), thread);
      return { messageIds: [id] };
    },

    edit: ({ messageId, buttonsOnly }, { blocks, buttons }, { to }) =>
      update(to, messageId, ({ message, media = new Map() }) => ({
        ...withButtons(message, buttons),
        content: buttonsOnly ? message.content : contentOf(blocks, media),
      })),

    delete: (messageId, { to }) => write(to, (archive) => archive.delete(messageId)),

    react: (messageId, emoji, { to }) =>
      update(to, messageId, ({ message }) => {
        const { reactions = [] } = message;
        return reactions.includes(emoji) ? message : { ...message, reactions: [...reactions, emoji] };
      }),

    async draft({ body, replyTo }, { to, thread }) {
      if (body) drafts.show(topicOf(to), thread, body, replyTo);
      else drafts.end(topicOf(to), thread);
      await conversations.settled(to);
    },

    async status(text, { to, thread }) {
      drafts.setStatus(topicOf(to), thread, text);
      await conversations.settled(to);
    },

    async typing(activity, { to, thread }) {
      tell(context.journal, topicOf(to), { type: "typing", thread, activity });
    },

    close: () => drafts.close(),
  };
}
