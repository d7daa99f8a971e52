import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { type Project, tool } from "./project.js";

const BROWSER_ENTRY = "replywire/web/client";

/** The name of each entry that Node can import. */
export const ENTRIES = Object.keys(manifest.exports)
  .map((subpath) => manifest.name + subpath.slice(1))
  .filter((entry) => !entry.endsWith(".json") && entry !== BROWSER_ENTRY);

export const STRICT = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];

/** Packages at the versions that the checkout is tested with. */
export function asTested(...names: string[]) {
  const ranges: Record<string, string> = {
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.devDependencies,
  };
  return names.map((name) => `${name}@${ranges[name]}`);
}

/** Every entry's declarations compile, with no `skipLibCheck`, and they are real types. */
export async function expectTypes(project: Project) {
  const imports = [...ENTRIES, BROWSER_ENTRY].map(
    (entry, index) => `export * as entry${index} from "${entry}";`,
  );
  const source = `${imports.join("\n")}
    import { createEngine, type Receipt } from "replywire";
    import { telegram } from "replywire/telegram";
    import { web, type WebMessage } from "replywire/web";

    const engine = createEngine({ channels: { telegram: telegram({ token: "1:a" }), web: web() } });
    export const receipt: Receipt = await engine.send({ channel: "web", to: "room" }, "Hello");
    export const history: WebMessage[] = await engine.adapter("web").history("room");
    // @ts-expect-error
    engine.adapter("telegram").history("room");
    // @ts-expect-error
    await engine.send({ channel: "web" }, "Hello");`;
  await writeFile(join(project.path, "types.ts"), source);
  await project.run(tool("tsc"), [...STRICT, "--noEmit", "types.ts"]);
}

/** Every entry loads, and a reply reaches Telegram and the web through a store. */
export async function expectLibrary(project: Project) {
  const seen = await project.evaluate(`
    import { createEngine } from "replywire";
    import { sqlite } from "replywire/sqlite";
    import { fakeTelegram, samples } from "replywire/testing";
    import { web } from "replywire/web";

    const empty = [];
    for (const entry of ${JSON.stringify(ENTRIES)}) if (Object.keys(await import(entry)).length === 0) empty.push(entry);
    const fake = await fakeTelegram();
    const engine = createEngine({ channels: { telegram: fake.channel(), web: web({ tokens: true }) }, store: sqlite("replies.db") });
    const reply = { text: "Build is **green**", attachments: [{ data: samples.png(), name: "chart.png" }] };
    for (const channel of engine.channels) await engine.send({ channel, to: "42" }, reply);
    const [{ content }] = await engine.adapter("web").history("42");
    const script = await engine.adapter("web").fetch(new Request("http://localhost/client.js"));
    await engine.close();
    await fake.close();
    console.log(JSON.stringify({ empty, telegram: fake.messages(), content, script: script.status }));`);

  expect(seen).toMatchObject({
    empty: [],
    telegram: [{ text: "Build is green", files: [{ kind: "image" }] }],
    content: [{ text: "Build is **green**" }, { name: "chart.png" }],
    script: 200,
  });
}

export async function expectCommand(project: Project) {
  const command = join(project.path, "node_modules", ".bin", "replywire");
  const version = await project.run(command, ["--version"]);
  const preview = await project.run(command, ["preview", "--channel", "telegram"], "Build is **green**");

  expect(version.stdout.trim()).toBe(manifest.version);
  expect(preview.stdout).toContain("Build is green");
}
