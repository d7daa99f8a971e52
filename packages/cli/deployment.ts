import type { EngineOptions } from "replywire";
import { type ConfigSource, findConfig, readConfig, resolveConfig } from "replywire/config";

/** Where each platform's token is looked for when there is no config file. */
export const TOKEN_VARIABLES = new Map([
  ["telegram", "TELEGRAM_BOT_TOKEN"],
  ["slack", "SLACK_BOT_TOKEN"],
  ["discord", "DISCORD_BOT_TOKEN"],
]);

/** The config file that was named or is in this folder. With none: the web, and each platform whose token is set. */
export async function readDeployment(config: string | undefined): Promise<ConfigSource> {
  const file = config ?? findConfig();
  if (file !== undefined) return readConfig(file);
  const platforms = [...TOKEN_VARIABLES]
    .filter(([, variable]) => process.env[variable])
    .map(([use, variable]) => [use, { use, token: `\${${variable}}` }]);
  return { data: { channels: { ...Object.fromEntries(platforms), web: { use: "web" } } } };
}

/** The whole deployment, ready for `createEngine`. It has a store only if its config names one. */
export async function loadDeployment(config: string | undefined): Promise<EngineOptions> {
  return resolveConfig(await readDeployment(config));
}
