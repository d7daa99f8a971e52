/** This close to the end, a reader is taken to be following along. */
const NEAR_END_PX = 32;
/** What a reader's eye may rest on, in the order of the page. */
const LANDMARKS = "article, article > :not(.text), .text > *, .text li";
/** A message that starts within this share of the view is the one being read, and not the end of the one before. */
const READING_ZONE = 2 / 3;
/** How many landmarks are remembered, in case the first of them go. */
const MAX_ANCHORS = 30;
/** How long the smooth scroll that a key starts may go on, on a busy machine. Nothing can stop it. */
const GLIDE_MS = 1000;

/**
 * Keeps a log at its end as it grows. Once the reader has scrolled away, it keeps what they are reading still,
 * whatever changes above it. Not every browser anchors by itself, and none does at the very top.
 */
export class Scroller {
  readonly #log: HTMLElement;
  readonly #onAway: (isAway: boolean) => void;
  readonly #resizes = new ResizeObserver(() => this.update());
  #isFollowing = true;
  #top = 0;
  #end = 0;
  #glidesUntil = 0;
  #anchors: { readonly element: Element; readonly offset: number }[] = [];

  /** `onAway` is told whether there is more below that the log is not following. */
  constructor(log: HTMLElement, onAway: (isAway: boolean) => void) {
    this.#log = log;
    this.#onAway = onAway;
    this.#resizes.observe(log);
    this.#resizes.observe(log.firstElementChild!);
  }

  /** Call it after each render and on each scroll. */
  update(): void {
    const log = this.#log;
    const end = log.scrollHeight - log.clientHeight;
    // When a log shrinks the browser pulls it up to its new end, which is no move of the reader's.
    const wasPulledUp = log.scrollTop < this.#top && log.scrollTop >= end - 1;
    const top = wasPulledUp ? this.#top : log.scrollTop;
    if (top < this.#top) this.#isFollowing &&= performance.now() < this.#glidesUntil;
    // The end that the reader was heading for counts, although the log may have grown since.
    else if (top > this.#top && top > Math.min(end, this.#end) - NEAR_END_PX) this.#isFollowing = true;

    const anchor = this.#anchors.find(({ element }) => element.isConnected);
    const shift = anchor ? this.#offsetOf(anchor.element) - anchor.offset : 0;
    const wanted = this.#isFollowing ? end : top + shift;
    // Setting it, even to what it is, would stop a smooth scroll.
    if (Math.abs(wanted - log.scrollTop) >= 1) log.scrollTop = wanted;
    if (wanted > end || end <= 0) this.#isFollowing = true;
    this.#remember();
  }

  /** These keys scroll smoothly, and a log that grows meanwhile would undo the one or outrun the other. */
  press(event: KeyboardEvent): void {
    if ((event.target as Element).matches("audio, video, input") || event.shiftKey) return;
    if (event.key === "End") {
      event.preventDefault();
      this.follow();
    } else if (["PageUp", "Home", "ArrowUp"].includes(event.key) && this.#top > 0) {
      this.#isFollowing = false;
      this.#glidesUntil = performance.now() + GLIDE_MS;
    }
  }

  /** Goes to the end, and stays there, also through the rest of a key's scroll. */
  follow(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
    this.#isFollowing = true;
    this.#remember();
  }

  /** Goes to the start of a message, and gives it the focus. */
  show(message: HTMLElement): void {
    message.focus({ preventScroll: true });
    this.#log.scrollTop = this.#offsetOf(message) - NEAR_END_PX;
    this.#isFollowing = this.#log.scrollTop >= this.#end - 1;
    this.#remember();
  }

  stop(): void {
    this.#resizes.disconnect();
  }

  #remember(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#log;
    this.#top = scrollTop;
    this.#end = scrollHeight - clientHeight;
    const landmarks = this.#isFollowing ? [] : this.#landmarks();
    this.#anchors = landmarks.map((element) => ({ element, offset: this.#offsetOf(element) }));
    this.#onAway(!this.#isFollowing && this.#end - scrollTop > NEAR_END_PX);
  }

  /** What is in view, with the likeliest to be read first. */
  #landmarks(): Element[] {
    const all = [...this.#log.querySelectorAll(LANDMARKS)];
    const startsBy = (element: Element, share: number): boolean =>
      this.#offsetOf(element) < this.#top + this.#log.clientHeight * share;
    let first = 0;
    for (let last = all.length; first < last;) {
      const middle = (first + last) >> 1;
      if (startsBy(all[middle]!, 0)) first = middle + 1;
      else last = middle;
    }
    const below = all.slice(first, first + MAX_ANCHORS);
    const near = below.filter((element) => startsBy(element, READING_ZONE));
    const messages = near.filter(({ localName }) => localName === "article");
    return [...messages, ...near, ...all.slice(Math.max(0, first - 1), first), ...below];
  }

  /** How far down the log's content an element starts. */
  #offsetOf(element: Element): number {
    const log = this.#log;
    return element.getBoundingClientRect().top - log.getBoundingClientRect().top + log.scrollTop;
  }
}
