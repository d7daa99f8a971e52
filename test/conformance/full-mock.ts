import { type Adapter, type Capabilities, type ChannelContext, renderPlain } from "replywire";
import { type ChannelHarness, mockChannel } from "replywire/testing";
import * as v from "valibot";

export const TOKEN = "s3cret/token+value";

const EVERYTHING: Capabilities = {
  maxLength: 500,
  rich: { maxLength: 1000 },
  idempotent: true,
  replies: true,
  subject: true,
  numbered: true,
  maxParts: 3,
  streaming: "off",
  standaloneExtras: ["card"],
  silent: true,
  linkPreview: true,
  media: {
    kinds: { image: { album: "visual" }, animation: {}, video: {}, audio: {}, voice: {}, document: {} },
    maxCaptionLength: 100,
    maxAlbum: 4,
    altText: true,
  },
  buttons: { perRow: 3, maxRows: 4, maxValueBytes: 64, withMedia: "single", editAlone: true },
  polls: { maxQuestionLength: 50, maxOptionLength: 20, maxOptions: 6, minOptions: 2 },
};

export type Change = (sound: Required<Adapter>, context: ChannelContext) => Partial<Adapter<any>>;

/** A harness for a channel with every capability and method, of which `change` replaces some. */
export function fullMock(
  change: Change = () => ({}),
  capabilities: Partial<Capabilities> = {},
): ChannelHarness {
  const mock = mockChannel({
    capabilities: { ...EVERYTHING, ...capabilities },
    methods: ["edit", "delete", "react", "draft", "typing", "status"],
    extras: v.object({ card: v.string() }),
    render: renderPlain,
  });
  const create = (context: ChannelContext) => {
    const sound = {
      ...mock.create(context),
      open: async () => {},
      check: async () => "@mock",
      close() {},
    } as Required<Adapter>;
    return { ...sound, ...change(sound, context) };
  };
  const { messages, fail, remove, statusOf } = mock;
  return {
    channel: { ...mock, create },
    messages,
    fail,
    remove,
    statusOf,
    sampleExtras: [{ card: "A" }],
    token: TOKEN,
    thread: true,
  };
}
