import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { anchorsIn, codeIn, linksIn, PAGES, root } from "./pages.js";
import { writeProject } from "./project.js";

const isSource = (path: string) =>
  ["core", "adapters", "packages"].some((name) => path.startsWith(join(root, name)));

test("every TypeScript block and every example compiles", () => {
  const folder = writeProject(PAGES);
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const { signal, stdout, stderr } = spawnSync(join(root, "node_modules/.bin/tsc"), ["--pretty", "false"], {
    cwd: folder,
    encoding: "utf8",
  });

  // The source is checked by itself, without the DOM's types, with which some of it disagrees.
  const errors = stdout
    .split(/\n(?! )/)
    .filter((error) => error && !isSource(resolve(folder, error.split("(")[0]!)));

  expect(PAGES.flatMap(codeIn).length).toBeGreaterThan(0);
  expect({ errors, signal, stderr }).toEqual({ errors: [], signal: null, stderr: "" });
}, 180_000);

test.each(PAGES)("each relative link in %s leads somewhere", (page) => {
  const broken = linksIn(page).filter((link) => {
    if (URL.canParse(link)) return false;
    const [path, anchor] = link.split("#").map(decodeURIComponent);
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(root, target))) return true;
    return anchor !== undefined && target.endsWith(".md") && !anchorsIn(target).includes(anchor);
  });

  expect(broken).toEqual([]);
});
