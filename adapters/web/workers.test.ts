import { createEngine } from "replywire";
import { postgres } from "replywire/postgres";
import { samples } from "replywire/testing";
import { web } from "replywire/web";
import { expect, onTestFinished, test } from "vitest";
import { describePostgres } from "../../test/support/postgres.js";

const room = { channel: "web", to: "room" };
const EVENTS = "http://app.test/conversations/room/events";

describePostgres("the web channel on two workers", (cluster) => {
  test("one worker's token, stream and file reach a reader who joins the other in mid-stream, until it forgets them", async () => {
    const url = await cluster.database();
    const [one, two] = [1, 2].map(() =>
      createEngine({ channels: { web: web({ tokens: true }) }, store: postgres(url) }),
    );
    onTestFinished(async () => void (await Promise.all([one.close(), two.close()])));
    const { token } = await one.adapter("web").createToken("room");
    // Longer than one of Postgres's notifications can be.
    const start = "Café au lait. ".repeat(1000);
    const turn = one.turn(room);
    turn.write(start);

    const response = await two.adapter("web").fetch(new Request(`${EVENTS}?token=${token}`));
    let received = "";
    void response.body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (received += text) }));
    const events = () => [...received.matchAll(/^data: (.*)\n/gm)].map(([, data]) => JSON.parse(data));
    const draft = () =>
      events().reduce(
        (text, { type, keep, append }) => (type === "draft" ? text.slice(0, keep) + append : text),
        "",
      );
    const patience = { timeout: 30_000 };

    await expect.poll(draft, patience).toBe(start.trim());
    turn.write(start);
    await expect.poll(draft, patience).toBe((start + start).trim());
    await turn.end({ text: start + start, attachments: [{ data: samples.png() }] });
    await expect.poll(() => events().at(-1), patience).toEqual({ type: "draft-end" });

    const messages = events().flatMap(({ message }) => message ?? []);
    expect(messages).toMatchObject([{ content: [{ text: (start + start).trim() }, { kind: "image" }] }]);
    const file = await one.adapter("web").fetch(new Request(new URL(messages[0].content[1].url, EVENTS)));
    expect(Buffer.from(await file.arrayBuffer())).toEqual(samples.png());

    await one.forget(room);
    await expect.poll(() => events().at(-1), patience).toEqual({ type: "clear" });
    expect(await two.adapter("web").history("room")).toEqual([]);
    expect((await two.adapter("web").fetch(new Request(`${EVENTS}?token=${token}`))).status).toBe(401);
  });

  test("an edit or a delete on one worker and a press on the other both count", async () => {
    const url = await cluster.database();
    const [one, two] = [1, 2].map(() => createEngine({ channels: { web: web() }, store: postgres(url) }));
    onTestFinished(async () => void (await Promise.all([one.close(), two.close()])));
    const buttons = [[{ label: "Yes", value: "yes" }]];
    const call = { to: "room", thread: undefined, key: "change", signal: new AbortController().signal };
    const edited = { body: "", blocks: [{ type: "paragraph", children: ["New"] }], media: [], buttons };
    const press = (id) => two.adapter("web").markChosen("room", id, { value: "yes" });

    for (let round = 0; round < 10; round++) {
      const [messageId] = (await one.send(room, { text: "Old", buttons })).parts[0].messageIds;
      await Promise.all([one.adapter("web").edit({ messageId }, edited, call), press(messageId)]);
      expect(await two.adapter("web").history("room")).toMatchObject([
        { content: [{ text: "New" }], chosen: { value: "yes" } },
      ]);
      await Promise.allSettled([one.adapter("web").delete(messageId, call), press(messageId)]);
      expect(await two.adapter("web").history("room")).toEqual([]);
    }
  });
});
