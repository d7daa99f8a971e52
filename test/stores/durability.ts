import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bytes, entry, hasFile } from "./contract.js";
import { closing, eventually, type Site } from "./site.js";

/** What only a store that outlives its process must do. */
export function durability(site: Site): void {
  describe("durability", () => {
    test("close finishes the writes in hand, and later calls are refused", async () => {
      const open = await site();
      const store = open();
      const added = store.entries.add(entry({ id: "last" }), 10);
      await store.close();
      expect(await added).toBe("last");
      await expect(store.entries.get("last")).rejects.toThrow("The store is closed.");
      expect(await closing(open()).entries.get("last")).toMatchObject({ status: "pending" });
    });

    test("a subscriber learns of another process's write", async () => {
      const open = await site();
      const [reader, writer] = [closing(open()), closing(open())];
      let seen: string[] = [];
      let reading: Promise<unknown> | undefined;
      const leave = reader.journal.subscribe("room", () => {
        reading = reader.journal.page("room", 9).then((records) => (seen = records.map(({ id }) => id)));
      });
      for (const id of ["a", "b"]) {
        await writer.journal.put("room", id, "text");
        await eventually(() => expect(seen).toContain(id));
      }
      leave();
      await reading;
    });

    test("prunes a file with no owner, but not while its owner may be on the way", async () => {
      const store = closing((await site())());
      const { files, journal, prune } = store;
      const has = (owner: string) => hasFile(store, owner, "name");
      const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 2 * 3_600_000);
      onTestFinished(() => now.mockRestore());
      for (const owner of ["orphan", "message"]) await files.put(owner, "name", bytes("data"));
      now.mockRestore();
      await journal.put("room", "message", "text");
      await files.put("young", "name", bytes("data"));
      await prune(Date.now() + 1000, Date.now());
      expect(await Promise.all(["orphan", "message", "young"].map(has))).toEqual([false, true, true]);
    });
  });
}
