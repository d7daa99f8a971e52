import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { anchorsIn, codeIn, linksIn, PAGES, root } from "./pages.js";

const isSource = (path: string) =>
  ["core", "adapters", "packages"].some((name) => path.startsWith(join(root, name)));

test("every TypeScript block and every example compiles", () => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "replywire-docs-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const page of PAGES) {
    mkdirSync(join(folder, page), { recursive: true });
    // Padded, so that an error names the page and its line.
    for (const { name, line, code } of codeIn(page))
      writeFileSync(join(folder, page, name ?? `${line}.ts`), "\n".repeat(line - 1) + code);
  }
  const config = {
    extends: join(root, "tsconfig.json"),
    // Some blocks are for the browser.
    compilerOptions: {
      lib: ["es2024", "dom"],
      jsx: "react-jsx",
      jsxImportSource: "preact",
      moduleDetection: "force",
    },
    include: [...PAGES.map((page) => `${page}/*.ts`), join(root, "examples")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");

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
