/** What became of each check. */
export interface ConformanceReport {
  readonly passed: readonly string[];
  /** Checks that did not run: the channel does not declare the feature, or the harness cannot show it. */
  readonly skipped: readonly { readonly check: string; readonly reason: string }[];
  readonly failed: readonly { readonly check: string; readonly message: string }[];
  /** Checks that fell short on a fault which the suite staged on a fake without being asked. They fail no run. */
  readonly warnings: readonly { readonly check: string; readonly message: string }[];
}

/** A channel failed the suite. The message lists each failed check with what to change. */
export class ConformanceError extends Error {
  override readonly name = "ConformanceError";
  readonly report: ConformanceReport;

  constructor(plugin: string, report: ConformanceReport) {
    const { passed, skipped, failed } = report;
    const lines = failed.map(({ check, message }) => `- ${check}: ${message}`);
    super(
      `The ${plugin} channel failed ${failed.length} of ${failed.length + passed.length} checks ` +
        `(${skipped.length} more were skipped):\n${lines.join("\n")}`,
    );
    this.report = report;
    // Node would print each failure a second time.
    Object.defineProperty(this, "report", { enumerable: false });
  }
}

/** Thrown by a check that cannot run. */
export class Skip extends Error {}

/** Skips the check unless it has what it needs. */
export function need(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Skip(reason);
}

/** Skips the check unless the adapter has this capability or method. */
export function declared<T>(feature: T, name: string): NonNullable<T> {
  need(feature, `The adapter does not declare ${name}.`);
  return feature;
}
