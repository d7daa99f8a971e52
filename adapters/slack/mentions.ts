import type { Mention } from "./block-kit.js";

/** The mentions that a reply may make. Any other is shown as written, and notifies nobody. */
export interface SlackMentions {
  /** `<@U…>`: any user, or only those with these IDs. */
  readonly users?: boolean | readonly string[];
  /** `<!subteam^S…>`: any user group, or only those with these IDs. */
  readonly groups?: boolean | readonly string[];
  /** `<!here>`, `<!channel>` and `<!everyone>`. */
  readonly everyone?: boolean;
  /** `<#C…>`, a link that notifies nobody. */
  readonly channels?: boolean;
}

type Kind = keyof SlackMentions;

const TOKEN =
  /<(?:@(?<users>[UW][A-Z0-9]+)|!subteam\^(?<groups>S[A-Z0-9]+)|!(?<everyone>here|channel|everyone)|#(?<channels>[CG][A-Z0-9]+))(?:\|[^<>&\n]{0,80})?>/g;
const SPECIAL = /[&<>]/g;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

const ELEMENTS: Record<Kind, (id: string) => Mention> = {
  users: (user_id) => ({ type: "user", user_id }),
  groups: (usergroup_id) => ({ type: "usergroup", usergroup_id }),
  everyone: (range) => ({ type: "broadcast", range }) as Mention,
  channels: (channel_id) => ({ type: "channel", channel_id }),
};

/** The mentions of one message. Only allowed ones, found in its prose, are live anywhere in it. */
export class Mentions {
  readonly #allowed: SlackMentions | undefined;
  readonly #live = new Set<string>();

  constructor(allowed: SlackMentions | undefined) {
    this.#allowed = allowed;
  }

  /** Prose as text and live mentions, in order. */
  find(prose: string): (string | Mention)[] {
    if (!this.#allowed) return [prose];
    const pieces: (string | Mention)[] = [];
    let from = 0;
    for (const { 0: token, index, groups: ids = {} } of prose.matchAll(TOKEN)) {
      const [kind, id] = Object.entries(ids).find(([, found]) => found) as [Kind, string];
      const allowed = this.#allowed[kind];
      if (typeof allowed === "object" ? !allowed.includes(id) : !allowed) continue;
      this.#live.add(token);
      pieces.push(prose.slice(from, index), ELEMENTS[kind](id));
      from = index + token.length;
    }
    return [...pieces, prose.slice(from)];
  }

  /** Makes text safe for a message's `text`, where Slack acts on whatever stands in angle brackets. */
  escape(text: string): string {
    let escaped = escape(text);
    for (const token of this.#live) escaped = escaped.replaceAll(escape(token), () => token);
    return escaped;
  }
}

function escape(text: string): string {
  return text.replace(SPECIAL, (character) => ENTITIES[character]!);
}

/**
 * Puts a word joiner after whatever may open a mention, as Slack is not known to honour any escape in Markdown.
 * The pattern never looks ahead, so the result for the start of a text is the start of the result for all of it.
 */
export function defuse(markdown: string): string {
  return markdown.replace(/(?<=<)[@!#]|(?<=(?<![a-z\d/])@)\w/gi, "\u2060$&");
}
