import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ServedBlock } from "../../message.js";
import type { Session } from "../session.js";
import type { Entry } from "../transcript.js";

type File = Extract<ServedBlock, { type: "media" }>;

/** An attachment. It keeps its first URL, so that a change to its message does not restart it. */
export function Media({ file, entry, session }: { file: File; entry: Entry; session: Session }): JSX.Element {
  const [signed, setSigned] = useState({ url: session.resolve(file.url), at: entry.readAt, resumeAt: 0 });
  const [isBroken, setBroken] = useState(false);
  const { kind, name, mimeType, alt, width, height } = file;
  const freshUrl = (): Promise<string | undefined> =>
    session.freshUrl(entry.message.id, file.digest).catch(() => undefined);

  const onError = async ({ currentTarget }: Event): Promise<void> => {
    const resumeAt = currentTarget instanceof HTMLMediaElement ? currentTarget.currentTime : 0;
    const url = session.isStale(signed.at) && (await freshUrl());
    if (url) setSigned({ url, at: Date.now(), resumeAt });
    else setBroken(true);
  };
  const onClick = async (event: Event): Promise<void> => {
    if (!session.isStale(signed.at)) return;
    event.preventDefault();
    open((await freshUrl()) ?? signed.url, "_blank", "noopener,noreferrer");
  };
  const link = { href: signed.url, target: "_blank", rel: "noopener noreferrer", onClick };
  const player = {
    src: signed.resumeAt > 0 ? `${signed.url}#t=${signed.resumeAt}` : signed.url,
    controls: true,
    preload: "metadata",
    onError,
  } as const;

  if (isBroken || kind === "document") {
    return (
      <a class="file" part="file" {...link}>
        <span class="badge" aria-hidden="true">
          {/\.(\w{1,4})$/.exec(name)?.[1] ?? "file"}
        </span>
        <span>
          <bdi>{name}</bdi>
          <small>{sizeOf(file.size)}</small>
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
          onError={onError}
        />
      </a>
    );
  }
  if (kind === "video" || kind === "animation")
    return (
      <video part="video" {...player} playsInline loop={kind === "animation"} aria-label={alt || name} />
    );
  const label = kind === "voice" ? "Voice note" : name;
  return (
    <figure class="sound" part="audio">
      <figcaption dir="auto">{label}</figcaption>
      <audio {...player} aria-label={label} />
    </figure>
  );
}

function sizeOf(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_500 ? `${Math.round(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
