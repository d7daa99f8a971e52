import { SendError } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import { Watchdog } from "../runtime/watchdog.js";
import type { TurnOutput } from "./turn-output.js";

/** A platform's own status fades unless it is set again. */
const STATUS_REFRESH_MS = 15_000;

/** Shows, outside the messages, that the assistant is at work: by typing, and by the platform's own status. */
export class Activity {
  /** Whether the platform has a status of its own. It stops being so if the platform refuses one. */
  hasStatus: boolean;
  readonly #output: TurnOutput;
  readonly #onRefused: () => void;
  readonly #fading: Watchdog;
  #stopTyping: (() => void) | undefined;
  #wanted: string | null = null;
  #shown: string | null | undefined = null;
  #updating: Promise<void> = Promise.resolve();

  constructor(output: TurnOutput, clock: Clock, onRefused: () => void) {
    this.hasStatus = output.channel.adapter.status !== undefined;
    this.#output = output;
    this.#onRefused = onRefused;
    this.#fading = new Watchdog(clock, STATUS_REFRESH_MS, () => this.showAgain());
  }

  startTyping(afterMs = 0): void {
    const { channel, settings } = this.#output;
    this.#stopTyping ??= channel.client.showActivity("text", settings, `${settings.id}.typing`, afterMs);
  }

  stopTyping(): void {
    this.#stopTyping?.();
    this.#stopTyping = undefined;
  }

  /** Only the latest status is ever sent. Resolves once the platform has been told. */
  setStatus(text: string | null): Promise<void> {
    this.#wanted = text;
    return this.hasStatus ? (this.#updating = this.#updating.then(() => this.#update())) : this.#updating;
  }

  /** Says that text is about to show. Where the status is the opening of an append-only draft, that takes it over. */
  giveWay(): void {
    if (this.#output.channel.adapter.capabilities.appendDrafts) this.#fading.stop();
    else void this.setStatus(null);
  }

  /** Sets the status again, as it has faded or a message has taken it away. */
  showAgain(): void {
    if (this.#wanted === null) return;
    this.#shown = undefined;
    void this.setStatus(this.#wanted);
  }

  async #update(triesLeft = 2): Promise<void> {
    const output = this.#output;
    if (!this.hasStatus || this.#wanted === this.#shown) return;
    this.#fading.stop();
    const slot = await output.acquire("status", false, output.settings.signal);
    if (!slot || slot instanceof SendError) return;
    const text = (this.#shown = this.#wanted);
    const outcome = await output.attempt({ call: "status", text }, output.newKey(), slot);
    this.hasStatus = !(outcome instanceof SendError && outcome.kind === "unsupported");
    if (!this.hasStatus) this.#onRefused();
    else if (text !== null) this.#fading.touch();
    else if (outcome instanceof SendError && outcome.kind !== "rejected" && triesLeft > 0) {
      // Some platforms would go on showing it for an hour.
      this.#shown = undefined;
      await this.#update(triesLeft - 1);
    }
  }
}
