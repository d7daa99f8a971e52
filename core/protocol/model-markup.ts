/** A piece of a model's own machinery that has leaked into its text. */
export interface Markup {
  readonly end: number;
  /** A word of the answer that it was wrapped around. */
  readonly shown?: string;
  /** A section whose closer has not come, and which so runs to the end of the text. */
  readonly isUnclosed?: boolean;
  readonly isReasoning?: boolean;
}

/** A kind of markup. With a `closer` it is a section, which is hidden whole. */
interface Rule {
  readonly opener: RegExp;
  readonly closer?: RegExp;
  /** Without its closer it may be the start of a real answer, so it stays unless it opens the reply. */
  readonly isReasoning?: boolean;
  /** No sentence would mention it bare, so it counts wherever it stands. */
  readonly isAnywhere?: boolean;
  /** It is the end of something that was shown as text, if this stands before it. */
  readonly unlessAfter?: RegExp;
}

const THINKING = "think|thinking|thought|reasoning|seed:think";
/** Either end of a reasoning section that a chat template may have opened in the prompt. A closer has a slash. */
export const REASONING_TAG: RegExp = new RegExp(
  String.raw`<\/?(?:${THINKING})>|\[\/?THINK\]|◁\/?think▷`,
  "i",
);
const TOOL_TAGS = [
  "tool_call",
  "tool_calls",
  "function_calls",
  "minimax:tool_call",
  "seed:tool_call",
  "｜DSML｜function_calls",
  "｜DSML｜tool_calls",
];
const NEVER = /(?!)/g;

