import type { Engine, Logger } from "replywire";
import type { Metrics } from "./metrics.js";

/** What each operation works with. */
export interface Service {
  readonly engine: Engine;
  readonly metrics: Metrics;
  readonly logger: Logger | undefined;
  readonly maxBodyBytes: number;
  /** Gives the OpenAPI document. */
  readonly describe: () => object;
  /** Aborts when a shutdown can wait no longer for turns that are still arriving. */
  readonly stopping: AbortSignal;
}
