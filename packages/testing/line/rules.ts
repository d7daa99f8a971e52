import { Refusal } from "../fake-platform.js";

/** One of a request's `messages`. */
export interface MessageObject {
  readonly type: string;
  readonly text?: string;
  readonly quoteToken?: string;
  readonly originalContentUrl?: string;
  readonly previewImageUrl?: string;
  readonly duration?: number;
  readonly quickReply?: { readonly items: readonly { readonly action: Action }[] };
}

interface Action {
  readonly type: string;
  readonly label: string;
  readonly data?: string;
  readonly uri?: string;
}

export function refusal(status: number, message: string): Refusal {
  return new Refusal(message, { status, body: { message } });
}

export function invalid(property: string, message: string): Refusal {
  const body = { message: "The request body has 1 error(s)", details: [{ message, property }] };
  return new Refusal(`${property}: ${message}`, { status: 400, body });
}

/** Throws where LINE's reference says that it refuses the messages of a push or a reply. */
export function checkMessages(messages: readonly MessageObject[] = []): void {
  checkSize("messages", messages, 5);
  messages.forEach((message, index) => {
    const { type, quickReply } = message;
    const at = `messages[${index}]`;
    if (type === "text") checkSize(`${at}.text`, message.text, 5000);
    else checkMedia(at, message);
    if (quickReply) checkSize(`${at}.quickReply.items`, quickReply.items, 13);
    quickReply?.items.forEach(({ action }, item) => {
      const path = `${at}.quickReply.items[${item}].action`;
      checkSize(`${path}.label`, action.label, 20);
      if (action.type === "postback") checkSize(`${path}.data`, action.data, 300);
      else checkUrl(`${path}.uri`, action.uri, /^(?:https?|line|tel):/, 1000);
    });
  });
}

function checkMedia(at: string, message: MessageObject): void {
  const { type, quoteToken, duration } = message;
  if (!/^(?:image|video|audio)$/.test(type)) throw invalid(`${at}.type`, "Unknown type of message");
  if (quoteToken !== undefined) throw invalid(`${at}.quoteToken`, "This type of message cannot quote");
  checkUrl(`${at}.originalContentUrl`, message.originalContentUrl, /^https:/, 2000);
  if (type !== "audio") checkUrl(`${at}.previewImageUrl`, message.previewImageUrl, /^https:/, 2000);
  else if (!Number.isInteger(duration) || duration! < 1) throw invalid(`${at}.duration`, "Must be positive");
}

function checkUrl(property: string, url = "", scheme: RegExp, maxLength: number): void {
  checkSize(property, url, maxLength);
  if (!scheme.test(url) || /[^!-~]/.test(url)) throw invalid(property, "Must be a valid URL");
}

function checkSize(property: string, { length }: { readonly length: number } = "", max: number): void {
  if (length < 1 || length > max) throw invalid(property, `Size must be between 1 and ${max}`);
}