const RULES: readonly Rule[] = [
  {
    opener: new RegExp(`<(?:${THINKING})>`, "iy"),
    closer: new RegExp(`</(?:${THINKING})>`, "gi"),
    isReasoning: true,
  },
  { opener: /\[THINK\](?!\(http)/y, closer: /\[\/THINK\]/g, isReasoning: true },
  { opener: /◁think▷/y, closer: /◁\/think▷/g, isReasoning: true },
  { opener: /<\|begin_of_thought\|>/y, closer: /<\|end_of_thought\|>/g, isReasoning: true },
  // Gemma's channels, then those of the harmony format, of which only the final one's header is markup.
  { opener: /<\|channel>(?=\w|$)/y, closer: /<channel\|>/g },
  {
    opener: /<\|channel\|>(?:analysis|commentary)/y,
    closer: /<\|(?:end|call|return)\|>|(?=<\|start\|>|<\|channel\|>final)/g,
  },
  { opener: /<\|channel\|>(?=\w|$)/y, closer: /<\|message\|>/g },
  { opener: /<\|start\|>(?=\w|$)/y, closer: /(?=<\|channel\|>)|<\|message\|>/g },

  ...TOOL_TAGS.map((name) => ({
    opener: new RegExp(String.raw`<${name}>(?=\s*(?:[<{[]|[\w.]+\s*[(<]|\w*$))`, "y"),
    closer: new RegExp(`</${name}>`, "g"),
  })),
  { opener: /<function=[\w.-]{1,100}>(?=\s*(?:[<{]|$))/y, closer: /<\/function>/g },
  { opener: /<｜tool▁calls▁begin｜>/y, closer: /<｜tool▁calls▁end｜>/g },
  { opener: /<\|tool_calls_section_begin\|>/y, closer: /<\|tool_calls_section_end\|>/g },
  { opener: /<\|tool_call>/y, closer: /<tool_call\|>/g },
  { opener: /<\|python_tag\|>/y, closer: /<\|eo[mt]_id\|>/g },
  { opener: /\[TOOL_CALLS\](?= ?\[|\w+[[{]| ?\w*$)/y, closer: NEVER },

  { opener: /<final>|<\|(?:begin|end)_of_solution\|>/y },
  { opener: /<\/final>/y, unlessAfter: /(?:\w[:,]? |["'(])<final>/g },
  {
    opener: new RegExp(String.raw`<\/(?:${THINKING})>|\[\/THINK\]|◁\/think▷`, "iy"),
    unlessAfter: new RegExp(String.raw`<(?:${THINKING})>|\[THINK\]`, "gi"),
  },
  { opener: /<\/s>/y, unlessAfter: /<s[ >]/g },
  {
    opener:
      /<\|(?:im_end|eo[mt]_id|end(?:oftext|_of_text|_of_turn)?|return|call|END_OF_TURN_TOKEN)\|>|<(?:end_of_turn|eos|turn\|)>|<｜end▁of▁sentence｜>/y,
    unlessAfter: /<\|(?:im_start|start_header_id)\|>|<start_of_turn>/g,
  },

  { opener: /<\|(?:begin|end)_of_box\|>|【\d{1,4}(?::\d{1,4})?†[^【】\n]{0,200}】/y, isAnywhere: true },
  {
    opener: /\ue200entity\ue202\["[^"\n]{0,40}", ?"([^"\n]{1,200})"[^\ue200\ue201]{0,500}\ue201/y,
    isAnywhere: true,
  },
  { opener: /\ue200[a-z_]{1,20}\ue202[^\ue200\ue201]{0,2000}\ue201/y, isAnywhere: true },
];

/** Where a rule could start. */
const START = /<[|｜/a-z]|\[\/?(?:THINK|TOOL_CALLS)\]|[【\ue200◁]/gi;
const FIRST_CHARACTERS = [..."<[【\ue200◁"];
const QUOTED = /(?:["'“‘«(「]|(?<!\S)[*_]{1,3})$/;
const ENDS_SENTENCE =
  /(?:[.!?…。！？]["'”’)*_]{0,3}|[>】\ue201]|\p{Extended_Pictographic}\ufe0f?|NO_REPLY\S{0,3}) *$/u;
/** The sentence goes on, so the tag is one of its words. */
const CARRIES_ON = /[,:;)"'”’»」]|\.(?!\.)| +(?:\p{Ll}|[-–—=→] )| ?(?:标签|標籤|タグ|태그)/uy;
/** What follows an opening tag that is being explained, whatever closer comes later. */
const EXPLAINS = /^(?:(?::| [-–—=→]| tags?) | ?(?:标签|標籤|タグ|태그))/;
/** What follows a closing tag that reasoning speaks of. */
const NAMES_IT = /^(?:[`"']| (?:tag|token|marker))/;
/** The start of a citation marker that has not ended. */
export const OPEN_CITATION: RegExp = /^(?:【(?:\d+(?::\d*)?(?:†[^【】\n]*)?)?|\ue200[^\ue201]*|◁[/a-z]*)$/;

/** Whether a text needs looking through at all. Nearly none does. */
export function mayHoldMarkup(text: string): boolean {
  // Looking for one character is many times quicker than looking for a pattern.
  return FIRST_CHARACTERS.some((first) => text.includes(first)) && text.search(START) >= 0;
}

/** Finds markup in one text. Hiding an answer is worse than showing a token, so a tag in a sentence is not markup. */
export class ModelMarkup {
  readonly text: string;
  readonly #isGrowing: boolean;
  /** The last search with each pattern, so that many openers with no closer do not each search all the text. */
  readonly #searches = new Map<RegExp, { readonly from: number; readonly found: RegExpExecArray | null }>();
  /** The last match of each closer that was passed over, as a sentence seemed to go on after it. */
  readonly #doubtful = new Map<RegExp, RegExpExecArray>();

  /** In a text that `isGrowing`, any section may yet be closed. */
  constructor(text: string, isGrowing: boolean) {
    this.text = text;
    this.#isGrowing = isGrowing;
  }

  /** The markup at `at`. `opensLine` says that not even a bullet or a quote mark stands before it. */
  at(at: number, opensLine: boolean): Markup | undefined {
    const { text } = this;
    for (const rule of RULES) {
      rule.opener.lastIndex = at;
      const opened = rule.opener.exec(text);
      if (!opened) continue;
      const end = at + opened[0].length;
      const before = text.slice(Math.max(0, at - 16), at);
      if (rule.isAnywhere)
        return QUOTED.test(before) && /["'”’»」]/.test(text.charAt(end))
          ? undefined
          : { end, shown: opened[1] };
      const isGlued = rule.closer
        ? !rule.isReasoning && /[:：]$/.test(before)
        : /\S$/.test(before) && !QUOTED.test(before);
      if (!opensLine && !isGlued && !ENDS_SENTENCE.test(before)) return undefined;
      if (rule.closer) return this.#section(rule, end);
      const isPaired = rule.unlessAfter && (this.#next(rule.unlessAfter, 0)?.index ?? at) < at;
      return isPaired || carriesOn(text, end) ? undefined : { end };
    }
    return undefined;
  }

  /** Where the next thing that may be markup starts. */
  nextStart(from: number): number {
    return this.#next(START, from)?.index ?? Infinity;
  }

  #section({ closer, isReasoning }: Rule, from: number): Markup | undefined {
    const { text } = this;
    if (EXPLAINS.test(text.slice(from, from + 6))) return undefined;
    // Reasoning may itself speak of its closing tag, as may a sentence that starts with the opening one.
    let closed = this.#next(closer!, from);
    while (
      closed &&
      /[ `"']/.test(text.charAt(closed.index - 1)) &&
      (carriesOn(text, endOf(closed)) || text[endOf(closed)] === "`")
    ) {
      if (!NAMES_IT.test(text.slice(endOf(closed), endOf(closed) + 7))) this.#doubtful.set(closer!, closed);
      closed = this.#next(closer!, closed.index + 1, from);
    }
    if (closed) return { end: endOf(closed), isReasoning };
    if (!this.#isGrowing && text[from] !== "{" && carriesOn(text, from)) return undefined;
    // With no better closer, one before a small letter ends it after all, or the whole answer would be hidden.
    const doubtful = this.#isGrowing ? undefined : this.#doubtful.get(closer!);
    if (doubtful && doubtful.index >= from) return { end: endOf(doubtful), isReasoning };
    return { end: text.length, isUnclosed: true, isReasoning };
  }

  /** The first match at or after `from`. It is remembered as the answer for any position from `validFrom` up to it. */
  #next(pattern: RegExp, from: number, validFrom = from): RegExpExecArray | null {
    const last = this.#searches.get(pattern);
    if (last && last.from <= from && (!last.found || last.found.index >= from)) return last.found;
    pattern.lastIndex = from;
    const found = pattern.exec(this.text);
    this.#searches.set(pattern, { from: validFrom, found });
    return found;
  }
}

function carriesOn(text: string, at: number): boolean {
  CARRIES_ON.lastIndex = at;
  return CARRIES_ON.test(text);
}

function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

/** A token glued to a closing fence or a table's last bar would keep the parser from seeing either. */
export function withoutGluedEnd(text: string): string {
  const lineStart = text.lastIndexOf("\n", text.trimEnd().length - 1) + 1;
  const kept = /^ *(?:```+|~~~+|\|.*?\|)(?=<\S{1,40}>\s*$)/.exec(text.slice(lineStart))?.[0];
  const at = lineStart + (kept?.length ?? 0);
  return kept && new ModelMarkup(text.slice(at), false).at(0, true) ? text.slice(0, at) : text;
}

export const MARKUP_REMOVED = {
  code: "model-markup-removed",
  message:
    "The model's own markup, such as reasoning, a tool call or a control token, was taken out of the text.",
};
