/** The channels that a worker offers to deliver. */
export interface Remit {
  readonly channels: readonly string[];
  /** Also every channel that no live worker names. */
  readonly takesOthers: boolean;
}
