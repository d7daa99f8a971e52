import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { MediaFetch } from "replywire";
import { samples } from "replywire/testing";

/** A bar chart. */
const CHART = `
iVBORw0KGgoAAAANSUhEUgAAAjAAAAEYBAMAAACwyNGaAAAAGFBMVEX09/+dtfIkVtYhJSzL0N1dZXCEiZSmrLaD6ZVMAAAG2klEQVR42u3c
zY7aSBSG4Yq6sLeJNFcQ5QKQCsO2JmBma8k2bJHAZmuJn9z+nLKhu6cTl+mfZMC8n9KIDgdjP1SdskFqpQghhBBCCCGEEEIIIYQQQgghH5Ww
fPVTdJFXSgVlWW7q33ejFwWm6gFMYJ7uzzcXPWVtzFipqTFm0jisXhYMewYznVw0xky0ljGxi/I8a363LyoexncJ8yAQZvg0LAbRy4qB6Q/M
wSzleGSK6FRmRmCCdCnNJI1WaidapkFYjw7y4HRct5VHGPl9EMXRKkhlAMUmsjKGqr7AiIlJapid3JP/lD5SNfcfIqVPXWQ9dhU1zESlSblv
eu9EYFIzTo2xWp4xeqzvAcxurNKRm0raZKFZBWZ8NENtRnJ/4JzsqetWU2NFSoiUODQDIx2K62RtxrGpBsZO5WGT9AVGW6ci/1x7WA8DecvT
oRyl3Jfeeu4iwqGd1GYuAyeNCjN6hLFu+shjkdtUj2CUPqZjB/NgyjIduSGyHp08zOq8yqxH7pjddHFEYhk9wtRrk0kCs9g3/9UTmMDU3cPB
uC7RwDw0MOnwfAbnYNJEBenkYfK0+jyHcec4WZ9g1uP9tIGJZrOZ/c+I2Y3S5PmIeTrZDX6GUUfTqx4jR9LAuEEwUycYuS0SOV07r75Nj3ED
STCkDT2Y03nuE8zM9ZuewOxliEjnSOuFWJYhnQ4bmGaFctPs8VrArUqByWT9UenEPeW0XJ9hBE3u92S5lqxSdyIiI0BOT0xqqgZGIFIx0W5y
TF3XWEemnij1rbtWSs4neGcYuVww476c4DmYgYmmbp64Y5TueYIJU9dJlbtW3NUwI3daLI9GcuB6bRbNJUL0bCrt3MlNLy4Jzh8lNLez5ucx
s1N3Veukab72dNbjYs+0zy8iZ7YnF5HdmbtRklanVekX6efHDhd8yuBGhFHtMP38oOqCJuT6zNYDQwghhBBCCCGEEEIIIYQQQu4hn7605fNd
u+gv7bEMGIbMT/niCzDAAPOxMHe4dF0Ec49L10Uw97h0XQRzj40IGGCAAQYYYIC5J5h+XTd8HEzPrhs+DqZn1w0fB9OzRgQMMMAAAwwwwAAD
DDDAAAMMMMAAAwwwwAADDDDAAAMMMNcIczNfcP9hmNv5gvsPw9zOF9x/GOZ2GhEwwAADDDDAAAMMMMAAA8y1wVzDZxPXCHMVn01cI8xVfDZx
jTBX0YiAAQYYYIABBhhggAEGGGCAAQYYYIABBhhggOnPdyw3C/O7v2O5WZjf/R3LzcL87kYEDDDAAAMMMMAAA8xVwnz/2pZvdw3z6Wt7Pt8z
zHcPzLd7hvnqCzDAAAMMMMAAAwwwwAADDDDAAAMMMMAAAwwwwAADDDDAAAMMMMAAAwwwwAADDDDAAAMMMMAAAwwwwAADDDDAAAMMMMAAAwww
wAADDDDAAAMMMMAAAwwwwAADDDDAAAMMMP8DzCfP5j/ffNE7/kDgRX/F/maL3vEnJT0vYHtQ9Hery1+KEEIIIYQQQsgbs3dXZfuuqh+Syl/y
j1KhVfpcFdpfVoVuS6rz9eo6t2dL31XwcdO5nUtqfp1cfoKsq6osF2UHTGxVnKhgdfp10AJTFmWpOl9PDUopk+PyHVa8PTSvplfdNa+HkeON
u3dUJ52HUqlD5m69MM0DF8DY7l1fngdUmHTXvDoLAS0zGXJ7FVbto0JgwpUKrJpv2wb/Sm2XMm6028h8G3thZIA3m/PCbI7WM2K08M6ULjfq
sKi8NfJiVbjvGvIvkmX1T7wtbCgTxg8zsOHikLRWZKU6qMM2V3pxLHwwi21R1Zvzw+Rbm3lHjKSYHdRxWXlrMtn3oDi+bujIwYRJJhsIkzBT
re/zGUYK2oZMppNYlfIeBZVMKD+M9KIOmO2PvZR5J92htG7xGFSeqVTX1DCJvGmvgolly5lrIZlsf9AFc1Tq2FKyDVcDu5SqcBUr5Z9K7m3w
w5QyRbKObnTM3QZiH0xdU8OsVPw6mEEV1ybKHdOg6oAp8jxv24WgCvZJIAXJobP5dsLYegp0tOl5puZ57oVxNTVM1f5e/RomTEp1GjEXwBw9
q2dsw607XqU+YMRcBCMzd7EP/DCqfCOMWgqpdAbdCZPIpmUstB5xIU3X7aR2u3DohEl8e3oBjOMo3fT3wNQ10kCDt8AUibux8aoDRi9mhR1s
dNvKFcgDMqEXsqVgo4sumHpz7xoxCzvP9FIXlV5aX42sXOVbYOJKboJ8oTpgVJzLWUqRt5XIoqYKmdO5LItF3jmV6s29C2aeL2Rk5kdZAlfe
miD/8XqYxyO/oMZtWHdufXZRlWqfk6/bZ+vfef0hr0QIIYQQQgghhBDylvwL/DC/qXn6gegAAAAASUVORK5CYII=`;

