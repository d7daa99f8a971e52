import type { Mention } from "./block-kit.js";

export const MENTION_KINDS = ["users", "groups", "everyone", "channels"] as const;

/** `<@U…>`, `<!subteam^S…>`, `<!here>` with `<!channel>` and `<!everyone>`, or `<#C…>`. */
export type MentionKind = (typeof MENTION_KINDS)[number];

const TOKEN =
  /<(?:@(?<users>[UW][A-Z0-9]+)|!subteam\^(?<groups>S[A-Z0-9]+)|!(?<everyone>here|channel|everyone)|#(?<channels>[CG][A-Z0-9]+))(?:\|[^<>&\n]{0,80})?>/g;
const SPECIAL = /[&<>]/g;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

const ELEMENTS: Record<MentionKind, (id: string) => Mention> = {
  users: (user_id) => ({ type: "user", user_id }),
  groups: (usergroup_id) => ({ type: "usergroup", usergroup_id }),
  everyone: (range) => ({ type: "broadcast", range }),
  channels: (channel_id) => ({ type: "channel", channel_id }),
};

/** The mentions of one message. Only those of an allowed kind, found in its prose, are live anywhere in it. */
export class Mentions {
  readonly #allowed: readonly MentionKind[];
  readonly #live = new Set<string>();

  constructor(allowed: readonly MentionKind[]) {
    this.#allowed = allowed;
  }

  /** Prose as text and live mentions, in order. */
  find(prose: string): (string | Mention)[] {
    if (this.#allowed.length === 0) return [prose];
    const pieces: (string | Mention)[] = [];
    let from = 0;
    for (const { 0: token, index, groups: ids = {} } of prose.matchAll(TOKEN)) {
      const kind = this.#allowed.find((allowed) => ids[allowed]);
      if (!kind) continue;
      this.#live.add(token);
      pieces.push(prose.slice(from, index), ELEMENTS[kind](ids[kind]!));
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
