import type { OutboxItem, Receipt } from "replywire";
import type { Reply } from "./host.js";
import { type Platform, RATES, type World } from "./world.js";

const WORD = /R\d+w\d+x/g;
const CUT_LINE = "This reply was cut off.";

const isTurn = ({ how }: Reply) => how === "turn" || how === "stream";
const has = (receipt: Receipt | undefined, code: string) =>
  receipt?.notices.some((notice) => notice.code === code);

/** What a reader has of a reply: each word or file, with its message and that message's place in the chat. */
function seenOf({ platform, to, words, files }: Reply) {
  return platform.mock
    .messages(to)
    .flatMap(({ id, text, files: attached }, place) =>
      [...(text.match(WORD) ?? []), ...attached.map(({ name }) => name)]
        .filter((item) => words.includes(item) || files.includes(item))
        .map((item) => ({ item, id, place })),
    );
}

/** Holds the chats against what was asked for and what was reported. Each finding starts with its kind. */
export function* judge(world: World, replies: Reply[], stored: OutboxItem[]): Iterable<string> {
  const storedOf = ({ name, platform, to, key, receipt, id = receipt?.id }: Reply) => {
    const own = stored.filter(({ target }) => target.channel === platform.name && target.to === to);
    return (
      own.find((other) => key && other.key === key) ??
      own.find((other) => other.id === id) ??
      own.find(({ metadata }) => metadata?.name === name)
    );
  };
  for (const reply of replies) {
    const receipt = storedOf(reply) ?? reply.receipt;
    const about = `${reply.name} (${reply.how}, ${reply.platform.name}/${reply.to}, ${reply.platform.kind}, ${receipt?.status} [${receipt?.notices.map(({ code }) => code)}])`;
    for (const finding of [...judgeReply(world, reply, receipt), ...judgeOrder(reply, replies)])
      yield `${finding}: ${about}`;
  }
  for (const platform of world.platforms) {
    yield* judgePace(platform);
    yield* judgeStubs(world, platform);
  }
}

function* judgeReply({ faults, store }: World, reply: Reply, receipt: Receipt | undefined): Iterable<string> {
  const { words, files, platform, to, change } = reply;
  const seen = seenOf(reply);
  const items = seen.map(({ item }) => item);
  const mayBeTwice = has(receipt, "duplicate-possible");
  const told = reply.receipt?.status;

  if (change) {
    const isGone = change.receipt?.status === "sent" && !has(change.receipt, "duplicate-possible");
    if (isGone && !mayBeTwice && items.some((item) => words.includes(item)))
      yield "misreported: old text outlived its change";
    return;
  }
  if (reply.how === "delete") return;
  if (!receipt) {
    if (reply.id) yield "lost: enqueued, and not in the store";
    if (items.length > 0) yield "misreported: in the chat with no receipt";
    return;
  }
  const { status } = receipt;
  const isInDoubt = receipt.parts.some((part) => part.status === "uncertain");
  // The last words of a preview that got no answer are written again, and a repeated turn cannot find such a message.
  const mayRepeat = mayBeTwice || (isTurn(reply) && isInDoubt);
  const twice = items.filter((item, index) => items.indexOf(item) < index);
  if (twice.length > 0 && !mayRepeat) yield `doubled: ${twice[0]}`;
  // A turn's final text brings, at the end, whatever piece had failed.
  const mayBeLate = isTurn(reply) && faults.refusals;
  const order = items.filter((item) => words.includes(item)).map((item) => words.indexOf(item));
  if (!mayRepeat && twice.length === 0 && !mayBeLate && order.some((at, index) => at < order[index - 1]!))
    yield "reordered: within the reply";

  const missing = [...words, ...files].filter((item) => !items.includes(item));
  if (status === "sent" && missing.length > 0) yield `lost: ${missing[0]}`;
  if (status === "failed" && items.length > 0) yield "misreported: failed, and in the chat";
  if (status === "pending" || status === "skipped") yield `hung: ended as ${status}`;
  if (told && told !== status && told !== "uncertain" && !reply.isRepeated)
    yield `misreported: its caller was told ${told}`;

  const named = receipt.parts.flatMap((part) => (part.kind === "deletion" ? [] : part.messageIds));
  if (!isInDoubt && !mayRepeat && seen.some(({ id }) => !named.includes(id)))
    yield "misreported: a message is not named";
  if (
    status === "sent" &&
    named.some((id) => !platform.mock.messages(to).some((message) => message.id === id))
  )
    yield "misreported: names a message that is not there";

  const losesAnswers = (faults.lostAnswers || reply.process.isDead) && platform.kind !== "idempotent";
  const isCutOff = reply.isAborted || (isTurn(reply) && reply.process.isDead);
  const wasNotStored = faults.store && !isTurn(reply) && has(receipt, "store-failed");
  const ranOutOfTime = !store && has(receipt, "retries-exhausted");
  const isExcused =
    (losesAnswers && status === "uncertain") || isCutOff || wasNotStored || ranOutOfTime || faults.refusals;
  if (status !== "sent" && !isExcused) yield "lost: given up with no cause";

  const first = platform.mock.attempts.find(({ part }) => part?.body.includes(words[0]!));
  if (first && reply.at && first.at < reply.at) yield "early: before its time";
}

/** A reply comes after those asked for before it. A turn lets others by, and a scheduled reply has its own time. */
function* judgeOrder(reply: Reply, replies: Reply[]): Iterable<string> {
  const hasPlace = (other: Reply) => other.how !== "edit" && !other.at && !other.change && !other.isRepeated;
  // A call that was given up in flight may land at any time.
  const isAdrift = ({ isAborted, receipt }: Reply) => isAborted && receipt?.status === "uncertain";
  if (!hasPlace(reply)) return;
  const [first] = seenOf(reply);
  for (const earlier of replies.slice(0, replies.indexOf(reply))) {
    if (
      earlier.platform !== reply.platform ||
      earlier.to !== reply.to ||
      !hasPlace(earlier) ||
      isTurn(earlier) ||
      isAdrift(earlier)
    )
      continue;
    if (first && seenOf(earlier).some(({ place }) => place > first.place))
      yield `reordered: ahead of ${earlier.name} ${earlier.how}`;
  }
}

function* judgePace({ name, mock }: Platform): Iterable<string> {
  for (const { scope, limit, perMs } of RATES) {
    const counted = mock.attempts.filter(({ call }) => scope === "account" || call !== "status");
    const isOver = counted.some(({ at, to }) => {
      const within = counted.filter((other) => other.at >= at && other.at < at + perMs);
      return within.filter((other) => scope === "account" || other.to === to).length > limit;
    });
    if (isOver) yield `rate: ${name} went over the limit of its ${scope}`;
  }
}

/** A status line may stay only if its message's id was never learned, or the platform would not remove it. */
function* judgeStubs({ faults }: World, { name, mock }: Platform): Iterable<string> {
  if (faults.lostAnswers || faults.crashes || faults.refusals || faults.store) return;
  for (const { text, to } of mock.messages())
    if (text.includes("Working") || text.includes(CUT_LINE))
      yield `stub: ${name}/${to} still shows ${JSON.stringify(text)}`;
  // Clearing the platform's own status is tried only three times.
  if (faults.passing) return;
  for (const to of ["1", "2"]) if (mock.statusOf(to)) yield `stub: ${name}/${to} still has a status`;
}