/** A two-second chime, in Ogg Opus. */
const NOTE = `
T2dnUwACAAAAAAAAAADA7wdgAAAAAGquNaIBE09wdXNIZWFkAQE4AYA+AAAAAABPZ2dTAAAAAAAAAAAAAMDvB2ABAAAAZOncugGjT3B1c1Rh
Z3MfAAAAbGlib3B1cyAxLjMuMSwgbGlib3B1c2VuYyAwLjIuMQIAAAAjAAAARU5DT0RFUj1vcHVzZW5jIGZyb20gb3B1cy10b29scyAwLjJJ
AAAARU5DT0RFUl9PUFRJT05TPS0tYml0cmF0ZSA2IC0tZnJhbWVzaXplIDYwIC0tcGFkZGluZyAwIC0tZGlzY2FyZC1jb21tZW50c09nZ1MA
AAC0AAAAAAAAwO8HYAIAAABqsvpWEDYzNzU4OzY1SUhMOjAvMDsY4E5UMfrFa2Yude4ntpE1YS1ZIni6JaKfhe0ln/ue5cnQ/nzIcihrLqLk
e/Bk/TnMpiBIvmAY6T6/Vx8rizTfnBdMs/xg1BYH0DN40yshZwtQrTE/+srPeLn30J/pp1Rkuwbf1Z/JeYAY6J8Cb9jP4cuGF1MW2lvjUQmG
fch+OYXawHgpILSuKNRRYwA4NFB8u+IUjqhodPGvmdMNhNuAGOg2oFcYhQqEelypyMFMFo2YF5gMwV+XR9K+acLNQg9e1wwBafvmcyKWH3ec
4/8suwfTtJoY6Aan4+c3JTJebX3qus6Hasb1jliNSy8Bu7icmxIHF10Ab4b27OjbmmUAqI8CQ7w3G4NUy7BfgBjp5dQ6C+mij7yuZfcKZ9uA
3Mlcb9HOyK4psTZsQQqsIT/f8af2SriS1nK5Aw3mOIOnMME/AsMolLOAGOkNVIT71Q0ySF7CbocXcakGN4aKihQ32Ze4oJIg8n3qDWw62Vjk
2pY5E5pn04hVdM4hkpe2GOl++qeVP5Yt9XaAIj7JJnD1y1BRPSqtMYcglLVo6xhtQ4XnXirm07wHXlPvCvb/n1zZMoAY6Iz7nGsrHbbyCY7c
jQMcvUFJrTGZeq4nzOU+e+WnHSfLO93djzcrPAhZE5E+fW9AivbkcLxxLrcWikJwM+ooPLlHbI7fiPSfGOrurxFywqb1AUmok5awjZ6RA3F3
JuDtIb3XN3EbOTFLqhofUq4+M7IqM9YE1LUwIDzrdXolWA32ku0TrMga0dw62v1WJM2AGOod1qX6p0ueQ9Qpeh8lXenHIF298vf+s9TIlauM
Fsi/dSARcN63UxzMdmz2q3k+ui2opZhiE6MyUtfoM0OqlUtgBt13tAWqzotZYBjpr+T9JnWifsoO/sd7IX1V1lxsw/dyzkN/Vb7/0ZnBa490
bYMjE+RvBAQrIlvMUrN8NpTJ9+SRrrAY6XkwzbIUe+e9ClwUpePlSiB7avGPJE6bXONlAsnsRnzvWZeNZ6QH6IcOD4x4GIAY6Ll1QqHz/+Dc
/fnA1Bx0R8Wd/GwLFtaIQTPnQQoIrTK8nkfTo5SpqN4W9RXknBjoQvaQI0n6Z8cCI5n1vC0STJl/b3UGQNTP0JColCNS1NCw2YODRq1vHpK4
q8Jg+BjHWI+Xvh2j2radZdYEouNG5daoZTMlV5jecPbL9XQ5YpWHFpQEFVm55HFSR4DdZE7nIP/SI6T6gOuAT2dnUwAAAGgBAAAAAADA7wdg
AwAAAPHnXG8QLyouLi4mJiMpJiYdHiYkHBgNmnLRCuiAH5kgDd+PrT2a2ecsOCLJcY86pOHe5mIoJXHfcc4m/hUOcyWteu8wGAFRUXY6+xb8
AunnJv09q9N6bYxFGX/G5PJR2l+02wzsHTbVRZTg25ccGAE1sXY6/SRLDd6wyuNjpWJo8lsyUU/FuZ27DbPGZnRh5O1EH9YPz1mZIbjN9hgB
KVqMGgVN8BpZbpdh8CpqIY+2lOFTKWiZLVGkgWKtv64nmDgKojL3s8JFjYAYAQwvcGXoGImK+pLRCCfU3yce//PiCYvYGTTeBUu2mBTlgLl4
q6plCoNOVP6wGAEHofd8KMCzoZo/EFZzxY91W2hh4JPixDOGNRXkAiZYP8CX4qAYCfFnz3Fh0q6/ZdbTYyOSRwEoinSVyn48LPIt0g5Wiio0
1D/s6hgA7gLSbyxusqbRoDbDf4bt58PXOOBqueylsJXLwYa1oYX7GADHgcT6DACvVwHWTl527svyWLtN4HFIn8rfE2I/iW5Bxr/5lGQ0c8AY
B7nb23r2P7o9q586JMkDIeZ/l3llpuayOjTMxz7wBdZclZ6IkBgAqSodKqxMCLc9SGeXIvBzXBh7moocrWhzyGtzKcT6+SRtr5TuGACVm2zq
unsC8av5OCZz6/sLPsNhoNHnZjCqeLQYBZgmI/s1XRcXfiwHQdKpIztnb3EYLhq3xtQ9HPEYBVEd41UxtIsv/E3hu6dCTeIhUYPBb7J5Z5g2
EUHYxXpFsg+V2BgFQ1shzE1MegAkxnmoAXuyRDoc/mxAywFMLh2cwZrL2HnpHRgEleNGxXWrblxl7SbG/qhs+14Mn0A+I8f3Vx5PZ2dTAAQ4
eAEAAAAAAMDvB2AEAAAAzsnkGwIfGBgEleNG41loR4EDF9NLoO/7xRMEa6dlMlbfaGaB3WQQCSin2C1E1t+8MlAF6cEzqpDMa8LGGek=`;

