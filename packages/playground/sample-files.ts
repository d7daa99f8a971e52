import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { MediaOptions } from "replywire";
import type { ReceivedFile } from "replywire/testing";
import { CHART, CHIME, REPORT } from "./sample-bytes.js";

/** The files that a reply can attach, each also standing in for any URL that `urls` matches. */
export const SAMPLE_FILES = [
  { name: "chart.png", type: "image/png", bytes: CHART.png, urls: /\.png$/i },
  { name: "chart.jpg", type: "image/jpeg", bytes: CHART.jpg, urls: /\.jpe?g$/i },
  { name: "chart.gif", type: "image/gif", bytes: CHART.gif, urls: /\.gif$/i },
  { name: "chart.webp", type: "image/webp", bytes: CHART.webp, urls: /\.webp$/i },
  { name: "note.ogg", type: "audio/ogg", bytes: CHIME.ogg, urls: /\.(?:ogg|opus)$/i },
  { name: "note.mp3", type: "audio/mpeg", bytes: CHIME.mp3, urls: /\.mp3$/i },
  { name: "note.m4a", type: "audio/mp4", bytes: CHIME.m4a, urls: /\.m4a$/i },
  { name: "note.wav", type: "audio/wav", bytes: CHIME.wav, urls: /\.wav$/i },
  { name: "report.pdf", type: "application/pdf", bytes: REPORT, urls: /\.pdf$/i },
];

/** One of the sample files. */
export type Sample = (typeof SAMPLE_FILES)[number];

/** The refs that an embed can show. The manual's examples use the second. */
export const EMBED_REFS = ["rollout", "cv_123"];

const STATUS_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Rollout</title>
<body style="margin:16px;font:15px/1.5 system-ui;color:#1c2027;background:#fff">
<label>Traffic on v2.4: <output id="share">25</output>%<br>
<input type="range" value="25" style="width:100%" oninput="share.value = this.value"></label>
<p>This page runs in a sandboxed frame.`;

/** Takes the place of the user's files and of the network. */
export class Samples {
  readonly workspace: string;
  readonly canvasDir: string;
  /** A fake keeps only a file's digest or URL, by which its sample is found again. */
  readonly #known = new Map<string, Sample | undefined>(
    SAMPLE_FILES.map((file) => [digestOf(file.bytes), file]),
  );

  /** An engine's `media` options. Neither function dials anything. */
  readonly media: MediaOptions = {
    fetch: async (url) => {
      const sample = sampleAt(url);
      if (!sample) return new Response(null, { status: 404 });
      const bytes = Buffer.concat([sample.bytes, trailerFor(url)]);
      this.#known.set(digestOf(bytes), sample);
      return new Response(bytes);
    },
    publish: ({ digest, name }) => {
      const url = `https://files.example.com/${digest.slice(0, 8)}/${encodeURIComponent(name)}`;
      this.#known.set(url, this.#known.get(digest));
      return url;
    },
  };

  constructor(folder: string) {
    this.workspace = join(folder, "workspace");
    this.canvasDir = join(folder, "canvas");
  }

  /** Fills the workspace and the canvas folder. */
  async write(): Promise<void> {
    await mkdir(this.workspace);
    for (const { name, bytes } of SAMPLE_FILES) await writeFile(join(this.workspace, name), bytes);
    for (const ref of EMBED_REFS) {
      await mkdir(join(this.canvasDir, ref), { recursive: true });
      await writeFile(join(this.canvasDir, ref, "index.html"), STATUS_PAGE);
    }
  }

  /** The sample that a fake received, unless the reply brought bytes of its own. */
  find({ digest, url }: ReceivedFile): Sample | undefined {
    return url && !this.#known.has(url) ? sampleAt(url) : this.#known.get(url ?? digest);
  }
}

function sampleAt(url: string): Sample | undefined {
  return SAMPLE_FILES.find(({ urls }) => urls.test(new URL(url).pathname));
}

/**
 * Makes each URL a file of its own, since the engine takes the same bytes for the same file. It is an MP4's `free`
 * box, and the readers of the other formats ignore what follows their end.
 */
function trailerFor(url: string): Buffer {
  return Buffer.from(`\0\0\0\x48free${digestOf(url)}`, "latin1");
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}
