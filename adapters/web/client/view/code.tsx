import type { RootContent } from "hast";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLabels } from "./use-labels.js";

/** Highlighting runs on the page's thread, and slows with the square of a line, so code past these stays plain. */
const MAX_HIGHLIGHTED = 20_000;
const LONG_LINE = /^.{1000}/m;
const COPIED_MS = 2000;

export function Code({ language, text }: { language: string; text: string }): JSX.Element {
  return (
    <div class="code" part="code" dir="ltr">
      <div class="bar">
        <span>{language}</span>
        <Copy text={text} />
      </div>
      <pre tabIndex={0}>
        <code>{useHighlighted(language, text)}</code>
      </pre>
    </div>
  );
}

function Copy({ text }: { text: string }): JSX.Element {
  const [label, setLabel] = useState<"copy" | "copied" | "copyFailed">("copy");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLabel("copied");
    } catch {
      setLabel("copyFailed");
    }
    setTimeout(() => setLabel("copy"), COPIED_MS);
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {useLabels()[label]}
    </button>
  );
}

/** While code is streamed, what was highlighted stays so and the newest text follows it plain. */
function useHighlighted(language: string, text: string): ComponentChildren {
  const [done, setDone] = useState<{ text: string; spans: ComponentChildren }>();
  useEffect(() => {
    if (!language || text.length > MAX_HIGHLIGHTED || LONG_LINE.test(text)) return undefined;
    let isWanted = true;
    const colour = async (): Promise<void> => {
      const { highlight } = await import("../highlight.js");
      // Each block gets a task of its own, so that a page full of code stays responsive.
      await new Promise((resolve) => setTimeout(resolve));
      const tree = isWanted && highlight(language, text);
      if (tree) setDone({ text, spans: tree.map(span) });
    };
    colour().catch(console.warn);
    return () => void (isWanted = false);
  }, [language, text]);
  return done && text.startsWith(done.text) ? [done.spans, text.slice(done.text.length)] : text;
}

function span(node: RootContent): ComponentChildren {
  if (node.type === "text") return node.value;
  if (node.type !== "element") return null;
  return <span class={(node.properties.className as string[]).join(" ")}>{node.children.map(span)}</span>;
}
