import { readFile } from "node:fs/promises";
import { UsageError } from "replywire";
import { type ConfigSource, resolveServer } from "replywire/config";
import type { AccessOptions } from "replywire/server";

/** Who may call the API: the holder of `--token-file` or `REPLYWIRE_TOKEN`, and those that the config lists. */
export async function readAccess(
  source: ConfigSource,
  tokenFile: string | undefined,
): Promise<AccessOptions> {
  const token =
    tokenFile === undefined ? process.env.REPLYWIRE_TOKEN?.trim() || undefined : await readToken(tokenFile);
  const { tokens = [] } = await resolveServer(source);
  if (token !== undefined || tokens.length > 0) return { token, tokens };
  throw new UsageError(
    "The API needs a token. Set REPLYWIRE_TOKEN, for example to the output of `openssl rand -hex 32`, give --token-file, or list server.tokens in the config.",
  );
}

async function readToken(file: string): Promise<string> {
  const text = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    // The name is left out, since somebody who mistook the option has put the token there.
    throw new UsageError(
      `--token-file: the file cannot be read (${code}). Give the path of a file that holds the token.`,
    );
  });
  if (text.trim()) return text.trim();
  throw new UsageError(
    "--token-file: the file is empty. Write a token into it, such as the output of `openssl rand -hex 32`.",
  );
}
