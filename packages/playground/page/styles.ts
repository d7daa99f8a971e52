import { CHANNELS } from "../chats.js";

const colours = CHANNELS.map(({ name, colour }) => `#${name}, [value="${name}"] { --brand: ${colour} }`);

/** The page's style sheet. */
export const styles = `
:root {
  --page: light-dark(#eef0f4, #0e1014);
  --card: light-dark(#fff, #16181d);
  --surface: light-dark(#f3f4f7, #22252d);
  --border: light-dark(#dde1e7, #30343f);
  --text: light-dark(#1c2027, #e6e8ec);
  --muted: light-dark(#5b6472, #9ba4b3);
  --accent: light-dark(#2456d6, #8fb0ff);
  --warning: light-dark(#8a5300, #f0bd62);
  --mono: ui-monospace, Menlo, Consolas, monospace;
  --replywire-font: 14px/1.45 system-ui, sans-serif;
  color-scheme: light dark;
}
${colours.join("\n")}

* { box-sizing: border-box }
[hidden] { display: none !important }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
body { display: flex; flex-direction: column; gap: 10px; height: 100dvh; margin: 0; padding: 10px 14px 12px; background: var(--page); color: var(--text); font: var(--replywire-font) }
p, pre, h1, h2 { margin: 0 }
a { color: var(--accent) }
code, pre, textarea { font: 12.5px/1.45 var(--mono) }
button, select { padding: 5px 12px; border: 1px solid var(--border); border-radius: 8px; background: var(--card); color: inherit; font: inherit; cursor: pointer }
button:hover { border-color: var(--accent) }
button.main, button[aria-pressed="true"] { border-color: var(--accent); background: var(--accent); color: var(--card); outline-offset: 2px }

header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: 8px 20px }
h1 { font-size: 19px; letter-spacing: -.01em }
h1 span { color: var(--muted); font-weight: 400 }
fieldset { display: flex; flex-wrap: wrap; gap: 2px 9px; margin: 0; padding: 0; border: 0; font-size: 12.5px }
fieldset label { display: flex; align-items: center; gap: 4px; min-height: 24px; cursor: pointer }
fieldset input { margin: 0; accent-color: var(--brand) }
nav { display: flex; flex-wrap: wrap; gap: 4px; width: 100% }
nav button { padding: 3px 8px; border-radius: 99px; font-size: 12.5px }

/* Two rows fill the window, so that the lower receipts are in sight. Further rows scroll. */
main { display: grid; flex: 1; min-height: 0; overflow-y: auto; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(340px, 30%)), 1fr)); grid-auto-rows: minmax(max(270px, 50% - 6px), 1fr); gap: 12px }
.card { display: flex; flex-direction: column; overflow: hidden; contain: size; border: 1px solid var(--border); border-radius: 12px; background: var(--card) }
.title { display: flex; flex: none; justify-content: space-between; align-items: center; height: 34px; padding: 0 12px; border-bottom: 1px solid var(--border) }
.title h2 { font-size: 14px; font-weight: 600 }
section > .title h2::before { content: ""; display: inline-block; width: 9px; height: 9px; margin-right: 8px; border-radius: 50%; background: var(--brand) }
.title button, select { padding: 2px 8px; font-size: 12.5px }
.settings { display: flex; gap: 6px; padding: 8px 12px 0; border-top: 1px solid var(--border); color: var(--muted) }
.status { padding: 2px 9px; border-radius: 99px; background: color-mix(in srgb, currentColor 12%, transparent); color: var(--warning); font-size: 12px; font-weight: 600 }
.status.sent { color: light-dark(#11693f, #6fd6a0) }
.status.failed, form > p { color: light-dark(#b42318, #ff9b91) }

textarea { display: block; flex: 1; min-height: 0; width: 100%; padding: 12px; border: 0; background: none; color: inherit; resize: none }
details textarea { height: min(130px, 11dvh); padding-top: 4px }
form > p:not(:empty) { flex: none; max-height: 62px; padding: 6px 12px 0; overflow: auto; font-size: 12.5px; overflow-wrap: anywhere }
.actions { display: flex; flex-wrap: wrap; gap: 6px; padding: 8px 12px }
.actions [value="edit"] { margin-left: auto }
details { flex: none; border-top: 1px solid var(--border); font-size: 12.5px }
summary { padding: 5px 12px; overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; cursor: pointer }
summary span { margin-left: 4px; color: var(--muted); font-weight: 400 }
summary mark { background: none; color: var(--warning); font-weight: 400 }
summary mark:not(:empty) + span { display: none }
.detail { display: grid; gap: 6px; max-height: max(120px, 20dvh); padding: 8px 12px; overflow: auto; background: var(--surface); overflow-wrap: anywhere }
.detail code { font-weight: 700 }
.detail pre { color: var(--muted); white-space: pre-wrap }

.chat, replywire-chat { flex: 1; min-height: 0 }
.chat { display: flex; flex-direction: column; align-items: start; gap: 8px; padding: 12px; overflow: auto }
output:not(:empty) { padding: 5px 12px; background: var(--surface); font: 12.5px var(--mono); overflow-wrap: anywhere }
article { display: flex; flex-direction: column; gap: 6px; max-width: 100%; padding: 7px 12px; border-radius: 12px; background: var(--surface); overflow-wrap: anywhere }
article.question { flex-direction: row; align-items: center; align-self: end; background: color-mix(in srgb, var(--brand) 15%, transparent) }
article.mail { align-self: stretch; border: 1px solid var(--border); border-radius: 4px; background: none }
article dl { display: grid; grid-template-columns: auto 1fr; gap: 0 10px; margin: 0; padding-bottom: 6px; border-bottom: 1px solid var(--border); font-size: 12.5px }
article dd { margin: 0 }
article dd:last-child { font-weight: 600 }
.mail .text { white-space: normal }
.text { white-space: pre-wrap }
.text :is(p, ul, ol, pre, table, blockquote, h1, h2, h3, h4, h5, h6) { margin: 0 }
.text > :is(p, ul, ol, pre, table, blockquote, h1, h2, h3, h4, h5, h6):not(:first-child, br + *) { margin-top: 7px }
.text :is(h1, h2, h3) { font-size: 1.2em }
.text :is(h1, h2, h3, pre, blockquote) + br { display: none }
.text :is(ul, ol) { padding-left: 22px }
/* Slack has indented lists and no nested ones, so its fake wraps each in empty items. */
#slack li:has(> :is(ul, ol)) { list-style: none }
.text pre { padding: 6px 9px; overflow-x: auto; border-radius: 7px; background: var(--card); white-space: pre }
.text :not(pre) > code, .text > code { padding: 1px 4px; border-radius: 4px; background: var(--card) }
.text table { display: block; overflow-x: auto; border-collapse: collapse; overflow-wrap: normal }
.text :is(th, td) { padding: 2px 10px; border: 1px solid var(--border); background: var(--card) }
.text blockquote, .quoted { padding-left: 9px; border-left: 3px solid var(--brand) }
.quoted, .billing, dt, .file span { color: var(--muted); font-size: 12.5px }
article img { display: block; width: 280px; max-width: 100%; aspect-ratio: 2; margin-bottom: 4px; border-radius: 8px }
article audio { display: block; max-width: 100%; height: 36px; margin-bottom: 4px }
.buttons { display: flex; flex-wrap: wrap; gap: 6px }
.buttons span { flex: 1; padding: 4px 12px; border: 1px solid var(--border); border-radius: 8px; background: var(--card); text-align: center }
.poll { display: grid; gap: 4px; min-width: 200px }
.reaction { padding: 0 7px; border-radius: 99px; background: var(--card) }

@media (max-width: 720px) {
  body { height: auto; padding: 12px 10px }
  main { flex: none; grid-auto-rows: auto }
  .card { contain: none }
  .chat, replywire-chat { flex: none; min-height: 110px; max-height: 400px }
  textarea { flex: none; height: 190px }
  .actions button { padding-inline: 8px }
}
`;
