import { createHash } from "node:crypto";
import type {
  APIActionRowComponent,
  APIButtonComponent,
  RESTAPIPoll,
  RESTPatchAPIChannelMessageJSONBody,
  RESTPostAPIChannelMessageJSONBody,
} from "discord-api-types/v10";
import type { Button, EditTarget, Part, Poll } from "replywire";
import { describeFiles } from "./attachments.js";
import type { DiscordMentions } from "./options.js";

const SUPPRESS_EMBEDS = 1 << 2;
const SUPPRESS_NOTIFICATIONS = 1 << 12;
const IS_VOICE_MESSAGE = 1 << 13;
const MAX_NONCE_LENGTH = 25;
const ACTION_ROW = 1;
const BUTTON = 2;
const SECONDARY_STYLE = 2;
const LINK_STYLE = 5;
const POLL_HOURS = 24;

/** The `allowed_mentions` of every send and edit. Where it is left out, everyone named is notified. */
export function allowedMentions({ users, roles, everyone, repliedUser }: DiscordMentions = {}): object {
  return {
    parse: Object.entries({ users, roles, everyone }).flatMap(([kind, allowed]) =>
      allowed === true ? kind : [],
    ),
    users: Array.isArray(users) ? users : undefined,
    roles: Array.isArray(roles) ? roles : undefined,
    replied_user: repliedUser,
  };
}

/** The body that posts a part. Discord posts it once, however often it is sent with the same `key`. */
export async function newMessage(part: Part, key: string, mentions: object): Promise<object> {
  const { body, replyTo, silent, linkPreview, buttons, poll, media } = part;
  const flags =
    (linkPreview === false ? SUPPRESS_EMBEDS : 0) |
    (silent ? SUPPRESS_NOTIFICATIONS : 0) |
    (media[0]?.kind === "voice" ? IS_VOICE_MESSAGE : 0);
  return {
    content: body || undefined,
    allowed_mentions: mentions,
    nonce: createHash("sha256").update(key).digest("hex").slice(0, MAX_NONCE_LENGTH),
    enforce_nonce: true,
    message_reference: replyTo === undefined ? undefined : { message_id: replyTo, fail_if_not_exists: false },
    flags: flags || undefined,
    attachments: media.length > 0 ? await describeFiles(media) : undefined,
    components: buttons?.map(actionRow),
    poll: poll && pollRequest(poll),
  } satisfies RESTPostAPIChannelMessageJSONBody;
}

/** The body that replaces a message's text and buttons. It names no attachments, so that they all stay. */
export function editedMessage({ buttonsOnly }: EditTarget, part: Part, mentions: object): object {
  const { body, buttons = [], linkPreview } = part;
  const components = buttons.map(actionRow);
  if (buttonsOnly) return { components };
  return {
    content: body,
    allowed_mentions: mentions,
    components,
    flags: linkPreview === undefined ? undefined : linkPreview ? 0 : SUPPRESS_EMBEDS,
  } satisfies RESTPatchAPIChannelMessageJSONBody;
}

function actionRow(buttons: readonly Button[]): APIActionRowComponent<APIButtonComponent> {
  return {
    type: ACTION_ROW,
    components: buttons.map(({ label, value, url }) =>
      url === undefined
        ? { type: BUTTON, style: SECONDARY_STYLE, label, custom_id: value! }
        : { type: BUTTON, style: LINK_STYLE, label, url },
    ),
  };
}

function pollRequest({ question, options, multiple = false }: Poll): RESTAPIPoll {
  return {
    question: { text: question },
    answers: options.map((text) => ({ poll_media: { text } })),
    allow_multiselect: multiple,
    duration: POLL_HOURS,
  };
}
