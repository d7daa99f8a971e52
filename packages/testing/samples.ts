import { crc32, deflateSync } from "node:zlib";

/** Not shared memory, so it may be the body of a `Response`. */
type Bytes = Buffer<ArrayBuffer>;

/** Small files that are told apart by their bytes as real ones are. Only the PNG and GIF can be shown or played. */
export const samples = {
  png(width = 64, height = 48): Bytes {
    const header = Buffer.concat([uint32(width), uint32(height), Buffer.from([8, 0, 0, 0, 0])]);
    const rows = Buffer.alloc((width + 1) * height).map((_, at) =>
      at % (width + 1) ? 90 + (at % (width + 1)) * (140 / width) : 0,
    );
    return join(
      "\x89PNG\r\n\x1a\n",
      pngChunk("IHDR", header),
      pngChunk("IDAT", deflateSync(rows)),
      pngChunk("IEND", Buffer.alloc(0)),
    );
  },
  jpeg: (): Bytes =>
    join(
      "\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0",
      "\xff\xc0\0\x0b\x08\0\x30\0\x40\x01\x01\x11\0",
      "\xff\xd9",
    ),
  gif: (): Bytes =>
    join("GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"),
  svg: (): Bytes =>
    join('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>'),
  heic: (): Bytes => isoMedia("heic"),
  mp4: (): Bytes => isoMedia("isom"),
  m4a: (): Bytes => isoMedia("M4A "),
  mp3: (): Bytes => join(...Array.from({ length: 40 }, () => join("\xff\xfb\x90\0", Buffer.alloc(413)))),
  wav: (): Bytes =>
    join(
      "RIFF\x64\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\0\0\0",
      Buffer.alloc(64, 128),
    ),
  /** Two seconds of Ogg Opus. */
  opus: (): Bytes =>
    join(
      oggPage(0, 2, 0, "OpusHead\x01\x01\0\0\x80\xbb\0\0\0\0\0"),
      oggPage(1, 0, 0, "OpusTags\x04\0\0\0test\0\0\0\0"),
      oggPage(2, 4, 96_000, "\xf8\xff\xfe"),
    ),
  pdf: (size = 64): Bytes => join("%PDF-1.4\n", Buffer.alloc(size - 15, " "), "\n%%EOF"),
};

function join(...pieces: (string | Uint8Array)[]): Bytes {
  return Buffer.concat(
    pieces.map((piece) => (typeof piece === "string" ? Buffer.from(piece, "latin1") : piece)),
  );
}

function uint32(value: number): Bytes {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, data: Buffer): Bytes {
  return join(uint32(data.length), type, data, uint32(crc32(join(type, data))));
}

function isoMedia(brand: string): Bytes {
  return join(uint32(20), "ftyp", brand, uint32(0), brand, uint32(72), "mdat", Buffer.alloc(64));
}

function oggPage(sequence: number, flags: number, position: number, packet: string): Bytes {
  const little = (value: number): Bytes => uint32(value).reverse();
  return join(
    "OggS\0",
    Buffer.from([flags]),
    little(position),
    little(0),
    little(1),
    little(sequence),
    little(0),
    Buffer.from([1, packet.length]),
    packet,
  );
}
