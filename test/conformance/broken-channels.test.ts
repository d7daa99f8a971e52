import {
  type Attachment,
  type Block,
  type CallContext,
  type Capabilities,
  type FailureKind,
  type Part,
  renderHtml,
  renderPlain,
  SendError,
} from "replywire";
import { type CheckName, ConformanceError, mockChannel, testChannel } from "replywire/testing";
import { expect, test } from "vitest";
import { type Change, fullMock, TOKEN } from "./full-mock.js";

const refuse = (kind: FailureKind, message = "Refused."): never => {
  throw new SendError(message, { kind });
};
const sending =
  (alter: (part: Part) => Partial<Part>): Change =>
  ({ send }) => ({ send: (part, context) => send({ ...part, ...alter(part) }, context) });
const addressing =
  (alter: (context: CallContext, part: Part) => Partial<CallContext>): Change =>
  ({ send }) => ({ send: (part, context) => send(part, { ...context, ...alter(context, part) }) });
const uploading = (alter: (file: Attachment) => Partial<Attachment>) =>
  sending(({ media }) => ({ media: media.map((file) => ({ ...file, ...alter(file) })) }));
const refusing = (when: (part: Part) => unknown) =>
  sending((part) => (when(part) ? refuse("unsupported") : {}));
const throwing =
  (alter: (error: SendError) => unknown): Change =>
  ({ send }) => ({ send: (...given) => send(...given).catch((error) => Promise.reject(alter(error))) });
const calling = (kind: FailureKind) => throwing(() => new SendError("Failed.", { kind }));
const rendering =
  (render: (blocks: readonly Block[], format: string) => unknown): Change =>
  () => ({ render: render as never });
const retrying: Change = ({ send }) => ({
  send: (part, context) => send(part, context).catch(() => send(part, { ...context, key: "again" })),
});
/** Says that such a part is posted, and posts it only after the next one. */
const overtaking =
  (when: (part: Part) => unknown): Change =>
  ({ send }) => {
    const held: Parameters<typeof send>[] = [];
    return {
      async send(part, context) {
        if (when(part)) return (held.push([part, context]), { messageIds: [] });
        const result = await send(part, context);
        for (const late of held.splice(0)) await send(...late);
        return result;
      },
    };
  };
const sound: Change = () => ({});

let renderings = 0;

