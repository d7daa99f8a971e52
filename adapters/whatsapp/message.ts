import { type Attachment, type Button, type Part, SendError } from "replywire";
import type { WhatsAppTemplate } from "./options.js";

const MAX_REPLY_BUTTONS = 3;

/** What a message holds: its type, and a field of that name. */
export function content(type: string, fields: object): object {
  return { type, [type]: fields };
}

export function textContent({ body, linkPreview, buttons }: Part, listLabel: string): object {
  return buttons
    ? content("interactive", { ...choices(buttons.flat(), listLabel), body: { text: body } })
    : content("text", { body, preview_url: linkPreview });
}

/** `id` is what the file's upload gave. */
export function mediaContent({ kind, name }: Attachment, id: string, caption: string): object {
  if (kind === "voice") return content("audio", { id, voice: true });
  return content(kind, {
    id,
    caption: caption || undefined,
    filename: kind === "document" ? name : undefined,
  });
}

export function templateContent({ language, ...template }: WhatsAppTemplate): object {
  const code = typeof language === "string" ? language : language.code;
  return content("template", { ...template, language: { policy: "deterministic", code } });
}

function choices(buttons: readonly Button[], listLabel: string): object {
  const { label, url } = buttons[0]!;
  if (url) return { type: "cta_url", action: { name: "cta_url", parameters: { display_text: label, url } } };
  const rows = buttons.map((button) => ({ id: button.value, title: button.label }));
  if (new Set(rows.map(({ id }) => id)).size < rows.length)
    throw new SendError("WhatsApp takes no two buttons with one value.", {
      kind: "unsupported",
      refused: "buttons",
    });
  return rows.length > MAX_REPLY_BUTTONS
    ? { type: "list", action: { button: listLabel, sections: [{ rows }] } }
    : { type: "button", action: { buttons: rows.map((reply) => ({ type: "reply", reply })) } };
}
