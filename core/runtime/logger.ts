/** The part of pino's interface that the engine uses. */
export type Logger = Record<"debug" | "info" | "warn" | "error", (fields: object, message: string) => void>;

const ignore = (): void => {};

export const silentLogger: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** A logger that drops a line that it cannot write, as there is nowhere left to report that. */
export function neverThrowing(logger: Logger): Logger {
  const at =
    (level: keyof Logger): Logger[keyof Logger] =>
    (fields, message) => {
      try {
        logger[level](fields, message);
      } catch {}
    };
  return { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
}
