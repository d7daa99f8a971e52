import { type CallContext, type Recipient, type Refused, SendError } from "replywire";

const TARGET = /^(?:spaces\/)?([\w-]+)(\/threads\/[\w-]+)?$/;
const MESSAGE_ID = /^[\w-][\w.-]*$/;
/** A message's id is its thread's, a dot, and its own. */
const THREAD_OR_MESSAGE = /^(spaces\/[\w-]+)\/(?:threads\/([\w-]+)|messages\/([\w-]+)(?:\.[\w-]+)?)$/;

/** A space may be given by its bare id, and a thread as `to` or by one of its messages. */
export function normalizeTarget({ to, thread }: Recipient): Recipient {
  const [, id, inThread] = TARGET.exec(to) ?? [];
  const space = id === undefined ? to : `spaces/${id}`;
  const [, ofSpace, threadId, ofMessage] = THREAD_OR_MESSAGE.exec(thread ?? "") ?? [];
  if (ofSpace) return { to: space, thread: `${ofSpace}/threads/${threadId ?? ofMessage}` };
  return { to: space, thread: thread ?? (inThread && space + inThread) };
}

export function spacePath({ to }: CallContext): string {
  if (/^spaces\/[\w-]+$/.test(to)) return `/${to}`;
  throw new SendError(`"${to}" is not a Google Chat space. Give its name, such as spaces/AAAAbc12dEf.`, {
    kind: "rejected",
  });
}

/** The path of a message in the call's space, from its name or its bare id. Any other throws, blaming `refused`. */
export function messagePath(call: CallContext, name: string, refused: Refused): string {
  const messages = `${spacePath(call)}/messages/`;
  const id = `/${name}`.startsWith(messages) ? name.slice(messages.length - 1) : name;
  if (MESSAGE_ID.test(id)) return messages + id;
  throw new SendError(`That is not the name of a message in ${call.to}.`, { kind: "unsupported", refused });
}

/** Anything but a thread's name is a key of the app's own, for which Chat starts a thread. */
export function threadOf({ thread }: CallContext): object | undefined {
  if (thread === undefined) return undefined;
  return thread.startsWith("spaces/") ? { name: thread } : { threadKey: thread };
}
