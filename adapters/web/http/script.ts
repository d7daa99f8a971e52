import { digestOf } from "../digest.js";
import type { Download } from "./bytes.js";

let loading: Promise<Map<string, Download>> | undefined;

/** One of the element's scripts. They hold no secret, and a script tag can send no token. */
export async function findScript(file: string): Promise<Download> {
  return (await (loading ??= load())).get(file)!;
}

async function load(): Promise<Map<string, Download>> {
  const { scripts } = await import("../scripts.js");
  return new Map(Object.entries(scripts).map(([file, text]) => [file, toDownload(text)]));
}

function toDownload(text: string): Download {
  const bytes = Buffer.from(text);
  return {
    size: bytes.length,
    version: digestOf(text),
    headers: {
      "content-type": "text/javascript; charset=utf-8",
      "access-control-allow-origin": "*",
      "cache-control": "no-cache",
    },
    async *read({ start, end }) {
      yield bytes.subarray(start, end);
    },
  };
}
