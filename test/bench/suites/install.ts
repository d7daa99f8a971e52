import { execFile } from "node:child_process";
import { cp, mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import manifest from "../../../package.json" with { type: "json" };
import { goal, megabytes } from "../report.js";
import type { Suite } from "../suite.js";

const ROOT = join(import.meta.dirname, "../../..");
const MAX_BYTES = 20e6;

export const install: Suite = async ({ folder }) => {
  // A copy with no scripts, as packing the project itself would build it again.
  const [copy, app] = [join(folder, "package"), join(folder, "app")];
  for (const path of [...manifest.files, "README.md", "LICENSE"])
    await cp(join(ROOT, path), join(copy, path), { recursive: true });
  await writeFile(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  await mkdir(app);
  await writeFile(join(app, "package.json"), "{}");
  const flags = [
    "--omit=optional",
    "--install-links",
    "--ignore-scripts",
    "--no-audit",
    "--no-update-notifier",
  ];
  await promisify(execFile)("npm", ["install", copy, ...flags], { cwd: app });

  const paths = await readdir(join(app, "node_modules"), { recursive: true });
  const found = await Promise.all(paths.map((path) => stat(join(app, "node_modules", path))));
  const bytes = found.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
  const onDisk = found.reduce((sum, { blocks }) => sum + blocks * 512, 0);
  return [
    "`node_modules` after `npm install --omit=optional`.",
    [
      {
        Files: megabytes(bytes),
        "On disk": megabytes(onDisk),
        ...goal(`under ${megabytes(MAX_BYTES)}`, onDisk < MAX_BYTES),
      },
    ],
  ];
};
