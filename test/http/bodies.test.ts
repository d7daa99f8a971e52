import { once } from "node:events";
import fc from "fast-check";
import { segment } from "replywire/http";
import { describe, expect, test } from "vitest";
import { connect, failureOf, fileOf, plain, type Seen, serve, TRANSPORTS } from "./setup.js";

/** As the runtime's own parser reads it. */
const formIn = ({ body, headers }: Seen) =>
  new Response(body, { headers: { "content-type": headers["content-type"]! } }).formData();
const CHUNK = new Uint8Array(65_536);

describe.each(TRANSPORTS)("through %s", (_, transport) => {
  test("JSON, a form, a query and text arrive as they were given", async () => {
    const { url, seen } = await serve();
    const { api } = connect(`${url}/v1/`, { ...transport, headers: { "x-app": "a", "x-both": "a" } });
    const text = "ü & a=b+c 🙂";

    await api.post("/json", { ...plain, json: { text }, headers: { "x-both": "b" } });
    await api.put("/form", { ...plain, form: { text, list: [1, 2], no: undefined, off: false } });
    await api.get("/query?a=1", { ...plain, query: { text, no: undefined } });
    await api.patch("/text", { ...plain, bytes: text, headers: { "content-type": "text/plain" } });

    const [json, form, query, bytes] = seen as [Seen, Seen, Seen, Seen];
    expect(seen.map(({ method }) => method)).toEqual(["POST", "PUT", "GET", "PATCH"]);
    expect(json).toMatchObject({ url: "/v1/json", headers: { "x-app": "a", "x-both": "b" } });
    expect(JSON.parse(String(json.body))).toEqual({ text });
    expect([...(await formIn(form))].flat()).toEqual([
      "text",
      text,
      "list",
      "1",
      "list",
      "2",
      "off",
      "false",
    ]);
    expect(Object.fromEntries(new URL(query.url!, url).searchParams)).toEqual({ a: "1", text });
    expect(String(bytes.body)).toBe(text);
  });

  test("an outside parser reads any form back, byte for byte", async () => {
    const { url, seen } = await serve();
    const { api } = connect(url, transport);
    const awkward = fc.constantFrom("a", '"', "\r\n", "; name=", "--", "報", "🙂", " ");
    const text = fc.string({ unit: awkward, minLength: 1 });

    await fc.assert(
      fc.asyncProperty(text, text, fc.array(fc.uint8Array()), async (name, caption, chunks) => {
        const multipart = { caption, no: undefined, file: fileOf(chunks, { name }), last: 0 };
        await api.post("/", { ...plain, multipart });

        const request = seen.at(-1)!;
        const { file, ...fields } = Object.fromEntries(await formIn(request)) as { file: File };
        expect(fields).toEqual({ caption, last: "0" });
        expect([file.name, file.type]).toEqual([name, "application/octet-stream"]);
        expect(Buffer.from(await file.arrayBuffer())).toEqual(Buffer.concat(chunks));
        expect(request.headers["content-length"]).toBe(String(request.body.length));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("an upload leaves while its file is still being read", async () => {
    const { url, seen, server } = await serve();
    const arriving = once(server, "request");
    const open = async function* () {
      yield* [CHUNK, CHUNK];
      await arriving;
      yield CHUNK;
    };

    await connect(url, transport).api.put("/", { ...plain, bytes: { mimeType: "video/mp4", open } });

    expect(seen[0]!.headers["content-type"]).toBe("video/mp4");
    expect(seen[0]!.body).toHaveLength(3 * CHUNK.length);
  });

  test.each([0, 1, 3])("a file that fails after %i of its 3 chunks was not delivered", async (count) => {
    const { url, seen } = await serve();
    const file = fileOf([CHUNK, CHUNK, CHUNK], {
      async *open() {
        yield* Array.from({ length: count }, () => CHUNK);
        throw new Error("The store at db.internal is gone.");
      },
    });

    for (const body of [{ bytes: file }, { multipart: { file } }]) {
      expect(await failureOf(connect(url, transport).api.post("/", { ...plain, ...body }))).toMatchObject({
        kind: "transient",
        maybeDelivered: false,
        message: "An attachment could not be read.",
      });
    }
    expect(seen).toEqual([]);
  });

  test("a connection cut in an upload is transient, and one cut after it is uncertain", async () => {
    const early = await serve();
    early.server.on("request", (request) => request.once("data", () => request.socket.destroy()));
    const late = await serve((response) => response.destroy());
    // More than any socket's buffers hold.
    const chunks = Array.from({ length: 1000 }, () => CHUNK);
    const large = fileOf([], {
      size: chunks.length * CHUNK.length,
      open: async function* () {
        yield* chunks;
      },
    });
    const upload = (url: string, bytes = large) =>
      failureOf(connect(url, transport).api.post("/", { ...plain, bytes }));

    expect(await upload(early.url)).toMatchObject({ kind: "transient", maybeDelivered: false });
    expect((await upload(late.url, fileOf([CHUNK]))).kind).toBe("uncertain");
  });

  test.each(["a/../b", "a?b#c", "%2e%2e", "ü 🙂", "\ud800"])("the id %j stays one segment", async (id) => {
    const { url, seen } = await serve();

    await connect(url, transport).api.get(`/chats/${segment(id)}/messages`, plain);

    expect(seen[0]!.url!.split("/").map(decodeURIComponent)).toEqual([
      "",
      "chats",
      id.toWellFormed(),
      "messages",
    ]);
  });
});

test.each(["", ".", ".."])("the id %j is refused", (id) => {
  expect(() => segment(id)).toThrow("not a valid id");
});
