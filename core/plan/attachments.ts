import type { Attachment } from "../contract/adapter.js";
import type { MediaCapabilities } from "../contract/capabilities.js";
import { type Block, paragraph } from "../contract/document.js";
import type { LostMedia } from "../contract/lost-media.js";
import { addNotice } from "../contract/notice.js";
import { linkTo } from "../markdown/links.js";
import { isRemote, lose, type MediaRequest, nameOf } from "../protocol/media-source.js";
import type { Reply } from "../protocol/reply.js";
import { describeChange, fitMedia, groupMedia, isTooLarge, withShortAlt } from "./media-forms.js";
import { isVisible } from "./nodes.js";
import type { AnyPart, Leftovers, PartBuilder } from "./part-builder.js";

/** A reply's attachments as the channel takes them. Any other goes as a link if it has one, and is otherwise lost. */
export function fitFiles(
  reply: Reply,
  capabilities: MediaCapabilities | undefined,
  { added, notices }: Leftovers,
): { files: Attachment[]; lost: LostMedia[] } {
  const lost = [...reply.lost];
  const asLink = (url: string, file: MediaRequest, why: string): void => {
    added.push(paragraph(...linkTo(url, file.alt ? [file.alt] : [])));
    addNotice(notices, { code: "media-as-link", message: `"${nameOf(file)}" went as a link: ${why}.` });
  };
  if (!capabilities) {
    for (const request of reply.media) {
      if (isRemote(request)) asLink(request.source, request, "this channel takes no attachments");
      else lost.push(lose(request, "media-unsupported", "this channel takes no attachments"));
    }
    return { files: [], lost };
  }
  const files = reply.files.flatMap((file) => {
    const fitted = fitMedia(file, capabilities);
    if (!fitted && file.url) asLink(file.url, file, "this channel does not take it as a file");
    else if (!fitted && isTooLarge(file, capabilities))
      lost.push(lose(file, "media-too-large", "it is too large for this channel"));
    else if (!fitted) lost.push(lose(file, "media-unsupported", "this channel does not take its type"));
    else if (fitted.kind !== file.kind)
      addNotice(notices, { code: "media-degraded", message: describeChange(file, fitted) });
    const shortened = fitted && withShortAlt(fitted, capabilities);
    if (shortened !== fitted)
      addNotice(notices, {
        code: "alt-shortened",
        message: `The alt text of "${file.name}" was too long, and was shortened.`,
      });
    return shortened ?? [];
  });
  return { files, lost };
}

/** Text and then attachments. With `captions`, the text rides on the first of them if it fits there. */
export function withMedia(
  builder: PartBuilder,
  blocks: readonly Block[],
  files: readonly Attachment[],
  captions: boolean,
  toParts: (text: readonly Block[]) => AnyPart[],
): AnyPart[] {
  const capabilities = builder.capabilities.media!;
  return groupMedia(files, capabilities).flatMap((media, index) => {
    const text = index === 0 && isVisible(blocks) ? blocks : [];
    const alts = capabilities.altText ? [] : media.flatMap(({ alt }) => (alt?.trim() ? [alt] : []));
    const described = alts.length > 0 ? [paragraph(alts.join("\n"))] : [];
    const takesCaption = capabilities.kinds[media[0]!.kind]?.caption !== false;

    const whole = takesCaption && captions && builder.caption([...text, ...described]);
    if (whole) return [{ ...whole, media }];
    const altOnly = takesCaption && builder.caption(described);
    const before = toParts(altOnly ? text : [...text, ...described]);
    return [...before, { ...(altOnly || builder.blank()), media }];
  });
}
