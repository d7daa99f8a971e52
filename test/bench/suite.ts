import type { Processes } from "./processes.js";
import type { Report } from "./report.js";

export interface Run {
  readonly full: boolean;
  readonly rounds: number;
  /** Whatever is started here is stopped when the suite ends. */
  readonly processes: Processes;
}

/** Directs worker processes and reports what they measured. It throws if their work was not really done. */
export type Suite = (run: Run) => Promise<Report>;
