import { useState } from "preact/hooks";

type Handler = (event: Event) => void;

/**
 * The attributes of an audio or video element that plays on when its URL expires. A browser fetches a little at
 * first and the rest as it plays, and when it is then refused it may stall, fail, or take that for the end.
 */
export function usePlayer(
  url: string,
  isStale: () => boolean,
  renew: () => Promise<string | undefined>,
  onBroken: () => void,
): { src: string; controls: true; preload: "metadata" } & Record<
  `on${"Play" | "Pause" | "Waiting" | "Error"}`,
  Handler
> {
  const [state] = useState({ src: url, isWanted: false, isRenewing: false, failedAt: -1 });

  const reload = async (player: HTMLMediaElement): Promise<void> => {
    if (state.isRenewing) return;
    state.isRenewing = true;
    const fresh = await renew();
    state.isRenewing = false;
    if (!fresh) return player.error ? onBroken() : undefined;
    const { currentTime, playbackRate } = player;
    Object.assign(player, { src: fresh, currentTime, playbackRate });
    // If the browser wants a new press for this, its controls show that the player is paused.
    if (state.isWanted) player.play().catch(() => undefined);
  };
  const reloadIfStale = (player: HTMLMediaElement): void => {
    const { buffered, duration } = player;
    const hasAll = buffered.length === 1 && buffered.end(0) - buffered.start(0) >= duration;
    if (isStale() && !hasAll) void reload(player);
  };
  const on =
    (handle: (player: HTMLMediaElement) => void): Handler =>
    (event) =>
      handle(event.currentTarget as HTMLMediaElement);

  return {
    src: state.src,
    controls: true,
    preload: "metadata",
    onPlay: on((player) => {
      state.isWanted = true;
      reloadIfStale(player);
    }),
    onPause: on((player) => void (state.isWanted &&= player.error !== null)),
    onWaiting: on(reloadIfStale),
    onError: on((player) => {
      // Failing twice at one place is the file's fault, and not its URL's.
      if (player.currentTime === state.failedAt && !isStale()) return onBroken();
      state.failedAt = player.currentTime;
      void reload(player);
    }),
  };
}
