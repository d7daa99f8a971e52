import { readFileSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { codeIn } from "../docs/pages.js";
import { asTested, expectCommand, expectLibrary, expectTypes, STRICT } from "./as-a-user.js";
import { STALE } from "./pack.js";
import { checkout, INSTALL_MS, Project, tool } from "./project.js";

/** The package that an import names. */
const IMPORT = /(?:^(?:import|export) (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w.-]*)[/"]/gm;

const { tarball, files } = inject("packed");
let project: Project;

beforeAll(async () => {
  project = await Project.create();
  // With this flag, the install fails if a dependency needs a later Node than the one under test.
  await project.install("--engine-strict", tarball, ...asTested("@types/node"));
}, INSTALL_MS);
afterAll(() => project.remove());

describe("the tarball", () => {
  test("holds a fresh build of the library, and no tests or benchmarks", () => {
    const extras = /\.test\.|(?:^|\/)(?:test|bench|examples|node_modules)\/|(?<!\.d)\.tsx?$/;

    expect(files).toEqual(expect.arrayContaining(["LICENSE", "dist/core/index.js"]));
    expect(files).not.toContain(STALE);
    expect(files.filter((file) => extras.test(file))).toEqual([]);
  });

  test("depends on what it imports, and on nothing else", () => {
    const needed = Object.keys({
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
    });
    const installed = join(project.path, "node_modules", manifest.name);
    const code = files.filter((file) => /\.(?:js|d\.ts)$/.test(file));
    const text = code.map((file) => readFileSync(join(installed, file), "utf8")).join("\n");
    const imported = [...text.matchAll(IMPORT)].map(([, name]) => name!);

    expect(new Set(imported.filter((name) => !needed.includes(name)))).toEqual(new Set([manifest.name]));
    expect(needed.filter((name) => !text.includes(`"${name}"`) && !imported.includes(name))).toEqual([]);
  });

  test("holds the licences of the libraries that it inlines", async () => {
    const path = join(project.path, "node_modules/replywire/dist/THIRD-PARTY-LICENSES.txt");
    const notices = await readFile(path, "utf8");

    for (const name of ["undici", "mediabunny", "preact", "tsyringe"])
      expect(notices).toContain(`\n${name} `);
    expect(notices).toContain("Mozilla Public License Version 2.0");
  });

  test("passes publint", () => project.run(tool("publint"), ["run", tarball, "--strict"]));
  test("passes attw as ESM only", () =>
    project.run(tool("attw"), [tarball, "--profile", "esm-only", "--no-definitely-typed"]));
});

describe("installed with no optional peer", () => {
  test("has its types", () => expectTypes(project));
  test("delivers a reply", () => expectLibrary(project));
  test("has its command", () => expectCommand(project));

  test("takes under 20 MB", async () => {
    const lean = await Project.create();
    onTestFinished(() => lean.remove());
    await lean.install("--omit=optional", tarball);

    const { stdout } = await lean.run("du", ["-sk", "node_modules"]);

    expect(Number.parseInt(stdout) * 1024).toBeLessThan(20e6);
  });

  test("works in a container from the host's own tsyringe", async () => {
    const lines = await project.evaluate(`
      import "reflect-metadata";
      import { container, inject, injectable } from "tsyringe";
      import { createEngine, tokens } from "replywire";
      import { mockChannel } from "replywire/testing";

      class Channels {
        constructor(chat) { this.chat = chat; }
      }
      inject("chat")(Channels, undefined, 0);
      injectable()(Channels);
      const chat = mockChannel();
      container.register("chat", { useValue: chat });
      container.register(tokens.channels, { useClass: Channels });
      await createEngine({ container }).send({ channel: "chat", to: "42" }, "Hello");
      console.log(JSON.stringify(chat.messages().map(({ text }) => text)));`);

    expect(lines).toEqual(["Hello"]);
  });

  test("loads a media library for a file, and none for text", async () => {
    const [forText, forFile] = await project.evaluate(`
      import { once } from "node:events";
      import { readFileSync } from "node:fs";
      import { createServer } from "node:http";
      import { Session } from "node:inspector";

      // The debugger hears of every script, in which the build names each file that it inlined.
      const scripts = [];
      const session = new Session();
      session.connect();
      session.on("Debugger.scriptParsed", ({ params: { url } }) => url.includes("/node_modules/") && scripts.push(new URL(url)));
      session.post("Debugger.enable");
      const isLoaded = (path) => scripts.some((url) => readFileSync(url, "utf8").includes("node_modules/" + path));

      const { createEngine } = await import("replywire");
      const { telegram } = await import("replywire/telegram");
      const server = createServer((request, response) =>
        request.resume().on("end", () => response.end('{ "ok": true, "result": { "message_id": 1 } }')),
      );
      await once(server.listen(0, "127.0.0.1"), "listening");
      const apiRoot = "http://127.0.0.1:" + server.address().port;
      const engine = createEngine({ channels: { telegram: telegram({ token: "123456:" + "a".repeat(35), apiRoot, rateLimit: false }) } });
      const results = [];
      for (const reply of ["Build is **green**", { attachments: [{ data: Buffer.from("a,b"), name: "a.csv" }] }]) {
        const { status } = await engine.send({ channel: "telegram", to: "42" }, reply);
        results.push({ status, media: ["file-type", "image-meta", "mediabunny", "undici/index.js"].filter(isLoaded) });
      }
      await engine.close();
      server.close();
      console.log(JSON.stringify(results));`);

    expect(forText).toEqual({ status: "sent", media: [] });
    expect(forFile).toEqual({ status: "sent", media: expect.arrayContaining(["file-type"]) });
  });

  test("postgres names the install command, before anything is sent", async () => {
    const message = await project.evaluate(`
      import { createEngine } from "replywire";
      import { postgres } from "replywire/postgres";
      import { web } from "replywire/web";
      const engine = createEngine({ channels: { web: web() }, store: postgres("postgres://db.invalid/replies") });
      await engine.ready().catch((error) => console.log(JSON.stringify(error.message)));
      await engine.close();`);

    expect(message).toContain("npm install pg");
  });

  test("says what to install for email", async () => {
    const notices = await project.evaluate(`
      import { email } from "replywire/email";
      import { testEngine } from "replywire/testing";
      const engine = testEngine({ mail: email({ from: "bot@example.com", transport: "smtp://127.0.0.1:1" }) });
      const { notices } = await engine.send({ channel: "mail", to: "ada@example.com" }, "Hello");
      console.log(JSON.stringify(notices));`);

    expect(notices).toMatchObject([{ message: expect.stringContaining("npm install nodemailer") }]);
  });
});

describe("installed with the optional peers", () => {
  const output = (script: string) => project.run(process.execPath, [`test/install/consumer/${script}.js`]);

  beforeAll(async () => {
    const forExamples = ["ai", "grammy", "undici", "zod"];
    await project.install(...asTested(...Object.keys(manifest.peerDependencies), ...forExamples));
    for (const folder of ["examples", "test/install/consumer"])
      await cp(join(checkout, folder), join(project.path, folder), { recursive: true });
    const scripts = ["bot", "ntfy"].map((name) => `test/install/consumer/${name}.ts`);
    // The AI SDK's own declarations need packages that it does not install.
    await project.run(tool("tsc"), [...STRICT, "--skipLibCheck", ...scripts]);
  }, INSTALL_MS);

  test("has its types", () => expectTypes(project));

  test("delivers to Slack and Discord", async () => {
    const texts = await project.evaluate(`
      import { fakeDiscord, fakeSlack, testEngine } from "replywire/testing";
      const fakes = [await fakeSlack(), await fakeDiscord()];
      for (const fake of fakes) {
        const engine = testEngine({ chat: fake.channel() });
        await engine.send({ channel: "chat", to: "42" }, "Build is **green**");
        await engine.close();
        await fake.close();
      }
      console.log(JSON.stringify(fakes.map((fake) => fake.messages().map(({ text }) => text))));`);

    expect(texts).toEqual([["Build is green"], ["Build is green"]]);
  });

  test("delivers by email", async () => {
    const texts = await project.evaluate(`
      import { fakeEmail, testEngine } from "replywire/testing";
      const fake = await fakeEmail();
      await testEngine({ mail: fake.channel() }).send({ channel: "mail", to: "ada@example.com" }, "It is **green**");
      await fake.close();
      console.log(JSON.stringify(fake.messages().map(({ text }) => text)));`);

    expect(texts).toEqual(["It is green"]);
  });

  test("the example of a plugin is short, and passes the suite", async () => {
    const example = await readFile(join(checkout, "examples/ntfy.ts"), "utf8");

    expect(example.split("\n").length).toBeLessThan(60);
    expect(JSON.parse((await output("ntfy")).stdout)).toEqual(
      expect.arrayContaining(["limits", "subject", "silent", "retry-after", "secrets-in-failures", "abort"]),
    );
  });

  test("the page on writing a channel leads to a passing suite", async () => {
    const page = "docs/guides/writing-a-channel.md";
    for (const { name, code } of codeIn(page)) if (name) await writeFile(join(project.path, name), code);

    const { stdout } = await project.run(tool("tsx"), ["acme.test.ts"]);

    expect(stdout).toContain("checks passed");
    expect(await readFile(join(checkout, page), "utf8")).toContain(`\n${stdout}`);
  });

  test("the grammY example answers with a model's stream, and reports a model that fails", async () => {
    const { stdout, stderr } = await output("bot");

    expect(JSON.parse(stdout)).toEqual([{ to: "42", text: "The build is green.", replyTo: "500" }]);
    expect(stderr).toContain("The model is overloaded.");
  });
});
