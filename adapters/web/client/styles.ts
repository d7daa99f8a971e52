/** The element's style sheet. The `--replywire-*` variables are public. */
export const styles = `
:host {
  --background: var(--replywire-background, light-dark(#fff, #16181d));
  --text: var(--replywire-text, light-dark(#1c2027, #e6e8ec));
  --muted: var(--replywire-muted, light-dark(#5b6472, #9ba4b3));
  --accent: var(--replywire-accent, light-dark(#2456d6, #8fb0ff));
  --surface: var(--replywire-surface, light-dark(#f5f6f8, #1f2229));
  --border: var(--replywire-border, light-dark(#dde1e7, #343944));
  --user: var(--replywire-user-background, light-dark(#e7eeff, #263352));
  --radius: var(--replywire-radius, 12px);
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  min-width: 0;
  max-height: 100dvh;
  overflow: hidden;
  color-scheme: light dark;
  background: var(--background);
  color: var(--text);
  font: var(--replywire-font, 1rem/1.55 system-ui, sans-serif);
}
:host([hidden]) { display: none }
:host([theme="light"]) { color-scheme: light }
:host([theme="dark"]) { color-scheme: dark }

* { box-sizing: border-box }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
.log:focus-visible, pre:focus-visible, .math:focus-visible { outline-offset: -2px }
a { color: var(--accent); text-underline-offset: .15em }
button { font: inherit; color: inherit; background: none; border: 0; padding: 0; cursor: pointer }
input { accent-color: var(--accent) }
figure, fieldset { margin: 0; padding: 0; border: 0; min-width: 0 }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

.log { position: relative; flex: 1 1 auto; min-height: 0; overflow: hidden auto; overflow-anchor: none }
.messages { display: flex; flex-direction: column; gap: 1.4em; max-width: var(--replywire-width, 48rem); margin: auto; padding: 1.25em 1em }
.empty { display: block; padding: 2em 0; color: var(--muted); text-align: center }
.late { animation: appear 1s }
.foot { position: relative }
.button.jump { display: none; position: absolute; bottom: calc(100% + .75em); left: 50%; translate: -50%; width: max-content; max-width: 90%; border-radius: 2em; background: var(--background); box-shadow: 0 2px 8px #0003 }
.button.jump.shown { display: block }
.status { color: var(--muted); font-size: .875em; text-align: center }
.status:not(:empty) { padding: .5em 1em; background: var(--surface); border-top: 1px solid var(--border) }

article { display: flex; flex-direction: column; align-items: start; gap: .75em; overflow-wrap: anywhere; border-radius: var(--radius) }
article > * { max-width: 100% }
article.assistant + .assistant { position: relative; margin-top: .8em }
article.assistant + .assistant::before { content: ""; position: absolute; inset: -1.1em 0 auto; border-top: 1px solid var(--border) }
article.user { position: relative; align-self: end; max-width: 85%; gap: .4em; padding: .55em .95em; background: var(--user) }

.text { width: 100% }
:is(.text, blockquote, li) > :is(p, ul, ol, blockquote, div, .display) { margin: .75em 0 0 }
.text li > :is(ul, ol) { margin-top: .25em }
.text :is(h1, h2, h3, h4, h5, h6) { margin: 1.1em 0 0; font-size: 1em; line-height: 1.3 }
.text h1 { font-size: 1.45em }
.text h2 { font-size: 1.25em }
.text h3 { font-size: 1.1em }
.text > :first-child:not(hr), .text blockquote > :first-child { margin-top: 0 }
p, li, h1, h2, h3, h4, h5, h6, .long { white-space: pre-wrap }
.diagram { overflow-x: auto; white-space: pre; line-height: 1.25 }
ul, ol { padding-inline-start: 1.6em }
li + li { margin-top: .25em }
ul > .task { list-style: none }
.task > input { appearance: none; width: 1em; height: 1em; margin: 0; margin-inline-end: .5em; border: 1px solid var(--muted); border-radius: .25em; font: inherit; vertical-align: -.15em }
.task > :checked { border: 0; background: var(--accent) }
.task > :checked::before { content: ""; display: block; height: 100%; background: var(--background); clip-path: polygon(16% 52%, 26% 42%, 42% 58%, 74% 24%, 84% 34%, 42% 78%) }
ul > .task > input { margin-inline-start: -1.5em }
blockquote { padding-inline-start: 1em; border-inline-start: 3px solid var(--border); color: var(--muted) }
hr { margin: 1.25em 0; border: 0; border-top: 1px solid var(--border) }
code, .diagram { font-family: var(--replywire-code-font, ui-monospace, Menlo, Consolas, monospace); font-size: .875em }
:not(pre) > code { padding: .12em .35em; border-radius: 5px; background: color-mix(in srgb, var(--muted) 14%, transparent); white-space: pre-wrap }
.math { display: inline-flex; align-items: baseline; max-width: 100%; overflow: auto hidden; contain: paint; white-space: normal; overflow-wrap: normal }
.math.display { display: flex; padding: .3em 0; white-space: nowrap }
.math.display > :not(:empty) { flex: 1 0 auto }
.math.display > code { max-width: 100% }
math { font-family: "Cambria Math", "STIX Two Math", STIXTwoMath-Regular, "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre", math; font-size: 1.06em }
.assistant :is(.display, .diagram) {
  background: linear-gradient(to left, var(--background) 50%, #0000) right / 2em 100% no-repeat local,
    linear-gradient(to left, color-mix(in srgb, var(--muted) 35%, #0000), #0000) right / .75em 100% no-repeat;
}
.sources small, .cut, .progress { color: var(--muted); font-size: .875em }
.text .sources > ul { display: flex; flex-wrap: wrap; gap: .5em; margin: .3em 0 0; padding: 0; list-style: none }
.sources li { margin: 0; max-width: min(100%, 15em) }
.sources a { display: grid; padding: .4em .8em; border: 1px solid var(--border); border-radius: calc(var(--radius) * .75); font-size: .875em; line-height: 1.35; text-decoration: none }
.sources a > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.cut { font-style: italic }
.progress { overflow-wrap: anywhere }
.progress::before { content: ""; display: inline-block; width: .9em; height: .9em; margin-inline-end: .6em; border: 2px solid var(--border); border-top-color: var(--accent); border-radius: 50%; box-sizing: border-box; vertical-align: -.1em; animation: spin 1s linear infinite }
article[aria-busy="true"] .text > p:last-child::after { content: ""; display: inline-block; width: .55em; height: .55em; margin-inline-start: .35em; border-radius: 50%; background: var(--accent); animation: pulse 1s infinite }

.code, .table, .embed, .file, .poll, .picture, video { border: 1px solid var(--border); border-radius: var(--radius); overflow: hidden }
.bar { display: flex; justify-content: space-between; align-items: center; min-height: 2.6em; padding: 0 1.1em; background: var(--surface); border-bottom: 1px solid var(--border); color: var(--muted); font-size: .8125em }
.bar button { margin-inline-end: -.6em; padding: .3em .6em; border-radius: 6px }
.bar button:hover { color: var(--text) }
pre { margin: 0; padding: .75em .9em; overflow-x: auto; background: var(--surface); line-height: 1.4; tab-size: 4 }
.hljs-comment, .hljs-quote, .hljs-meta { color: var(--muted) }
.hljs-keyword, .hljs-name, .hljs-selector-tag, .hljs-deletion { color: light-dark(#b3215f, #ff8fb8) }
.hljs-string, .hljs-regexp, .hljs-addition { color: light-dark(#146c43, #86d9a5) }
.hljs-number, .hljs-literal, .hljs-built_in, .hljs-type, .hljs-symbol { color: light-dark(#9a4a00, #f5b971) }
.hljs-title, .hljs-section, .hljs-attr, .hljs-attribute, .hljs-selector-class { color: light-dark(#2456d6, #8fb0ff) }

.table { width: fit-content; max-width: 100%; overflow-x: auto }
table { border-collapse: collapse; font-size: .9375em; overflow-wrap: normal }
th, td { padding: .45em .9em; text-align: start; vertical-align: top }
.long { min-width: 14em }
th:not(.long), td:not(.long) { white-space: pre }
thead { background: var(--surface) }
tbody tr { border-top: 1px solid var(--border) }
.center { text-align: center }
.right { text-align: right }

.quote { position: relative; padding: .1em .75em; border-inline-start: 3px solid var(--accent); color: var(--muted); font-size: .875em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.quote b { margin-inline-end: .25em; color: var(--accent); font-weight: 600 }
.picture { max-width: min(100%, 32em) }
img { display: block; max-width: 100%; height: auto; object-fit: contain }
video { max-height: 28em }
.sound { width: 22em }
.sound figcaption { margin-bottom: .3em; color: var(--muted); font-size: .8125em }
audio { display: block; width: 100%; height: 2.6em }
.file { display: flex; align-items: center; gap: .75em; padding: .6em 1.1em .6em .6em; color: inherit; text-decoration: none; line-height: 1.35 }
.file small { display: block; color: var(--muted) }
.badge { display: grid; flex: none; place-items: center; width: 3.8em; height: 3.8em; border-radius: 8px; background: var(--user); color: var(--accent); font-size: .6875em; font-weight: 700; text-transform: uppercase }
.embed { width: 100% }
iframe { display: block; width: 100%; border: 0; color-scheme: light; background: #fff }

.buttons { display: grid; gap: .5em }
.row, .reactions { display: flex; flex-wrap: wrap; gap: .5em }
.button { padding: .45em 1em; border: 1px solid var(--border); border-radius: calc(var(--radius) * .75); color: var(--accent); font-size: .9375em; font-weight: 500; text-decoration: none }
.button:hover, .file:hover, .sources a:hover { background: var(--surface) }
.button[aria-disabled="true"] { color: var(--muted); background: none; cursor: default }
.button[aria-pressed="true"] { border-color: var(--accent); background: var(--user); color: var(--accent) }
.button[aria-pressed="true"]::before { content: "✓ " / "" }
.poll :disabled label { cursor: default }
.poll :disabled label:has(:checked) { color: var(--accent); font-weight: 600 }
.older { align-self: center }
.poll { width: 22em; padding: .85em 1em 1em }
.poll legend { padding: 0 0 .3em; font-weight: 600 }
.poll label { display: flex; align-items: baseline; gap: .6em; padding: .3em 0; cursor: pointer }
.poll input { margin: 0 }
.poll .button { width: 100%; margin-top: .6em }
.reactions span { padding: 0 .5em; border: 1px solid var(--border); border-radius: 1em; background: var(--background); font-size: .875em }

.typing { display: flex; gap: .3em; padding: .5em 0 }
.typing i { width: .5em; height: .5em; border-radius: 50%; background: var(--muted); animation: pulse 1.2s infinite }
.typing i + i { animation-delay: .2s }
.typing i + i + i { animation-delay: .4s }
@keyframes pulse { 50% { opacity: .25 } }
@keyframes spin { to { rotate: 1turn } }
@keyframes appear { 0%, 50% { opacity: 0 } }
@media (prefers-reduced-motion) { *, ::before, ::after { animation: none !important } }
`;
