import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CanvasBlock } from "../../message.js";
import { SANDBOX } from "../../sandbox.js";
import { hostOf, Link } from "./link.js";
import { useLabels } from "./use-labels.js";

/** An embed in its frame, or a link to one that the deployment does not allow to be framed. */
export function Embed({
  preview,
  url,
}: {
  preview: CanvasBlock["preview"];
  url: string | undefined;
}): JSX.Element {
  // A change to the message brings a newly signed URL, which would reload the frame.
  const [src] = useState(url);
  const labels = useLabels();
  const { title, viewId, preferredHeight } = preview;
  if (!src) {
    return (
      <Link class="file" url={preview.url}>
        <span class="badge" aria-hidden="true">
          {labels.link}
        </span>
        <span>
          <bdi>{title ?? preview.url}</bdi>
          {title && <small>{hostOf(preview.url)}</small>}
        </span>
      </Link>
    );
  }
  return (
    <figure class="embed" part="embed">
      {title && (
        <figcaption class="bar" dir="auto">
          {title}
        </figcaption>
      )}
      <iframe
        sandbox={SANDBOX}
        referrerpolicy="no-referrer"
        src={src}
        title={title ?? viewId ?? labels.embed}
        height={preferredHeight}
      />
    </figure>
  );
}
