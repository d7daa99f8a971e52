import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ServedBlock } from "../../message.js";
import type { Labels } from "../labels.js";
import type { Session } from "../session.js";
import type { Entry } from "../transcript.js";
import { useLabels } from "./use-labels.js";
import { usePlayer } from "./use-player.js";

type File = Extract<ServedBlock, { type: "media" }>;

/** The tallest that a picture is shown, in ems. */
const MAX_HEIGHT = 32;

/** An attachment. It keeps its first URL, so that a change to its message does not restart it. */
export function Media({ file, entry, session }: { file: File; entry: Entry; session: Session }): JSX.Element {
  const labels = useLabels();
  const [signed, setSigned] = useState({ url: session.resolve(file.url), at: entry.readAt });
  const [isBroken, setBroken] = useState(false);
  const { kind, name, mimeType, alt, width, height } = file;
  const isStale = (): boolean => session.isStale(signed.at);
  const renew = async (): Promise<string | undefined> => {
    const url = await session.freshUrl(entry.message.id, file.digest).catch(() => undefined);
    if (url) setSigned({ url, at: Date.now() });
    return url;
  };
  const player = usePlayer(signed.url, isStale, renew, () => setBroken(true));

  const onError = async (): Promise<void> => {
    if (!(isStale() && (await renew()))) setBroken(true);
  };
  const onClick = async (event: Event): Promise<void> => {
    if (!isStale()) return;
    event.preventDefault();
    open((await renew()) ?? signed.url, "_blank", "noopener,noreferrer");
  };
  const link = { href: signed.url, target: "_blank", rel: "noopener noreferrer", onClick };

  if (isBroken || kind === "document") {
    return (
      <a class="file" part="file" {...link}>
        <span class="badge" aria-hidden="true">
          {/\.(\w{1,4})$/.exec(name)?.[1] ?? labels.file}
        </span>
        <span>
          <bdi>{name}</bdi>
          <small>{sizeOf(file.size, labels)}</small>
        </span>
      </a>
    );
  }
  if (mimeType.startsWith("image/")) {
    return (
      <a class="picture" part="image" {...link}>
        <img
          loading="lazy"
          src={signed.url}
          alt={alt || name}
          width={width}
          height={height}
          style={{
            maxHeight: `${MAX_HEIGHT}em`,
            width: width && height && `min(${width}px, ${(MAX_HEIGHT * width) / height}em)`,
          }}
          onError={onError}
        />
      </a>
    );
  }
  if (kind === "video" || kind === "animation")
    return (
      <video part="video" {...player} playsInline loop={kind === "animation"} aria-label={alt || name} />
    );
  const label = kind === "voice" ? labels.voiceNote : name;
  return (
    <figure class="sound" part="audio">
      <figcaption dir="auto">{label}</figcaption>
      <audio {...player} aria-label={label} />
    </figure>
  );
}

function sizeOf(size: number, { bytes, kilobytes, megabytes }: Labels): string {
  if (size < 1000) return `${size} ${bytes}`;
  return size < 999_500
    ? `${Math.round(size / 1000)} ${kilobytes}`
    : `${(size / 1e6).toFixed(1)} ${megabytes}`;
}
