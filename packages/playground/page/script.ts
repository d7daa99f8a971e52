/** The page's script. The server writes all of the markup, so this only posts the form and fills the slots. */
export const script = `
const POLL_MS = 100;
const STEP_MS = 1000;
const form = document.querySelector("form");
const { text, fields, source } = form.elements;
const presets = [...document.querySelectorAll("[data-steps]")];
const shown = new WeakMap();
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const say = (message) => (form.querySelector("[role=alert]").textContent = message);
const pressed = document.querySelector("output");
let latest;

async function refresh(run) {
  const views = await (await fetch("/view")).json();
  if (run !== latest) return;
  for (const { name, conversation, slots } of views) {
    const pane = document.getElementById(name);
    if (conversation) pane.querySelector("replywire-chat")?.setAttribute("conversation", conversation);
    for (const slot of pane.querySelectorAll("[data-slot]")) {
      const html = slots[slot.dataset.slot];
      if (shown.get(slot) === html) continue;
      shown.set(slot, (slot.innerHTML = html));
      if (slot.matches(".chat")) slot.scrollTop = slot.scrollHeight;
    }
  }
}

async function perform(action, run) {
  const body = JSON.stringify({ action, text: text.value, fields: fields.value, source: source.value });
  const answer = fetch("/perform", { method: "POST", body });
  for (let response; !response && run === latest; ) {
    response = await Promise.race([answer, sleep(POLL_MS)]);
    if (response && !response.ok) say(await response.text());
    await refresh(run);
  }
}

/** Plays steps until something else is started. A step with no text takes what is in the form. */
async function play(steps, preset) {
  const run = (latest = {});
  for (const button of presets) button.ariaPressed = button === preset;
  document.body.ariaBusy = true;
  say("");
  pressed.value = "";
  try {
    for (const step of steps) {
      if (step !== steps[0]) await sleep(STEP_MS);
      if (run !== latest) return;
      if (preset) fill(step);
      await perform(step.action, run);
    }
  } catch {
    say("The playground has stopped. Run replywire playground again.");
  }
  if (run === latest) document.body.ariaBusy = false;
}

function fill(step) {
  text.value = step.text;
  fields.value = step.fields ?? "";
  fields.closest("details").open = fields.value !== "";
  source.selectedIndex = 0;
}

for (const preset of presets) preset.addEventListener("click", () => play(JSON.parse(preset.dataset.steps), preset));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  play([{ action: event.submitter?.value ?? "send" }]);
});
form.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
});
for (const type of ["replywire-button", "replywire-vote"])
  addEventListener(type, ({ detail }) => (pressed.value = type + " event: " + (detail.value ?? detail.options)));
presets[0].click();
`;
