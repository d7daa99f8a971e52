/**
 * The scripts that bring a database at `version` up to date. A schema's version is the number of scripts that
 * have run on it, so a released script is never changed: a new one is added after it.
 */
export function migrationsAfter(version: number, scripts: readonly string[]): readonly string[] {
  if (version > scripts.length) {
    throw new Error(
      `It was written by a newer replywire (schema version ${version}; this one knows ${scripts.length}). Upgrade replywire.`,
    );
  }
  return scripts.slice(version);
}
