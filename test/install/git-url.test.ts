import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, test } from "vitest";
import { asTested, expectCommand, expectLibrary, expectTypes } from "./as-a-user.js";
import { checkout, Project } from "./project.js";

describe.runIf(existsSync(join(checkout, ".git")))("the last commit, installed from its git URL", () => {
  let project: Project;

  beforeAll(async () => {
    project = await Project.create();
    const { stdout: commit } = await project.run("git", ["-C", checkout, "rev-parse", "HEAD"]);
    await project.install(`git+${pathToFileURL(checkout)}#${commit.trim()}`, ...asTested("@types/node"));
  }, 600_000);
  afterAll(() => project.remove());

  test("has its types", () => expectTypes(project));
  test("delivers a reply", () => expectLibrary(project));
  test("has its command", () => expectCommand(project));
});
