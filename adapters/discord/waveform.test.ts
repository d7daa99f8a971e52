import { expect, test } from "vitest";
import { waveformOf } from "./waveform.js";

function page(segments: number[]) {
  const size = segments.reduce((sum, segment) => sum + segment, 0);
  return Buffer.concat([
    Buffer.from("OggS"),
    Buffer.alloc(22),
    Buffer.from([segments.length, ...segments]),
    Buffer.alloc(size),
  ]);
}
const ogg = (...pages: number[][]) => Buffer.concat([[19], [16], ...pages].map(page));

async function* inChunks(bytes: Buffer, size: number) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test.each([
  ["follows the packets' sizes", ogg([10, 100, 50]), [26, 255, 128]],
  ["joins a packet that spans pages", ogg([51, 255], [255, 0]), [26, 255]],
  ["is level at a constant bit rate", ogg([80, 80]), [255, 255]],
  ["is empty with no audio", ogg(), []],
  ["is empty for other bytes", Buffer.alloc(100, 7), []],
  ["stops where a file is cut short", ogg([10], [20]).subarray(0, -30), [255]],
])("a waveform %s", async (_, bytes, points) => {
  for (const size of [1, 29, 65_536]) expect(await waveformOf(inChunks(bytes, size))).toEqual(points);
});

test("a long recording is averaged into 256 points", async () => {
  const [quiet, loud] = [Array(128).fill(20), Array(128).fill(100)];
  const points = await waveformOf(inChunks(ogg(quiet, quiet, loud, loud), 1000));
  expect(points).toEqual([...Array(128).fill(51), ...Array(128).fill(255)]);
});
