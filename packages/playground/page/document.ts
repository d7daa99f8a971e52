import { html } from "hono/html";
import { SOURCES } from "replywire/schemas";
import { CHANNELS, WEB } from "../chats.js";
import { MODEL_NAMES } from "../models.js";
import { PRESETS } from "../presets.js";
import { EMBED_REFS } from "../sample-files.js";
import type { Html } from "./message-view.js";

/** With the form, these fill two rows of three. */
const SHOWN_AT_FIRST = new Set(["telegram", "slack", "discord", "whatsapp", "web"]);

/** What a frame shows for an embed that is not one of the samples. */
export const noSuchEmbed: Html = html`<!doctype html>
  <html lang="en">
    <meta name="color-scheme" content="light dark" />
    <title>No such document</title>
    <p>The playground has no such document. Try the ref ${EMBED_REFS.join(" or ")}.</p>
  </html>`;

/** The page, with its panes still empty. */
export function page(): Html {
  const boxes = CHANNELS.map(
    ({ name, label }) =>
      html`<label
        ><input
          type="checkbox"
          name="channel"
          value="${name}"
          ${SHOWN_AT_FIRST.has(name) && "checked"}
        />${label}</label
      >`,
  );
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
          <fieldset aria-label="Channels">${boxes}</fieldset>
          <nav aria-label="Examples">${presets}</nav>
        </header>
        <main>${composer()}${CHANNELS.map(card)}</main>
      </body>
    </html>`;
}

function composer(): Html {
  return html`<form class="card" autocomplete="off">
    <div class="title">
      <h2><label for="text">Assistant's reply</label></h2>
      <button type="button" id="restore" hidden>Restore my text</button>
    </div>
    <textarea
      id="text"
      name="text"
      spellcheck="false"
      placeholder="Markdown, MEDIA: lines, [[tags]]"
    ></textarea>
    <details>
      <summary>Other fields <mark></mark><span>as JSON: buttons, poll, mediaUrl…</span></summary>
      <textarea
        name="fields"
        aria-label="Other fields"
        spellcheck="false"
        placeholder='{ "silent": true }'
      ></textarea>
    </details>
    <div class="settings">
      <select name="source" aria-label="Source: who wrote the text">
        ${SOURCES.map((source) => html`<option value="${source}">source: ${source}</option>`)}
      </select>
      <select name="model" aria-label="Model: what Stream plays">
        ${MODEL_NAMES.map((model) => html`<option value="${model}">stream: ${model}</option>`)}
      </select>
    </div>
    <p role="alert"></p>
    <p role="status" id="offline" hidden>Reconnecting… If the playground has stopped, run it again.</p>
    <div class="actions">
      <button value="send" class="main">Send</button>
      <button value="stream">Stream</button>
      <button value="edit" title="Replace the last reply with this text">Edit</button>
      <button value="react" title="React to the question">React</button>
      <button value="delete" title="Delete the last reply">Delete</button>
    </div>
  </form>`;
}

function card({ name, label }: typeof WEB): Html {
  return html`<section class="card" id="${name}" aria-label="${label}" hidden>
    <div class="title">
      <h2>${label}</h2>
      <span data-slot="status"></span>
    </div>
    ${slots(name)}
  </section>`;
}

function slots(name: string): Html {
  const hasApi = name !== WEB.name;
  const chat = hasApi
    ? html`<div class="chat" data-slot="chat" role="group" aria-label="Chat" tabindex="0"></div>`
    : html`<replywire-chat endpoint="/web"></replywire-chat><output></output>`;
  return html`${chat}
    <details name="${name}">
      <summary>Receipt <span data-slot="receiptSummary"></span></summary>
      <div class="detail" data-slot="receipt" tabindex="0"></div>
    </details>
    <details name="${name}">
      <summary>${hasApi ? "API calls" : "Events"} <span data-slot="callsSummary"></span></summary>
      <div class="detail" data-slot="calls" tabindex="0"></div>
    </details>`;
}
