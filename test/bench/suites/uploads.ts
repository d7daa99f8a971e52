import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { goal, megabytes, millis, type Row } from "../report.js";
import { startSink } from "../sink.js";
import type { Suite } from "../suite.js";
import type * as Uploader from "../workers/uploader.js";

const FILES = 20;
const FILE_BYTES = 50e6;
const MAX_ADDED = 150e6;

export const uploads: Suite = async ({ folder, processes }) => {
  const { sink, origin } = await startSink(processes);
  const path = join(folder, "large.pdf");
  await writeFile(path, randomBytes(FILE_BYTES).fill("%PDF-1.7\n", 0, 9));

  const rows: Row[] = [];
  for (const route of ["local files", "downloads"] as const) {
    const worker = processes.start<typeof Uploader>("uploader", route);
    const { added, cpu, wall } = await worker.upload(origin, path, route, FILES);
    // One more is the small file that comes first.
    const { bytes } = await sink.expect(FILES + 1);
    assert(bytes > FILES * FILE_BYTES, `Only ${bytes} bytes arrived.`);
    rows.push({
      Source: route,
      Elapsed: millis(wall),
      CPU: millis(cpu),
      "Peak RSS added": megabytes(added),
      ...goal(`under ${megabytes(MAX_ADDED)}`, added < MAX_ADDED),
    });
  }
  return [`${FILES} Telegram uploads of ${megabytes(FILE_BYTES)} at once.`, rows];
};
