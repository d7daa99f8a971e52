import { html } from "hono/html";
import { SOURCES } from "replywire/schemas";
import type { Pane } from "../pane.js";
import { PRESETS } from "../presets.js";
import type { Html } from "./pane-view.js";

/** The page, with its panes still empty. */
export function page(panes: readonly Pane[]): Html {
  const presets = Object.entries(PRESETS).map(
    ([name, steps]) =>
      html`<button aria-pressed="false" data-steps="${JSON.stringify(steps)}">${name}</button>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>replywire playground</title>
        <base target="_blank" />
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/page.css" />
        <script type="module" src="/web/client.js"></script>
        <script type="module" src="/page.js"></script>
      </head>
      <body>
        <header>
          <h1>replywire <span>playground</span></h1>
          <nav aria-label="Examples">${presets}</nav>
        </header>
        <main>${composer()}${panes.map(card)}</main>
      </body>
    </html>`;
}

function composer(): Html {
  return html`<form class="card">
    <div class="title">
      <h2><label for="text">Assistant's reply</label></h2>
      <select name="source" aria-label="Source: who wrote the text">
        ${SOURCES.map((source) => html`<option value="${source}">source: ${source}</option>`)}
      </select>
    </div>
    <textarea
      id="text"
      name="text"
      spellcheck="false"
      placeholder="Markdown, MEDIA: lines, [[tags]]"
    ></textarea>
    <details>
      <summary>Other fields <span>as JSON: buttons, poll, mediaUrl…</span></summary>
      <textarea
        name="fields"
        aria-label="Other fields"
        spellcheck="false"
        placeholder='{ "silent": true }'
      ></textarea>
    </details>
    <p role="alert"></p>
    <div class="actions">
      <button value="send" class="main">Send</button>
      <button value="stream">Stream</button>
      <button value="edit" title="Replace the last reply with this text">Edit</button>
      <button value="react" title="React to the question">React</button>
      <button value="delete" title="Delete the last reply">Delete</button>
    </div>
  </form>`;
}

function card(pane: Pane): Html {
  const { name, label } = pane;
  return html`<section class="card" id="${name}" aria-label="${label}">
    <div class="title">
      <h2>${label}</h2>
      <span data-slot="status"></span>
    </div>
    ${slots(pane)}
  </section>`;
}

function slots({ name, messages }: Pane): Html {
  const chat = messages
    ? html`<div class="chat" data-slot="chat" role="group" aria-label="Chat" tabindex="0"></div>`
    : html`<replywire-chat endpoint="/web"></replywire-chat><output></output>`;
  return html`${chat}
    <details name="${name}">
      <summary>Receipt <span data-slot="receiptSummary"></span></summary>
      <div class="detail" data-slot="receipt"></div>
    </details>
    <details name="${name}">
      <summary>${messages ? "API calls" : "Events"} <span data-slot="callsSummary"></span></summary>
      <div class="detail" data-slot="calls"></div>
    </details>`;
}