const STATUS_PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Rollout</title>
<body style="margin:16px;font:15px/1.5 system-ui;color:#1c2027;background:#fff">
<label>Traffic on v2.4: <output id="share">25</output>%<br>
<input type="range" value="25" style="width:100%" oninput="share.value = this.value"></label>
<p>This page runs in a sandboxed frame.`;

/** The files that a reply can attach, each also standing in for any URL that `urls` matches. */
export const SAMPLE_FILES = [
  {
    name: "chart.png",
    type: "image/png",
    bytes: Buffer.from(CHART, "base64"),
    urls: /\.(?:png|jpe?g|gif|webp)$/i,
  },
  {
    name: "note.ogg",
    type: "audio/ogg",
    bytes: Buffer.from(NOTE, "base64"),
    urls: /\.(?:ogg|opus|mp3|m4a|wav)$/i,
  },
  { name: "report.pdf", type: "application/pdf", bytes: samples.pdf(24_000), urls: /\.pdf$/i },
].map((file) => ({ ...file, digest: createHash("sha256").update(file.bytes).digest("hex") }));

/** Takes the place of the network. */
export const fetchSample: MediaFetch = async (url) => {
  const file = SAMPLE_FILES.find(({ urls }) => urls.test(new URL(url).pathname));
  return file ? new Response(file.bytes) : new Response(null, { status: 404 });
};

/** Fills an empty folder with a workspace and a canvas folder. */
export async function writeSamples(folder: string): Promise<{ workspace: string; canvasDir: string }> {
  const [workspace, canvasDir] = [join(folder, "workspace"), join(folder, "canvas")];
  await mkdir(workspace);
  await mkdir(join(canvasDir, "rollout"), { recursive: true });
  await writeFile(join(canvasDir, "rollout", "index.html"), STATUS_PAGE);
  for (const { name, bytes } of SAMPLE_FILES) await writeFile(join(workspace, name), bytes);
  return { workspace, canvasDir };
}
