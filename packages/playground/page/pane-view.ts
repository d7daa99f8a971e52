import { html, raw } from "hono/html";
import type { Poll, Receipt } from "replywire";
import type { ReceivedFile, ReceivedMessage } from "replywire/testing";
import type { Pane } from "../pane.js";
import { SAMPLE_FILES } from "../sample-files.js";

/** Markup in which every value has been escaped. */
export type Html = ReturnType<typeof html>;

/** What a pane shows now. */
export interface PaneView {
  readonly name: string;
  readonly conversation: string | number | undefined;
  /** HTML, by the `data-slot` that it goes into. */
  readonly slots: Readonly<Record<string, string>>;
}

export function viewOf(pane: Pane): PaneView {
  const { name, target, lastReceipt: receipt } = pane;
  const calls = pane.calls();
  const slots = {
    status: receipt && html`<span class="status ${receipt.status}">${receipt.status}</span>`,
    ...(pane.messages && { chat: chat(pane, pane.messages()) }),
    receiptSummary: receipt && summarize(receipt),
    receipt: receipt && [
      receipt.notices.map(({ code, message }) => html`<p><code>${code}</code> ${message}</p>`),
      json(receipt),
    ],
    callsSummary: tally(calls.map(({ method }) => method)),
    calls: calls.map(
      ({ method, params, refusal }) =>
        html`<p><code>${method}</code> ${refusal && `refused: ${refusal}`}</p>
          ${json(params)}`,
    ),
  };
  const written = Object.entries(slots).map(([slot, content]) => [slot, String(html`${content}`)]);
  return { name, conversation: target?.to, slots: Object.fromEntries(written) };
}

function chat({ target }: Pane, messages: readonly ReceivedMessage[]): Html[] {
  return messages.map((message) => {
    const { id, text, files, poll, buttons = [], reactions = [], replyTo, thread } = message;
    const quoted = messages.find((other) => other.id === (replyTo ?? thread));
    // A fake's `html` has its text escaped already.
    const content = message.html === undefined ? html`<p class="plain">${text}</p>` : raw(message.html);
    return html`<article class="${target && id !== target.currentMessageId ? "reply" : "question"}">
      ${quoted && html`<p class="quoted">${replyTo ? "" : "In the thread of: "}${quoted.text}</p>`}
      ${files.map(file)}${text && html`<div class="text">${content}</div>`}${poll && ballot(poll)}
      ${buttons.map((row) => html`<div class="buttons">${row.map(({ label, url }) => html`<span>${label}${url && " ↗"}</span>`)}</div>`)}
      ${reactions.map((emoji) => html`<span class="reaction">${emoji}</span>`)}
    </article>`;
  });
}

/** A fake keeps only a file's digest, which is enough to find the sample again. */
function file({ kind, name, size, digest, alt }: ReceivedFile): Html {
  const url = SAMPLE_FILES.some((sample) => sample.digest === digest) && `/samples/${digest}`;
  if (url && kind === "image") return html`<img src="${url}" alt="${alt ?? name}" />`;
  const player = url && (kind === "voice" || kind === "audio") && html`<audio controls src="${url}"></audio>`;
  return html`<p class="file">${name} <span>${kind}, ${Math.ceil(size / 1000)} kB</span>${player}</p>`;
}

function ballot({ question, options, multiple }: Poll): Html {
  return html`<div class="poll">
    <strong>${question}</strong
    >${options.map((option) => html`<span>${multiple ? "☐" : "○"} ${option}</span>`)}
  </div>`;
}

function summarize({ parts, notices }: Receipt): Html {
  const codes = tally(notices.map(({ code }) => code));
  return html`${parts.length}
  ${parts.length === 1 ? "part" : "parts"}${codes && html`, <mark>${codes}</mark>`}`;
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
