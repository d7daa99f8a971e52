import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  mockChannel,
  type MockChannelOptions,
  samples,
  testEngine,
  type TestEngineOptions,
} from "replywire/testing";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";

const base = mkdtempSync(join(tmpdir(), "replywire-media-"));
const workspace = join(base, "out");
const PRIVATE_KEY = ["-----BEGIN OPENSSH", "PRIVATE KEY-----\nabc"].join(" ");
const FILES = {
  "out/a.png": samples.png(),
  "out/Résumé 日本.pdf": samples.pdf(),
  "out/lying.png": samples.pdf(),
  "out/cars.csv": "BMW,caf\xe9\r\n1,2\r\n",
  "out/countries.csv": "MZ,Mozambique\n",
  "out/gif.md": "GIFs for the launch",
  "out/wide.txt": Buffer.from("\ufeffcafé", "utf16le"),
  "out/big.pdf": samples.pdf(3_000_000),
  "out/empty.txt": "",
  "out/.env": "SECRET=1",
  "out/.git/config": "[core]",
  "out/id_rsa": "key",
  "out/notes.txt": PRIVATE_KEY,
  "out/replywire.config.yaml": "token: 1",
  "out/photo.jpg": Buffer.concat([Buffer.from("\x7fELF"), Buffer.alloc(64)]),
  "out/run": "#!/bin/sh\n",
  "out/setup.bat": "del *",
  "out-private/b.png": samples.png(),
  "more/c.png": samples.png(),
};
for (const [path, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(base, path)), { recursive: true });
  writeFileSync(join(base, path), content, "latin1");
}
symlinkSync(join(base, "out-private/b.png"), join(workspace, "link.png"));
symlinkSync(join(base, "out-private"), join(workspace, "folder"));
symlinkSync(join(workspace, ".env"), join(workspace, "env.txt"));
execFileSync("mkfifo", [join(workspace, "pipe.txt")]);
afterAll(() => rmSync(base, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

async function send(payload: any, options: TestEngineOptions = {}, channel: MockChannelOptions = {}) {
  const chat = mockChannel(channel);
  const receipt = await testEngine({ chat }, { workspace, ...options }).send(
    { channel: "chat", to: "42" },
    payload,
  );
  const files = chat
    .messages()
    .flatMap((message) => message.files.map(({ kind, name }) => `${kind} ${name}`));
  return {
    chat,
    receipt,
    status: receipt.status,
    codes: receipt.notices.map(({ code }) => code),
    text: chat.texts().join("|"),
    files,
  };
}

describe("local files", () => {
  test.each([
    ["a.png", "image a.png"],
    [join(workspace, "Résumé 日本.pdf"), "document Résumé 日本.pdf"],
    ["~/more/c.png", "image c.png"],
    ["lying.png", "document lying.png"],
    ["cars.csv", "document cars.csv"],
    ["countries.csv", "document countries.csv"],
    ["gif.md", "document gif.md"],
    ["wide.txt", "document wide.txt"],
  ])("%s goes as %s", async (mediaUrl, file) => {
    vi.stubEnv("HOME", base);
    expect(await send({ mediaUrl }, { media: { roots: ["~/more"] } })).toMatchObject({
      status: "sent",
      files: [file],
    });
  });

  test.each([
    [join(base, "out-private/b.png"), "media-path-refused"],
    [join(base, "out-private/absent.png"), "media-path-refused"],
    ["../out-private/b.png", "media-path-refused"],
    ["link.png", "media-path-refused"],
    ["folder/b.png", "media-path-refused"],
    [".env", "media-path-refused"],
    ["env.txt", "media-path-refused"],
    [".git/config", "media-path-refused"],
    ["id_rsa", "media-path-refused"],
    ["replywire.config.yaml", "media-path-refused"],
    ["pipe.txt", "media-path-refused"],
    ["notes.txt", "media-type-refused"],
    ["photo.jpg", "media-type-refused"],
    ["run", "media-type-refused"],
    ["setup.bat", "media-type-refused"],
    ["absent.pdf", "media-not-found"],
    ["empty.txt", "media-empty"],
    ["big.pdf", "media-too-large"],
  ])("%s is refused as %s, and costs nothing else", async (source, code) => {
    const result = await send(
      { text: "Here.", mediaUrls: [source, "a.png"] },
      { media: { maxBytes: 1_000_000 } },
    );
    expect(result).toMatchObject({ status: "partial", codes: [code], files: ["image a.png"] });
    expect(result.text).toMatch(/^Here\.\n\nCould not attach [^/]+$/);
    expect(JSON.stringify(result.receipt)).not.toContain(base);
  });

  test("without a workspace none is read", async () => {
    expect(await send({ mediaUrl: join(workspace, "a.png") }, { workspace: undefined })).toMatchObject({
      codes: ["media-path-refused"],
      files: [],
    });
  });

  test("a deployment can change the types, and reword or silence the line", async () => {
    const types = ["application/x-executable"];
    expect(
      await send({ mediaUrls: ["run", "a.png"] }, { media: { types, lostLine: "Fehlt: {name}" } }),
    ).toMatchObject({ files: ["document run"], text: "Fehlt: a.png" });
    expect(await send({ mediaUrl: "absent.pdf" }, { media: { lostLine: false } })).toMatchObject({
      status: "failed",
      text: "",
    });
  });

  test("one file under two spellings goes once, and a name travels apart from its source", async () => {
    const attachments = [
      { source: "big.pdf", name: "../Q3\nreport.pdf" },
      { data: samples.png(), as: "document" },
    ];
    const { files } = await send({ text: "MEDIA:./a.png", mediaUrl: join(workspace, "a.png"), attachments });
    expect(files).toEqual(["image a.png", "document Q3 report.pdf", "document file.png"]);
  });

  test("a large file is whole on every attempt, and leaves nothing behind", async () => {
    const spoolFolder = join(base, "spool");
    mkdirSync(spoolFolder);
    vi.stubEnv("TMPDIR", spoolFolder);
    const { chat } = await send(
      { mediaUrl: "big.pdf" },
      {},
      { onUncertain: "resend", failures: [{ kind: "uncertain" }] },
    );
    const [first, second] = chat.messages().map(({ files }) => files[0]);
    expect([first!.size, first!.digest, second]).toEqual([
      3_000_000,
      chat.attempts[0]!.part!.media[0]!.digest,
      first,
    ]);
    expect(readdirSync(spoolFolder)).toEqual([]);
    await expect(chat.attempts[0]!.part!.media[0]!.open()[Symbol.asyncIterator]().next()).rejects.toThrow(
      /closed/,
    );
  });
});

describe("remote files", () => {
  const URL = "https://cdn.example.com/chart";
  const png = () => new Response(new Uint8Array(samples.png()));
  const redirect = (location: string) => new Response(null, { status: 302, headers: { location } });
  const endless = () =>
    new Response(new ReadableStream({ pull: (out) => out.enqueue(new Uint8Array(65_536)) }));

  test.each<[string, (url: string) => Response | Promise<Response>, string, number]>([
    ["a redirect to a private address", () => redirect("https://10.0.0.1/a"), "media-url-refused", 1],
    ["a redirect to http", () => redirect("http://cdn.example.com/a"), "media-url-refused", 1],
    [
      "a redirect off the allowed hosts",
      () => redirect("https://example.com.evil.example/a"),
      "media-url-refused",
      1,
    ],
    ["endless redirects", () => redirect("/again"), "media-fetch-failed", 6],
    ["an error page", () => new Response("No", { status: 403 }), "media-fetch-failed", 1],
    [
      "a failed connection",
      () => Promise.reject(new Error("via http://user:pw@proxy")),
      "media-fetch-failed",
      1,
    ],
    ["an endless body", endless, "media-too-large", 1],
    ["no answer", () => new Promise(() => {}), "media-timeout", 1],
    ["a body that stalls", () => new Response(new ReadableStream()), "media-timeout", 1],
  ])("%s leaves the link", async (_, answer, code, requests) => {
    const fetch = vi.fn(async (url: string) => answer(url));
    const timeoutMs = code === "media-timeout" ? 20 : undefined;
    const result = await send(`Here.\nMEDIA:${URL}`, {
      media: { fetch, timeoutMs, maxBytes: 1_000_000, allowHosts: ["*.example.com"] },
    });
    expect(result).toMatchObject({
      status: "partial",
      codes: [code],
      files: [],
      text: expect.stringContaining(URL),
    });
    expect(fetch).toHaveBeenCalledTimes(requests);
    expect(JSON.stringify(result.receipt)).not.toContain("pw");
  });

  test("are fetched side by side and delivered in order", async () => {
    const waiting: (() => void)[] = [];
    const fetch = (url: string) =>
      new Promise<Response>((resolve) => {
        if (waiting.unshift(() => resolve(url.endsWith("3") ? redirect("moved") : png())) >= 3)
          for (const answer of waiting) answer();
      });
    const { files } = await send({ mediaUrls: [1, 2, 3].map((n) => URL + n) }, { media: { fetch } });
    expect(files).toEqual(["image chart1.png", "image chart2.png", "image chart3.png"]);
  });

  test.each([
    [png, { status: "sent", text: "See here.\n\nthe chart", files: ["image chart.png"] }],
    [
      () => new Response("<html>Log in</html>"),
      { status: "partial", text: `See the chart (${URL}) here.`, files: [] },
    ],
  ])("a Markdown image keeps its alt text (%#)", async (answer, expected) => {
    expect(
      await send(
        `See ![the chart](${URL}) here.`,
        { media: { fetch: async () => answer() } },
        { markdownImages: true },
      ),
    ).toMatchObject(expected);
  });

  test("a channel without media gets the link, and nothing is fetched", async () => {
    const fetch = vi.fn();
    const result = await send(
      { text: "Here.", mediaUrls: [URL, "a.png"] },
      { media: { fetch } },
      { capabilities: { media: undefined } },
    );
    expect(result).toMatchObject({
      status: "partial",
      text: `Here.\n\n${URL}\n\nCould not attach a.png`,
      codes: ["media-as-link", "media-unsupported"],
    });
    expect(fetch).not.toHaveBeenCalled();
  });
});

test("each refusal is followed by a plainer form, down to a line of text", async () => {
  const album = { kinds: { image: { album: "a" }, document: {} }, maxCaptionLength: 100 };
  const failures = [{ kind: "unsupported", times: 3 }] as const;
  const result = await send(
    { text: "Two.", mediaUrl: "a.png", attachments: [{ data: samples.jpeg() }] },
    {},
    { capabilities: { media: album }, failures },
  );
  expect(result).toMatchObject({
    status: "partial",
    codes: ["album-split", "media-degraded", "media-refused"],
    text: "Two.\n\nCould not attach a.png|",
    files: ["image file.jpg"],
  });
});

test("bytes on a channel without media are reported as lost", async () => {
  const result = await send(
    { attachments: [{ data: samples.pdf(), name: "r.pdf" }] },
    {},
    { capabilities: { media: undefined } },
  );
  expect(result).toMatchObject({ status: "partial", text: "Could not attach r.pdf" });
});

test("a file on which the platform keeps failing costs neither its caption nor the next file", async () => {
  const when = ({ part }: any) => part.media[0]?.kind === "document";
  const result = await send(
    "Here.\nMEDIA:cars.csv a.png",
    {},
    { failures: [{ kind: "transient", when, times: Infinity }] },
  );
  expect(result).toMatchObject({
    status: "partial",
    text: "Here.\n\nCould not attach cars.csv|",
    files: ["image a.png"],
  });
});

test("each spelling of an image that is missing shows its alt text", async () => {
  expect((await send("![one](nope.png) ![two](./nope.png)", {}, { markdownImages: true })).text).toBe(
    "one two",
  );
});

test("aborting a send ends its wait for media.publish", async () => {
  const chat = mockChannel({ capabilities: { media: { kinds: { image: {} }, byUrl: true } } });
  const stop = new AbortController();
  const publish = () => new Promise<string>(() => stop.abort());
  const receipt = await testEngine({ chat }, { media: { publish } }).send(
    { channel: "chat", to: 1 },
    { attachments: [{ data: samples.png() }] },
    { signal: stop.signal },
  );
  expect([receipt.status, chat.attempts]).toEqual(["failed", []]);
});
