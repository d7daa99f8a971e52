import { html, raw } from "hono/html";
import type { Poll } from "replywire";
import type { EmailMessage, ReceivedFile, ReceivedMessage, SmsMessage } from "replywire/testing";
import type { Samples } from "../sample-files.js";

/** Markup in which every value has been escaped. */
export type Html = ReturnType<typeof html>;

/** A message's look follows from what its fake tells of it, and not from its channel's name. */
type Message = ReceivedMessage &
  Partial<Pick<EmailMessage, "headers"> & Pick<SmsMessage, "segments" | "encoding">>;

/** Draws a chat, whose first message is the question. */
export function chatView(messages: readonly Message[], samples: Samples): Html[] {
  return messages.map((message, index) => {
    const { text, files, poll, buttons = [], reactions = [], replyTo, thread, headers } = message;
    const reacted = reactions.map((emoji) => html`<span class="reaction">${emoji}</span>`);
    if (index === 0) return html`<article class="question">${text}${reacted}</article>`;

    const quoted = messages.find(({ id }) => id === (replyTo ?? thread));
    const attached = files.map((received) => file(received, samples));
    // A fake's `html` has its text escaped already.
    const content = message.html === undefined ? html`<p>${text}</p>` : raw(message.html);
    const body = text && html`<div class="text" dir="auto">${content}</div>`;
    return html`<article class="${headers ? "mail" : "reply"}">
      ${envelope(message)}
      ${quoted && html`<p class="quoted">${replyTo ? "" : "In the thread of: "}${quoted.text}</p>`}
      ${headers ? [body, attached] : [attached, body]}${poll && ballot(poll)}
      ${buttons.map((row) => html`<div class="buttons">${row.map(({ label, url }) => html`<span>${label}${url && " ↗"}</span>`)}</div>`)}
      ${reacted}${billing(message)}
    </article>`;
  });
}

function envelope({ headers, to, subject }: Message): Html | undefined {
  const lines = Object.entries({ From: headers?.from, To: headers && to, Cc: headers?.cc, Subject: subject });
  const rows = lines.flatMap(([name, value]) =>
    value
      ? [
          html`<dt>${name}</dt>
            <dd>${value}</dd>`,
        ]
      : [],
  );
  return rows.length > 0 ? html`<dl>${rows}</dl>` : undefined;
}

function billing({ segments, encoding, text, files }: Message): Html | undefined {
  if (segments === undefined) return undefined;
  const cost = files.length > 0 ? "MMS" : `${counted(segments, "segment")}, ${encoding}`;
  return html`<p class="billing">${cost}, ${counted([...text].length, "character")}</p>`;
}

function file(received: ReceivedFile, samples: Samples): Html {
  const { kind, name, size, url, alt } = received;
  const sample = samples.find(received);
  const source = sample && kind !== "document" && `/samples/${sample.name}`;
  const media = sample?.type.startsWith("image/")
    ? html`<img src="${source}" alt="${alt ?? name}" />`
    : html`<audio controls src="${source}"></audio>`;
  const how = url ? "by URL" : `${Math.ceil(size / 1000)} kB`;
  return html`<p class="file">${source && media}${name} <span>${kind}, ${how}</span></p>`;
}

function ballot({ question, options, multiple }: Poll): Html {
  return html`<div class="poll">
    <strong>${question}</strong
    >${options.map((option) => html`<span>${multiple ? "☐" : "○"} ${option}</span>`)}
  </div>`;
}

/** Such as `1 part` or `2 parts`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
