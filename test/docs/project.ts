import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { codeIn, root } from "./pages.js";

/** Writes the pages' code into a new folder, as a project. Pages in one folder share their named blocks. */
export function writeProject(pages: readonly string[]): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "replywire-docs-")));
  for (const page of pages) {
    mkdirSync(join(folder, dirname(page)), { recursive: true });
    // Padded, so that an error names its line on the page.
    for (const { name, line, code } of codeIn(page)) {
      const path = name ? join(dirname(page), name) : `${page}.${line}.ts`;
      writeFileSync(join(folder, path), "\n".repeat(line - 1) + code, { flag: "wx" });
    }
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
    include: ["**/*.ts", join(root, "examples")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
