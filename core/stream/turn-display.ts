import type { Clock } from "../runtime/clock.js";
import { Activity } from "./activity.js";
import { type Again, NOW, type Picture, type Preview } from "./preview.js";
import { RefreshTimer } from "./refresh-timer.js";
import type { TextStream } from "./text-stream.js";
import type { TurnContent } from "./turn-content.js";
import type { TurnOutput } from "./turn-output.js";

/** Keeps what a turn shows up to date while it runs: its unfinished text, its status and its typing indicator. */
export class TurnDisplay {
  /** If so, there may be something to take away at the end. */
  hasHadStatus = false;
  readonly #preview: Preview;
  readonly #content: TurnContent;
  readonly #activity: Activity;
  readonly #timer: RefreshTimer;
  #status: string | undefined;
  #hasNewText = false;

  /** `onDue` asks for {@link refresh} to be called. */
  constructor(output: TurnOutput, preview: Preview, content: TurnContent, clock: Clock, onDue: () => void) {
    this.#preview = preview;
    this.#content = content;
    this.#activity = new Activity(output, clock, () => {
      preview.makeRoomForStatus();
      this.schedule(NOW);
    });
    this.#timer = new RefreshTimer(clock, onDue);
  }

  /** Adds text to the answer, which takes the place of the status. */
  write(text: string): void {
    if (text === "") return;
    this.#content.write(text);
    this.#timer.add(text.length);
    this.#hasNewText = true;
    this.schedule(NOW);
    if (this.#status === undefined) return;
    this.#status = undefined;
    this.#activity.giveWay();
  }

  /** An empty line takes the status away. Any other may hold a model's words, so the hooks see it. */
  async setStatus(line: string): Promise<void> {
    this.#status = (line && (await this.#content.passStatus(line))) || undefined;
    this.hasHadStatus = true;
    void this.#activity.setStatus(this.#status ?? null);
    if (this.#status === undefined) this.#preview.shrink();
    else this.showWork();
  }

  /** Shows typing until more text does. `afterMessage` says that a message has just ended all indicators. */
  showWork(afterMs = 0, afterMessage = false): void {
    this.#hasNewText = false;
    if (afterMessage) {
      this.#activity.stopTyping();
      this.#activity.showAgain();
    }
    this.#activity.startTyping(afterMs);
  }

  stopTyping(): void {
    this.#activity.stopTyping();
  }

  /** Stops showing work, as a message is about to go. */
  hide(): void {
    this.#status = undefined;
    this.#timer.stop();
    this.#activity.stopTyping();
    this.#activity.giveWay();
  }

  /** Resolves once the platform's own status is gone. */
  clearStatus(): Promise<void> {
    return this.#activity.setStatus(null);
  }

  schedule({ afterMs, kind }: Again): void {
    const { stream } = this.#content;
    const delay = stream?.shownAs === "blocks" ? 0 : this.#preview.delay;
    if (stream?.shownAs || this.#showsStatus)
      this.#timer.schedule({ afterMs: Math.max(afterMs, delay), kind }, stream?.worthwhile ?? 0);
  }

  /** `takeText` brings in the text that has arrived since this refresh was asked for. */
  async refresh(takeText: () => void, signal: AbortSignal): Promise<void> {
    // A timer that fired now would interrupt this refresh, whose own timer would interrupt the next, and so on.
    this.#timer.stop();
    const catchUp = (): TextStream | undefined => {
      takeText();
      this.#timer.refreshed();
      return this.#content.stream;
    };
    const paint = async (): Promise<Picture> => {
      const stream = catchUp();
      const picture = stream?.shownAs === "preview" ? await stream.paint() : { parts: [], sealed: 0 };
      if (picture.parts.length > 0 && this.#hasNewText) this.#activity.stopTyping();
      this.#hasNewText = false;
      return this.#showsStatus ? { ...picture, status: this.#status } : picture;
    };

    const blocksDue = this.#content.stream?.shownAs === "blocks" ? await catchUp()?.sendBlocks() : undefined;
    const isPreviewed = this.#content.stream?.shownAs === "preview" || this.#showsStatus;
    const previewDue = isPreviewed ? await this.#preview.refresh(paint, signal) : undefined;
    for (const again of [blocksDue, previewDue]) if (again) this.schedule(again);
  }

  /** Whether a status goes in the preview. Below text that is being held back it would overwrite that text. */
  get #showsStatus(): boolean {
    const isBlocked = this.#preview.hasText && this.#content.stream?.shownAs !== "preview";
    return this.hasHadStatus && !this.#activity.hasStatus && this.#preview.canShowStatus && !isBlocked;
  }
}
