import { afterAll, beforeAll, describe, inject, test } from "vitest";
import { asTested, expectCommand, expectLibrary, expectTypes } from "./as-a-user.js";
import { INSTALL_MS, Project } from "./project.js";

describe("installed from a git URL", () => {
  let project: Project;

  beforeAll(async () => {
    project = await Project.create();
    await project.install(inject("packed").gitUrl, ...asTested("@types/node"));
  }, INSTALL_MS);
  afterAll(() => project.remove());

  test("has its types", () => expectTypes(project));
  test("delivers a reply", () => expectLibrary(project));
  test("has its command", () => expectCommand(project));
});
