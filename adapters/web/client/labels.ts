/** The element's own words. */
export const ENGLISH = {
  conversation: "Conversation",
  user: "You",
  assistant: "Assistant",
  loading: "Loading…",
  empty: "No messages yet.",
  typing: "The assistant is typing",
  cutOff: "This reply was cut off.",
  reconnecting: "Reconnecting…",
  unauthorized: "You do not have access to this conversation.",
  failed: "This conversation could not be loaded.",
  showEarlier: "Show earlier messages",
  showEarlierFailed: "Could not load them. Try again",
  jumpToLatest: "Jump to latest",
  inReplyTo: "In reply to",
  inReplyToEarlier: "In reply to an earlier message",
  sources: "Sources:",
  reactions: "Reactions",
  vote: "Vote",
  voted: "Voted",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Could not copy",
  table: "Table",
  done: "Done",
  toDo: "To do",
  voiceNote: "Voice note",
  embed: "Embedded view",
  link: "link",
  file: "file",
  bytes: "B",
  kilobytes: "KB",
  megabytes: "MB",
};

/** The words that the element shows, or gives to a screen reader, by name. */
export type Labels = Readonly<typeof ENGLISH>;

/** All the labels, with English for any that is not given. */
export function completed(given: Partial<Labels> | null | undefined): Labels {
  const names = Object.keys(ENGLISH) as (keyof Labels)[];
  return Object.fromEntries(names.map((name) => [name, given?.[name] ?? ENGLISH[name]])) as Labels;
}
