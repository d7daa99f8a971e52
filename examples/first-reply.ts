// One reply, two channels. Run it with `pnpm start`.
// Set TELEGRAM_BOT_TOKEN and TELEGRAM_CHAT_ID to get it in a real chat.
import { createEngine } from "replywire";
import { telegram } from "replywire/telegram";
import { fakeTelegram, samples } from "replywire/testing";
import { web } from "replywire/web";

const reply = `**Sales are up 12%** this quarter.

- Europe: \`+18%\`
- Americas: \`+7%\`

![Sales by month](https://example.com/chart.png)`;

const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_CHAT_ID: chatId } = process.env;
const fake = token && chatId ? undefined : await fakeTelegram();

const engine = createEngine({
  channels: { telegram: fake?.channel() ?? telegram({ token: token! }), web: web() },
  // The chart's URL is made up, so its bytes come from here.
  media: { fetch: async () => new Response(samples.png(640, 360)) },
});

const onTelegram = await engine.send({ channel: "telegram", to: fake ? 42 : chatId! }, reply);
const onWeb = await engine.send({ channel: "web", to: "room-1" }, reply);

show("The assistant wrote", [reply]);
show(
  `Telegram takes the image as a photo (${fake ? "a fake chat" : `chat ${chatId}`}: ${onTelegram.status})`,
  [
    ...(fake?.messages() ?? []).flatMap(({ files, text }) => [
      ...files.map(({ name }) => `[photo: ${name}]`),
      text,
    ]),
    ...onTelegram.notices.map(({ message }) => message),
  ],
);
const history = await engine.adapter("web").history("room-1");
show(
  `The web keeps it as Markdown (${onWeb.status})`,
  history.flatMap(({ content }) =>
    content.map((block) => (block.type === "text" ? block.text : `[${block.type}]`)),
  ),
);

await engine.close();
await fake?.close();
if (onTelegram.status !== "sent") process.exitCode = 1;

function show(title: string, lines: string[]): void {
  console.log(`╭─ ${title}\n${lines.join("\n").replaceAll(/^/gm, "│ ")}\n╰─\n`);
}
