/** The state of the connection. After `unauthorized` or `failed`, a change to the element's settings tries again. */
export type Status = "connecting" | "live" | "reconnecting" | "unauthorized" | "failed";

/** The press of a button that has a `value`. */
export interface ButtonPress {
  readonly conversation: string;
  readonly messageId: string;
  readonly label: string;
  readonly value: string;
}

/** The options that someone chose in a poll. */
export interface Vote {
  readonly conversation: string;
  readonly messageId: string;
  readonly options: readonly string[];
}

/** The element's events. They bubble, also out of a shadow root. Cancelling a press or vote leaves it unmarked. */
export interface ChatEvents {
  "replywire-button": CustomEvent<ButtonPress>;
  "replywire-vote": CustomEvent<Vote>;
  "replywire-status": CustomEvent<{ readonly status: Status }>;
}

/** Dispatches one of the element's events, and gives `false` if a listener cancelled it. */
export type Emit = <Name extends keyof ChatEvents>(name: Name, detail: ChatEvents[Name]["detail"]) => boolean;

declare global {
  interface GlobalEventHandlersEventMap extends ChatEvents {}
}
