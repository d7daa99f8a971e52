/** This close to the end, a reader is taken to be following along. */
const NEAR_END_PX = 32;

/** Keeps a log at its end as it grows, unless the reader has scrolled away, and still when older messages load. */
export class Scroller {
  readonly #log: HTMLElement;
  readonly #resizes = new ResizeObserver(() => this.#follow());
  #isFollowing = true;
  #top = 0;
  #first: { readonly element: HTMLElement; readonly top: number } | undefined;

  constructor(log: HTMLElement) {
    this.#log = log;
    this.#resizes.observe(log);
    this.#resizes.observe(log.firstElementChild!);
  }

  /** Call it after each render. */
  settle(): void {
    const first = this.#log.querySelector("article");
    const before = this.#first;
    if (before?.element.isConnected && before.element !== first)
      this.#log.scrollTop += before.element.offsetTop - before.top;
    this.#first = first ? { element: first, top: first.offsetTop } : undefined;
    this.#follow();
  }

  /** Call it on each scroll. Growth also moves the end away, so only a move upwards lets go of it. */
  track(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#log;
    if (scrollHeight - clientHeight - scrollTop < NEAR_END_PX && scrollTop >= this.#top)
      this.#isFollowing = true;
    else if (scrollTop < this.#top && scrollHeight - clientHeight - scrollTop > 1) this.#isFollowing = false;
    this.#top = scrollTop;
  }

  stop(): void {
    this.#resizes.disconnect();
  }

  #follow(): void {
    this.track();
    if (this.#isFollowing) this.#log.scrollTop = this.#log.scrollHeight;
    this.#top = this.#log.scrollTop;
  }
}
