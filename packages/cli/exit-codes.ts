import type { Status } from "replywire";

/** What the command's exit code means. */
export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  partial: 3,
  uncertain: 4,
  pending: 5,
  interrupted: 130,
} as const;

export const EXIT_HELP = `
Exit codes:
  0    done, or there was nothing to send
  1    nothing was delivered, or a check failed
  2    wrong arguments, input or config; nothing was sent
  3    only some of the reply was delivered
  4    the reply may or may not have arrived
  5    the reply is stored and not yet delivered
  130  interrupted`;

export function exitCodeFor(status: Status): number {
  return status === "sent" || status === "skipped" ? EXIT.ok : EXIT[status];
}
