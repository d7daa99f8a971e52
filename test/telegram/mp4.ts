import { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Mp4OutputFormat, Output } from "mediabunny";

/** An MP4 with one video track. Its header is whole, and its only frame is filler. */
export async function mp4({ width, height, seconds, rotation }: Record<string, any>): Promise<Uint8Array> {
  const output = new Output({ format: new Mp4OutputFormat(), target: new BufferTarget() });
  const track = new EncodedVideoPacketSource("vp9");
  output.addVideoTrack(track, { rotation });
  await output.start();
  await track.add(new EncodedPacket(new Uint8Array(16), "key", 0, seconds), {
    decoderConfig: { codec: "vp09.00.10.08", codedWidth: width, codedHeight: height },
  });
  await output.finalize();
  return new Uint8Array(output.target.buffer!);
}
