import { SendError } from "replywire";

/** Teams' ids for the usual reactions. They follow no rule, so any other is given by its id. */
const IDS: Readonly<Record<string, string>> = {
  "👍": "like",
  "❤": "heart",
  "😆": "laugh",
  "😮": "surprised",
  "🙁": "sad",
  "😠": "angry",
  "😂": "cwl",
  "🤣": "rofl",
  "🙂": "smile",
  "😉": "wink",
  "🔥": "fire",
  "🚀": "launch",
  "👀": "1f440_eyes",
  "✅": "2705_whiteheavycheckmark",
  "📌": "1f4cc_pushpin",
};

export function reactionId(emoji: string): string {
  const id = /^[\w-]+$/.test(emoji) ? emoji : IDS[emoji.replaceAll("\ufe0f", "")];
  if (id) return id;
  throw new SendError("That emoji has no known id on Teams.", { kind: "unsupported" });
}
