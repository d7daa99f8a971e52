import type { Processes } from "./processes.js";
import type { Report } from "./report.js";

export interface Run {
  readonly full: boolean;
  readonly rounds: number;
  /** An empty folder on the project's own disk, as the system's temporary one may be in memory. */
  readonly folder: string;
  /** Whatever is started here is stopped when the suite ends. */
  readonly processes: Processes;
}

/** Directs worker processes and reports what they measured. It throws if their work was not really done. */
export type Suite = (run: Run) => Promise<Report>;
