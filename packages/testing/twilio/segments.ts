/** The alphabet of 3GPP TS 23.038, and its extension, whose characters take two places. */
const BASIC = /[\n\r -Z_a-z£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà]/;
const EXTENDED = /[\f^{}\\[~\]|€]/;

/** How a text is encoded, and how many segments of it are billed. */
export function segmentsOf(text: string): { encoding: "GSM-7" | "UCS-2"; segments: number } {
  const characters = [...text];
  const isGsm = characters.every((character) => BASIC.test(character) || EXTENDED.test(character));
  const sizes = characters.map((character) => (isGsm && EXTENDED.test(character) ? 2 : character.length));
  const [alone, joined] = isGsm ? [160, 153] : [70, 67];
  const room = sizes.reduce((sum, size) => sum + size, 0) <= alone ? alone : joined;
  let [segments, used] = [1, 0];
  // No character is cut between two segments.
  for (const size of sizes) {
    if (used + size > room) [segments, used] = [segments + 1, 0];
    used += size;
  }
  return { encoding: isGsm ? "GSM-7" : "UCS-2", segments };
}