// prettier-ignore
const BROKEN: [CheckName, fault: string, Change, says: RegExp, Partial<Capabilities>?][] = [
  ["capabilities", "misspells a capability", sound, /capabilities\.reply: unknown field; use .*replies/, { reply: true } as never],
  ["capabilities", "declares a rich format and cannot render it", () => ({ render: undefined }), /without a render method/],
  ["render", "keeps state between renderings", rendering((blocks) => renderPlain(blocks) + renderings++), /second rendering/],
  ["render", "changes its blocks", rendering((blocks) => renderPlain((blocks as Block[]).reverse())), /its blocks/],
  ["render", "cannot render an empty caption", rendering((blocks) => renderPlain([blocks[0]!, ...blocks.slice(1)])), /render\(\[\], "rich"\) threw/],
  ["render", "gives a bare list of its own blocks", rendering((blocks) => [renderPlain(blocks)]), /must give a string, or \{ body, length \}/],
  ["render", "never reports a budget", sound, /budget "links" is never spent/, { budgets: { links: 5 } }],
  ["text", "posts nothing", () => ({ send: async () => ({ messageIds: ["1"] }) }), /no new message/],
  ["text", "posts twice", ({ send }) => ({ send: (part, context) => send(part, { ...context, key: `${context.key}!` }).then(() => send(part, context)) }), /should be 1, but it is 2/],
  ["text", "takes a repeated text for a retry", addressing((_, { body }) => ({ key: body })), /same text again/],
  ["ids", "gives nothing back", ({ send }) => ({ send: async (...given) => void (await send(...given)) as never }), /Return \{ messageIds \}/],
  ["ids", "makes its ids up", ({ send }) => ({ send: (...given) => send(...given).then(() => ({ messageIds: [given[1].key] })) }), /list of ids/],
  ["unicode", "sends Latin-1", sending(({ body }) => ({ body: Buffer.from(body, "latin1").toString("latin1") })), /UTF-8/],
  ["blocks", "drops tables", rendering((blocks) => renderPlain(blocks.filter(({ type }) => type !== "table"))), /'headerz' did not arrive/],
  ["blocks", "drops link targets", rendering((blocks) => renderPlain(blocks).replace(/\(http.*?\)/, "")), /link lost its target/],
  ["escaping", "lets text be read as HTML", sending(({ body }) => ({ body: body.replace(/<\/?b>/g, "") })), /'<b>h<\/b>' did not arrive.*Escape/],
  ["verbatim", "rewrites Markdown", sending(({ body }) => ({ body: body.replaceAll("__", "**") })), /unchanged/, { verbatim: true, maxLength: Infinity, rich: undefined }],
  ["limits", "declares more than the platform takes", refusing(({ body }) => body.length > 999), /Lower maxLength/],
  ["limits", "counts characters where the platform counts bytes", refusing(({ body }) => Buffer.byteLength(body) > 1000), /platform's unit/],
  ["limits", "cuts long text", sending(({ body }) => ({ body: body.slice(0, 900) })), /Never cut/],
  ["budgets", "has an undeclared limit on blocks", refusing(({ blocks }) => blocks.length > 50), /limits the blocks.*budgets/],
  ["whole-words", "has a budget with no room for a word", rendering((blocks) => ({ body: renderPlain(blocks), length: 1, usage: { letters: renderPlain(blocks).match(/[a-z]/g)?.length ?? 0 } })), /all of the word 'headingz'/, { budgets: { letters: 6 }, rich: undefined }],
  ["rich-fallback", "sends nothing but its rich format", refusing(({ format }) => format === "formatted"), /send threw/],
  ["plain-fallback", "leaves plain text unescaped", sending(({ body, format }) => ({ body: format === "plain" ? body.replaceAll("*", "") : body })), /'\*a\*' did not arrive/],
  ["order", "does not wait for the platform", overtaking(({ body }) => body === "w0z"), /resolve only once/],
  ["order", "lets text overtake a file", overtaking(({ media }) => media.length), /\[ 'file', 'text' \]/],
  ["recipients", "posts everything to one recipient", addressing(() => ({ to: "1001" })), /for 1002 reached 1001/],
  ["threads", "posts files outside their thread", addressing((_, { media }) => (media.length ? { thread: undefined } : {})), /thread of a file/],
  ["threads", "cannot edit in a thread", ({ edit }) => ({ edit: async (...given) => (given[2].thread ? refuse("rejected") : edit(...given)) }), /context\.thread too/],
  ["replies", "answers nothing with a poll", sending(({ poll }) => (poll ? { replyTo: undefined } : {})), /that a poll answers/],
  ["reply-to-deleted", "gives up on an answer to a deleted message", sending(({ replyTo }) => (replyTo ? refuse("rejected") : {})), /refused: "reply"/],
  ["silent", "notifies of an album", sending(({ media }) => (media.length > 1 ? { silent: false } : {})), /On an album/],
  ["silent", "never notifies", sending(() => ({ silent: true })), /should be false/],
  ["link-preview", "ignores linkPreview", sending(() => ({ linkPreview: undefined })), /part\.linkPreview/],
  ["media-kinds", "sends voice notes as documents", uploading(({ kind }) => (kind === "voice" ? { kind: "document" } : {})), /take "voice" out/],
  ["media-kinds", "drops files", sending(() => ({ media: [] })), /0 arrived/],
  ["media-bytes", "uploads only a file's first chunk", uploading((file) => ({ async *open() { for await (const chunk of file.open()) return yield chunk; } })), /every chunk/],
  ["media-names", "names every file alike", uploading(() => ({ name: "file" })), /Pass on `name`/],
  ["media-names", "leaves a name unquoted", uploading(({ name }) => ({ name: name.split(";")[0] })), /Quote or encode/],
  ["media-source", "shows where a file came from", uploading(({ source }) => ({ name: source })), /Show its `name`/],
  ["captions", "drops captions", sending(({ media }) => (media.length ? { body: "" } : {})), /'Look' did not arrive/],
  ["captions", "declares longer captions than the platform takes", refusing(({ media, body }) => media.length && body.length > 99), /maxCaptionLength/],
  ["albums", "reverses an album", sending(({ media }) => ({ media: media.toReversed() })), /in order/],
  ["albums", "declares larger albums than the platform takes", refusing(({ media }) => media.length > 3), /maxAlbum/],
  ["albums", "gives one id for many messages", ({ send }) => ({ send: async (part, context) => (await Promise.all(part.media.map((file, at) => send({ ...part, body: at ? "" : part.body, media: [file] }, { ...context, key: context.key + at }))))[0]! }), /id of each/],
  ["alt-text", "drops alt text", uploading(() => ({ alt: undefined })), /`alt`/],
  ["buttons", "drops the buttons under a file", sending(({ media }) => (media.length ? { buttons: undefined } : {})), /Under a file/],
  ["button-limits", "declares longer values than the platform takes", refusing(({ buttons }) => buttons?.flat().some(({ value = "" }) => value.length > 63)), /capabilities\.buttons/],
  ["polls", "ignores `multiple`", sending(({ poll }) => ({ poll: poll && { ...poll, multiple: false } })), /multiple: true/],
  ["poll-limits", "declares more options than the platform takes", refusing(({ poll }) => poll && poll.options.length > 5), /capabilities\.polls/],
  ["edit", "posts a new message", ({ send }) => ({ edit: (_, part, context) => send(part, context) }), /should be 3, but it is 4/],
  ["edit", "can send more than it can edit", ({ edit }) => ({ edit: async (...given) => (given[1].body.length > 900 ? refuse("unsupported") : edit(...given)) }), /what an edit may hold/],
  ["edit-unchanged", "fails an edit that changes nothing", () => ({ edit: async () => refuse("unsupported", "Not modified.") }), /changes nothing must succeed/],
  ["edit-unchanged", "posts a repeated edit anew", ({ send }) => ({ edit: (_, part, context) => send(part, context) }), /should be 1, but it is 2/],
  ["edit-deleted", "hides that a message is gone", ({ edit }) => ({ edit: (...given) => edit(...given).catch(() => {}) }), /refused: "message"/],
  ["edit-caption", "cannot empty a caption", ({ edit }) => ({ edit: async (target, part, context) => part.body && edit(target, part, context) }), /'After' still shows/],
  ["edit-buttons", "loses buttons in an edit", ({ edit }) => ({ edit: (target, part, context) => edit(target, { ...part, buttons: undefined }, context) }), /part\.buttons/],
  ["edit-buttons-alone", "empties the text when only buttons change", ({ edit }) => ({ edit: (target, ...rest) => edit({ ...target, buttonsOnly: false }, ...rest) }), /content of a text/],
  ["edit-buttons-alone", "keeps the buttons under a file", ({ edit }) => ({ edit: async (...given) => given[0].caption || edit(...given) }), /Under a file/],
  ["delete", "deletes nothing", () => ({ delete: async () => {} }), /must remove/],
  ["delete-twice", "fails on a message that is gone", (adapter) => ({ delete: async (...given) => (await adapter.delete(...given)) || refuse("rejected") }), /already gone/],
  ["reactions", "always reacts alike", ({ react }) => ({ react: (id, _, context) => react(id, "👍", context) }), /both arrived as/],
  ["unknown-reaction", "stops a conversation over an emoji", () => ({ react: async () => refuse("rejected") }), /goes as text/],
  ["unknown-reaction", "drops an emoji that it lacks", () => ({ react: async () => {} }), /nothing shows/],
  ["drafts", "posts its drafts", ({ send }) => ({ draft: send }), /must post nothing/],
  ["append-drafts", "gives no id for its draft", ({ draft }) => ({ draft: async (...given) => void (await draft(...given)) }), /Return \{ messageIds \}/, { appendDrafts: true }],
  ["append-drafts", "appends all the text each time", ({ draft }) => ({ draft: (part, context, growth) => draft(part, context, { ...growth!, added: growth!.markdown }) }), /growth\.added/, { appendDrafts: true }],
  ["append-drafts", "posts the end beside the draft", ({ send }) => ({ edit: (_, part, context) => send(part, context) }), /endsDraft/, { appendDrafts: true }],
  ["capabilities", "cannot end its drafts", () => ({ edit: undefined }), /needs a draft method, and an edit/, { appendDrafts: true }],
  ["status", "never takes its status away", ({ status }) => ({ status: async (text, context) => text && status(text, context) }), /take the line away/],
  ["status", "refuses a status everywhere", () => ({ status: async () => refuse("unsupported") }), /where the platform has it/],
  ["streaming", "cannot hold a whole turn in a message", sound, /every kind the same `album`/, { streaming: "whole" }],
  ["subject", "loses the subject of a file", sending(({ media }) => (media.length ? { subject: undefined } : {})), /subject of a file/],
  ["numbered", "puts a name before the numbers", sending(({ body }) => ({ body: `Bot: ${body}` })), /nothing before it/],
  ["max-parts", "declares any document and takes no Markdown", refusing(({ media }) => media[0]?.name === "reply.md"), /any declared type/],
  ["media-kinds", "passes on no URL", uploading(() => ({ url: undefined })), /the `url`/, { media: { kinds: { image: {} }, byUrl: true } }],
  ["button-rules", "takes one link", refusing(({ buttons }) => buttons!.flat().filter(({ url }) => url).length > 1), /buttons\.maxLinks/],
  ["button-rules", "takes no link beside a value", refusing(({ body }) => body === "Mixed"), /buttons\.mixed/],
  ["button-rules", "takes no label twice", refusing(({ buttons }) => new Set(buttons![0]!.map(({ label }) => label)).size < buttons![0]!.length), /buttons\.uniqueLabels/],
  ["button-rules", "takes less text with buttons", refusing(({ buttons, body }) => buttons && body.length > 99), /buttons\.maxTextLength/],
  ["extras", "sends extras in place of the text", ({ send }) => ({ send: (part, context) => send(context.extras ? { ...part, body: "" } : part, context) }), /text is still sent/],
  ["standalone-extras", "skips a part with nothing in it", ({ send }) => ({ send: async (part, context) => (part.body ? send(part, context) : { messageIds: [] }) }), /"card" alone/],
  ["previews", "ignores edits", () => ({ draft: undefined, edit: async () => {} }), /finished text/],
  ["typing", "knows only one activity", () => ({ typing: async (activity) => activity === "text" || refuse("unsupported") }), /typing\("image"\) threw/],
  ["rate-limited", "takes a wait for a fault", calling("transient"), /kind: "rate-limited"/],
  ["rate-limited", "waits and retries by itself", retrying, /must try once/],
  ["retry-after", "gives the wait in seconds", throwing(({ kind, retryAfterMs }) => new SendError("Wait.", { kind, retryAfterMs: retryAfterMs! / 1000 })), /is 7\. .*milliseconds/],
  ["transient", "throws plain errors", throwing(() => new Error("HTTP 503")), /threw Error \(HTTP 503\).*kind: "transient"/],
  ["unsupported", "stops a conversation over one message", calling("rejected"), /kind: "unsupported"/],
  ["rejected", "ignores the platform's answer", ({ send }) => ({ send: (...given) => send(...given).catch(() => ({ messageIds: [] })) }), /Check the platform's answer/],
  ["uncertain", "takes a lost answer for a passing fault", calling("transient"), /kind: "uncertain"/],
  ["uncertain", "resends after a lost answer", retrying, /must try once/],
  ["idempotency", "ignores the key", addressing(() => ({ key: String(Math.random()) })), /twice with one key/],
  ["idempotency", "cuts the key short", addressing(({ key }) => ({ key: key.slice(0, 36) })), /differ only at the end/],
  ["secrets", "logs its URL", ({ send }, { logger }) => ({ send: (...given) => (logger.debug({ url: `/bot${encodeURIComponent(TOKEN)}` }, "POST"), send(...given)) }), /token is in the log/],
  ["secrets", "names its account by the token", () => ({ check: async () => TOKEN }), /token is in what a method gave/],
  ["secrets-in-failures", "quotes the token in an error", throwing(({ kind }) => new SendError(`POST /bot${TOKEN} failed`, { kind })), /token is in the error/],
  ["secrets-in-failures", "keeps the request in a cause", throwing((error) => Object.assign(error, { cause: { headers: { authorization: TOKEN } } })), /token is in the error/],
  ["credentials", "does not say whose they are", () => ({ check: async () => "" }), /account's name/],
  ["open", "posts a greeting", ({ send }) => ({ open: () => send({ body: "Hi", blocks: [], format: "plain", media: [] }, { to: "1001", key: "hi" } as CallContext) }), /must post nothing/],
  ["close", "closes what it never opened", () => ({ close: () => (undefined as any).destroy() }), /only what was opened/],
  ["abort", "ignores the signal", addressing(() => ({ signal: new AbortController().signal })), /Pass context\.signal/],
  ["abort", "would have an aborted send retried", calling("transient"), /may have arrived/],
];

test.each(BROKEN)("%s fails a channel that %s", async (check, fault, change, says, capabilities) => {
  // Only the channel that never answers is kept waiting, so only it is given little time.
  const options = { only: [check], timeoutMs: fault === "ignores the signal" ? 500 : undefined };
  const error = await testChannel(fullMock(change, capabilities), options).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(ConformanceError);
  expect(error.report.failed).toEqual([{ check, message: expect.stringMatching(says) }]);
  expect(error.message).not.toContain(TOKEN);
});

test("budgets fails a channel whose platform drops, with no error, the links past a limit", async () => {
  const render = (blocks: readonly Block[]) => {
    let links = 0;
    return renderHtml(blocks).replace(/<a .*?>/g, (tag) => (++links > 100 ? "<a>" : tag));
  };
  const channel = mockChannel({ render, capabilities: { maxLength: 50_000 } });

  await expect(testChannel(channel, { markup: "html", only: ["budgets"] })).rejects.toThrow(
    "20 of 120 links lost their target",
  );
});

test("a channel that claims success and does nothing passes only the checks that ask for no message", async () => {
  let id = 0;
  const claim = async () => ({ messageIds: [String(++id)] });
  const idle = { send: claim, edit: claim, delete: claim, react: claim, draft: claim, status: claim };

  const { report } = await testChannel(fullMock(() => idle)).catch((thrown) => thrown);

  expect(report.passed.join(" ")).toBe(
    "capabilities render drafts typing secrets-in-failures credentials open",
  );
});

test("the same channel with nothing broken passes, and each check has a broken one above", async () => {
  const { passed, skipped } = await testChannel(fullMock());
  const verbatim = await testChannel(
    fullMock(sound, { verbatim: true, maxLength: Infinity, rich: undefined }),
  );

  // Those of the network have their broken channels in network.test.ts.
  const others = skipped.filter(({ reason }) => !/channelAt|withBadCredentials/.test(reason));
  expect(others.map(({ check }) => check)).toEqual(["verbatim", "whole-words", "append-drafts"]);
  expect(verbatim.passed).toContain("verbatim");
  expect(new Set(BROKEN.map(([check]) => check))).toEqual(
    new Set([...passed, "verbatim", "whole-words", "append-drafts"]),
  );
});
