// Packs the working tree once, for all the tests that install it.
import { cp, mkdir, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestProject } from "vitest/node";
import { checkout, Project } from "./project.js";

declare module "vitest" {
  interface ProvidedContext {
    packed: { tarball: string; files: string[]; gitUrl: string };
  }
}

/** Left by an earlier build. */
export const STALE = "dist/core/removed-long-ago.js";

// From a copy, so that the build disturbs nothing in the checkout.
export async function setup({ provide }: TestProject) {
  const copy = await Project.create();
  const filter = (path: string) => !["node_modules", "dist", ".git"].includes(basename(path));
  await cp(checkout, copy.path, { recursive: true, filter });
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--no-verify", "--message", "The working tree"]])
    await copy.run("git", [...settings.flatMap((setting) => ["-c", setting]), ...args]);

  await symlink(join(checkout, "node_modules"), join(copy.path, "node_modules"), "junction");
  await mkdir(dirname(join(copy.path, STALE)), { recursive: true });
  await writeFile(join(copy.path, STALE), "");
  const { stdout } = await copy.run("npm", ["pack", "--json", "--foreground-scripts=false"]);
  const [{ filename, files }] = JSON.parse(stdout);
  provide("packed", {
    tarball: join(copy.path, filename),
    files: files.map(({ path }: { path: string }) => path),
    gitUrl: `git+${pathToFileURL(copy.path)}`,
  });
  return () => copy.remove();
}
