import { Option } from "commander";

/** The SQLite file of a deployment that names no store. */
export const DEFAULT_DB = "replywire.db";

export function configOption(): Option {
  return new Option(
    "--config <file>",
    "the deployment (default: replywire.config.yaml, .yml or .json, if here)",
  );
}

export function jsonOption(): Option {
  return new Option("--json", "print JSON");
}
