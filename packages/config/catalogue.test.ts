import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  BUILT_IN_CHANNELS,
  CATALOGUE,
  credentialOptions,
  PLATFORMS,
  SETUPS,
  variablesOf,
} from "./catalogue.js";

const root = new URL("../../", import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, root), "utf8"));
const ofAdapters = (entries: object) =>
  Object.entries(entries).filter(([, target]) => /adapters\/[\w-]+\/index\./.test(JSON.stringify(target)));

test("the catalogue, the adapters' folders, the package's exports and the compiler's paths agree", () => {
  const names = BUILT_IN_CHANNELS.toSorted();

  expect(readdirSync(new URL("adapters", root)).toSorted()).toEqual(names);
  expect(ofAdapters(read("package.json").exports).toSorted()).toEqual(
    names.map((name) => [
      `./${name}`,
      expect.objectContaining({
        types: `./dist/adapters/${name}/index.d.ts`,
        default: `./dist/adapters/${name}/index.js`,
      }),
    ]),
  );
  expect(ofAdapters(read("tsconfig.json").compilerOptions.paths).toSorted()).toEqual(
    names.map((name) => [`replywire/${name}`, [`./adapters/${name}/index.ts`]]),
  );
});

test.each([...CATALOGUE])(
  "%s takes each option that its entry names",
  async (name, { load, paths, platform }) => {
    const options = {
      ...Object.fromEntries((paths ?? []).map((option) => [option, "/srv/files"])),
      ...(platform && { [platform.apiOption]: "http://127.0.0.1:1" }),
      ...(platform && credentialOptions(platform, ({ sample }) => sample)),
    };

    expect((await load())(options as never).plugin).toBe(name);
  },
);

test("no two entries share a variable or a pane", () => {
  const names = [...[...PLATFORMS.values()].flatMap(variablesOf), ...SETUPS.map(({ name }) => name), "web"];

  expect(names).toEqual([...new Set(names)]);
});
