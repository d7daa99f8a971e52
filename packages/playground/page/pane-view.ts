import { html } from "hono/html";
import type { Receipt } from "replywire";
import type { Pane } from "../pane.js";
import type { Samples } from "../sample-files.js";
import { chatView, counted, type Html } from "./message-view.js";

/** What a pane shows now. */
export interface PaneView {
  readonly name: string;
  readonly isBusy: boolean;
  readonly conversation: string | number | undefined;
  /** HTML, by the `data-slot` that it goes into. */
  readonly slots: Readonly<Record<string, string>>;
}

export function viewOf({ name, chat, target, outcome, isBusy }: Pane, samples: Samples): PaneView {
  const calls = chat?.calls() ?? [];
  const slots = {
    chat: chatView(chat?.messages?.() ?? [], samples),
    ...outcomeView(outcome),
    callsSummary: tally(calls.map(({ method }) => method)),
    calls: calls.map(
      ({ method, params, refusal }) =>
        html`<p><code>${method}</code> ${refusal && `refused: ${refusal}`}</p>
          ${json(params)}`,
    ),
  };
  const written = Object.entries(slots).map(([slot, content]) => [slot, String(html`${content}`)]);
  return { name, isBusy, conversation: target?.to, slots: Object.fromEntries(written) };
}

function outcomeView(outcome: Pane["outcome"]): Record<"status" | "receiptSummary" | "receipt", unknown> {
  if (!outcome) return { status: "", receiptSummary: "", receipt: "" };
  if (outcome instanceof Error) {
    const reason = html`<mark>${outcome.message}</mark>`;
    return {
      status: html`<span class="status failed">refused</span>`,
      receiptSummary: reason,
      receipt: outcome.message,
    };
  }
  const notices = outcome.notices.map(({ code, message }) => html`<p><code>${code}</code> ${message}</p>`);
  return {
    status: html`<span class="status ${outcome.status}">${outcome.status}</span>`,
    receiptSummary: summarize(outcome),
    receipt: [notices, json(outcome)],
  };
}

function summarize({ parts, notices }: Receipt): Html {
  const codes = tally(notices.map(({ code }) => code));
  return html`${counted(parts.length, "part")}${codes && html`, <mark>${codes}</mark>`}`;
}

/** Such as `sendMessage, editMessageText ×3`. */
function tally(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

function json(value: unknown): Html {
  return html`<pre>${JSON.stringify(value, undefined, 2)}</pre>`;
}
