/** Keeps what was typed: across a reload, and on a shelf while an example has the form. */
const drafts = `
const form = document.querySelector("form");
const restore = form.querySelector("#restore");
const boxes = [...document.querySelectorAll("[name=channel]")];
const chosen = () => boxes.filter((box) => box.checked).map((box) => box.value);
const read = () => Object.fromEntries(new FormData(form));
const saved = JSON.parse(sessionStorage.getItem("playground"));
const shelf = saved?.shelf ?? [];
let isTyped = false;

function fill(values, typed) {
  form.reset();
  for (const [name, value] of Object.entries(values)) if (form.elements[name]) form.elements[name].value = value;
  isTyped = typed;
  restore.hidden = shelf.length === 0;
  form.querySelector("details").open = showFields();
}

/** Repeats the other fields in their heading, where they show even when folded. Says whether there are any. */
function showFields() {
  const json = form.elements.fields.value.trim();
  form.querySelector("summary mark").textContent = json && "in use: " + json.slice(0, 200);
  return json !== "";
}

function save() {
  sessionStorage.setItem("playground", JSON.stringify({ values: read(), isTyped, shelf, channels: chosen() }));
}

form.addEventListener("input", ({ target }) => {
  isTyped ||= target.matches("textarea");
  showFields();
});
restore.addEventListener("click", () => {
  if (isTyped) shelf.unshift(read());
  fill(shelf.pop(), true);
  form.elements.text.focus();
});
document.addEventListener("visibilitychange", save);
addEventListener("pagehide", save);
`;

/** Keeps the panes up to date for as long as any is busy, whatever becomes of a single request. */
const panes = `
const POLL_MS = 100;
const RETRY_MS = 1000;
// Not kept in storage, which a duplicated tab would share.
const tab = "/tabs/" + crypto.randomUUID();
const post = (path, body) => fetch(path, { method: "POST", body: JSON.stringify(body) });
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const offline = form.querySelector("#offline");
const element = document.querySelector("replywire-chat");
const drawn = new WeakMap();
let isStale = false;
let watching;

/** Resolves once the panes show all that has been asked of them. */
function watch() {
  isStale = true;
  return (watching ??= (async () => {
    while (isStale) {
      isStale = false;
      const views = await post(tab + "/view", chosen()).then((response) => response.json()).catch(() => {});
      offline.hidden = views !== undefined;
      views?.forEach(draw);
      isStale ||= !views || views.some((view) => view.isBusy);
      if (isStale) await sleep(views ? POLL_MS : RETRY_MS);
    }
    watching = undefined;
  })());
}

function draw({ name, conversation, slots }) {
  const pane = document.getElementById(name);
  if (pane.contains(element)) element.conversation = conversation;
  for (const slot of pane.querySelectorAll("[data-slot]")) {
    const html = slots[slot.dataset.slot];
    if (drawn.get(slot) === html) continue;
    drawn.set(slot, html);
    const follows = slot.matches(".chat") && slot.scrollHeight - slot.scrollTop - slot.clientHeight < 4;
    patch(slot, html);
    if (follows) slot.scrollTop = slot.scrollHeight;
  }
}

/** Replaces only what has changed, so that a selection stays and a voice note plays on. */
function patch(slot, html) {
  const fresh = [...Object.assign(document.createElement("template"), { innerHTML: html }).content.childNodes];
  for (const [index, node] of fresh.entries()) {
    const old = slot.childNodes[index];
    if (!old) slot.append(node);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  }
  while (slot.childNodes.length > fresh.length) slot.lastChild.remove();
}

function showChosen() {
  for (const { value, checked } of boxes) document.getElementById(value).hidden = !checked;
}

addEventListener("pagehide", ({ persisted }) => persisted || navigator.sendBeacon(tab + "/close"));
`;

/** Turns presses into orders. */
const controls = `
const STEP_MS = 1000;
const presets = [...document.querySelectorAll("[data-steps]")];
const pressed = document.querySelector("output");
const say = (message) => (form.querySelector("[role=alert]").textContent = message);
let playing;
let tasks = 0;

async function whileBusy(task) {
  document.body.ariaBusy = ++tasks > 0;
  await task;
  document.body.ariaBusy = --tasks > 0;
}

async function perform(action) {
  say("");
  pressed.value = "";
  try {
    const response = await post(tab + "/perform", { ...read(), action });
    if (!response.ok) say(await response.text());
    else if (action === "send" || action === "stream")
      for (const chat of document.querySelectorAll(".chat")) chat.scrollTop = chat.scrollHeight;
  } catch {
    say("The playground did not answer. Try again.");
  }
  await watch();
}

/** Marks the example that has the form. With none, it stops the one that is playing. */
function select(preset) {
  for (const button of presets) button.ariaPressed = button === preset;
  return (playing = {});
}

async function play(preset) {
  const run = select(preset);
  for (const [index, { action, ...values }] of JSON.parse(preset.dataset.steps).entries()) {
    if (index > 0) await sleep(STEP_MS);
    if (run !== playing) return;
    if (isTyped) shelf.push(read());
    fill(values, false);
    await perform(action);
  }
}

for (const preset of presets) preset.addEventListener("click", () => whileBusy(play(preset)));
for (const box of boxes) box.addEventListener("change", () => (showChosen(), whileBusy(watch())));
form.addEventListener("input", () => select());
restore.addEventListener("click", () => select());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  select();
  whileBusy(perform(event.submitter?.value ?? "send"));
});
form.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
});
for (const type of ["replywire-button", "replywire-vote"])
  addEventListener(type, ({ detail: { conversation, messageId, value, options } }) => {
    pressed.value = type + " event: " + (value ?? options);
    whileBusy(post("/choose", { conversation, messageId, value, options }).then(watch, watch));
  });

if (saved) {
  for (const box of boxes) box.checked = saved.channels.includes(box.value);
  fill(saved.values, saved.isTyped);
}
showChosen();
whileBusy(saved ? perform(saved.values.model === "plain" ? "send" : "stream") : play(presets[0]));
`;

/** The page's script. The server writes all of the markup, so this only posts the form and fills the slots. */
export const script = drafts + panes + controls;
