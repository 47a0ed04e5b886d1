// The players' page. The server sends everything that it shows, words included (PageContent.cpp).
// Whatever comes from there is set as text, never as markup.
"use strict";

const $ = (id) => document.getElementById(id);

let view = null; // the last that the server sent
let isPicking = true; // while the phone has no character, until the player chooses to watch
let polling = null;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
}

function portraitOf(entry) {
  return Object.assign(new Image(), { src: entry.portrait, alt: "" });
}

// A row or a token.
function makeEntry(tag, className, entry, ...children) {
  const element = make(tag, className, portraitOf(entry), ...children);
  element.dataset.health = entry.health;
  element.classList.toggle("acting", entry.isActing);
  element.classList.toggle("mine", entry.name === view.own.name);
  return element;
}

let toastTimer = 0;
function toast(text) {
  $("toast").textContent = text;
  $("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 3000);
}

// Talking to the server

// The server knows this phone by a random name, so a claim outlives a reload.
const phone = (() => {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return (localStorage.phone ||= fresh);
  } catch {
    return fresh;
  }
})();

function request(path, query, options) {
  return fetch(`${path}?${new URLSearchParams({ phone, ...query })}`, options);
}

// It is never repeated, because the first one may have arrived.
async function post(path, query) {
  try {
    const response = await request(path, query, { method: "POST" });
    if (!response.ok) toast((await response.json()).refusal);
    return response.ok;
  } catch {
    toast(view.table.words.unsent);
    return false;
  }
}

function showTrouble(word) {
  $("trouble").hidden = !word || !view;
  $("trouble").textContent = view?.table.words[word] ?? "";
}

// The server holds each request until the view differs from the one that we have, or for 20 seconds.
async function follow() {
  for (let have = ""; ; ) {
    const poll = (polling = new AbortController());
    const timeout = setTimeout(() => poll.abort(), have ? 30000 : 5000);
    try {
      const response = await request("view", { have }, { signal: poll.signal });
      if (response.status === 404) return showTrouble("gone");
      if (!response.ok) throw new Error(response.statusText);
      if (response.status === 200) show(await response.json());
      showTrouble("");
      have = view.version;
    } catch {
      if (!have) showTrouble("lost");
      if (!have) await new Promise((resume) => setTimeout(resume, 1000));
      have = "";
    } finally {
      clearTimeout(timeout);
    }
  }
}

// A connection does not survive sleep, and nothing says so.
document.addEventListener("visibilitychange", () => document.hidden || polling.abort());
window.addEventListener("online", () => polling.abort());

// The order

function show(next) {
  const before = view;
  view = next;
  const { table, own } = view;
  const mine = table.rows.find((row) => row.name === own.name);
  const isMyTurn = Boolean(mine?.isActing);
  const wasMyTurn = document.body.classList.contains("my-turn");
  if (own.name !== before?.own.name) isPicking = !mine;

  document.documentElement.lang = table.language;
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = table.words[each.dataset.text];
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", table.words[each.dataset.label]);
  document.querySelector("main").hidden = false;
  document.body.classList.toggle("my-turn", isMyTurn);

  $("round").textContent = table.acting ? table.round : "";
  $("turn").textContent = isMyTurn ? table.words.yourTurn : table.acting || table.round;
  $("me").replaceChildren(...(mine ? [portraitOf(mine), mine.name] : [table.words.choose]));
  $("order").replaceChildren(...table.rows.map(makeRow));
  $("empty").hidden = table.rows.length > 0;

  showPicker();
  const isNewlyAsked = showAsk(before?.own.asked ?? [], own.asked ?? []);
  showMap();

  if (isMyTurn && !wasMyTurn) centreMap();
  if (isNewlyAsked || (isMyTurn && !wasMyTurn)) {
    window.scrollTo(0, 0);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }
}

function makeRow(row) {
  const notes = [row.stance, ...row.effects].filter(Boolean).join(", ");
  const words = make("div", "", make("span", "name", row.name), notes && make("small", "", notes));
  const item = makeEntry("li", "", row, words, make("span", "health", row.healthText));
  item.setAttribute("aria-current", row.isActing);
  return item;
}

// Claiming a character

function showPicker() {
  const characters = view.table.rows.filter((row) => row.isCharacter);
  characters.sort((one, other) => one.name.localeCompare(other.name));
  $("picker").hidden = !isPicking || characters.length === 0;
  $("me").hidden = isPicking || characters.length === 0;
  $("characters").replaceChildren(
    ...characters.map((row) => {
      const isTaken = row.isClaimed && row.name !== view.own.name;
      const button = makeEntry("button", "", row, make("span", "", row.name), isTaken && make("small", "", view.table.words.taken));
      return Object.assign(button, { disabled: isTaken, onclick: () => claim(row.name) });
    }),
  );
}

async function claim(name) {
  if (!(await post("claim", { name }))) return;
  isPicking = false;
  showPicker();
}

$("watch").onclick = () => claim("");
$("me").onclick = () => {
  isPicking = true;
  showPicker();
  window.scrollTo(0, 0);
};

// Rolls

// Returns whether the first roll is a new one. If it is not, what has been typed stays.
function showAsk(before, asked) {
  const [roll] = asked;
  $("ask").hidden = !roll;
  if (!roll) return false;

  $("ask-title").textContent = roll.title + (asked.length > 1 ? ` (1/${asked.length})` : "");
  $("ask-hint").textContent = roll.hint;
  Object.assign($("number"), { min: roll.least, max: roll.most });
  const isNew = roll.key !== before[0]?.key || asked.length < before.length;
  if (isNew) $("number").value = "";
  return isNew;
}

$("ask").onsubmit = async (event) => {
  event.preventDefault();
  $("send").disabled = true;
  if (await post("roll", { asked: view.own.asked[0].key, number: $("number").valueAsNumber })) {
    $("number").value = "";
    $("number").blur();
    toast(view.table.words.sent);
  }
  $("send").disabled = false;
};

// The map

let shownMap = null; // the last one whose ground has arrived
let loadingGround = "";
let square = 0; // its width in pixels
let planned = null; // the move that waits to be confirmed

const myToken = () => shownMap?.tokens.find((token) => token.name === view.own.name);

function showMap() {
  const { map } = view.table;
  if (map && map.ground !== $("picture").getAttribute("src")) {
    loadGround(map.ground);
    // Until it is there, tokens can go on the old ground only if that has the same squares.
    if (map.columns !== shownMap?.columns || map.rows !== shownMap?.rows) return;
  }

  const before = shownMap;
  const stood = myToken();
  shownMap = map;
  $("map").hidden = !map;
  document.body.classList.toggle("has-map", Boolean(map));
  $("tokens").replaceChildren(...(map?.tokens ?? []).map(makeToken));
  if (!map) return;

  setVariables($("ground"), { columns: map.columns, rows: map.rows });
  if (!before) zoomTo(Math.min(56, Math.max(34, $("scroller").clientWidth / map.columns)));
  const hasMoved = stood?.x !== myToken()?.x || stood?.y !== myToken()?.y;
  const isResized = map.columns !== before?.columns || map.rows !== before?.rows;
  if (hasMoved || isResized) centreMap();

  $("moving").hidden = !view.own.mayMove;
  if (hasMoved || isResized || !view.own.mayMove) plan(null);
}

function loadGround(path) {
  if (path === loadingGround) return;
  loadingGround = path;
  const picture = Object.assign(new Image(), { id: "picture", alt: "", src: path });
  picture.onload = picture.onerror = (event) => {
    if (path !== loadingGround) return;
    loadingGround = "";
    if (event.type === "error") return void setTimeout(showMap, 1000);
    if (path === view.table.map?.ground) $("picture").replaceWith(picture);
    showMap();
  };
}

function makeToken(token) {
  const effects = token.effects.length > 0 && make("i", "", token.effects[0].slice(0, 1));
  const element = makeEntry("div", "token", token, token.number && make("b", "", token.number), effects);
  element.title = [token.name, ...token.effects].join(", ");
  setVariables(element, { x: token.x, y: token.y, size: token.size });
  return element;
}

function centreOn(x, y) {
  const scroller = $("scroller");
  scroller.scrollTo(x * square - scroller.clientWidth / 2, y * square - scroller.clientHeight / 2);
}

function centreMap() {
  const token = myToken() ?? shownMap?.tokens.find((each) => each.isActing) ?? shownMap?.tokens[0];
  if (token) centreOn(token.x + token.size / 2, token.y + token.size / 2);
}

// In squares, for a point of the screen.
function placeAt(x, y) {
  const ground = $("ground").getBoundingClientRect();
  return [(x - ground.left) / square, (y - ground.top) / square];
}

function zoomTo(pixels) {
  const frame = $("scroller").getBoundingClientRect();
  const middle = placeAt(frame.left + frame.width / 2, frame.top + frame.height / 2);
  const whole = Math.min(24, frame.width / Math.max(shownMap.columns, shownMap.rows));
  square = Math.min(120, Math.max(whole, pixels));
  setVariables($("ground"), { square: `${square}px` });
  centreOn(...middle);
}

$("zoom-in").onclick = () => zoomTo(square * 1.4);
$("zoom-out").onclick = () => zoomTo(square / 1.4);

let pinch = 0; // pixels of a square for each pixel between the fingers
const spanOf = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
$("scroller").addEventListener("touchstart", ({ touches }) => touches.length === 2 && (pinch = square / spanOf(touches)), { passive: true });
$("scroller").addEventListener("touchmove", ({ touches }) => touches.length === 2 && zoomTo(pinch * spanOf(touches)), { passive: true });

// A tap on a token names it. A tap elsewhere plans a move, and a second tap on the button makes it.
$("ground").onclick = async (event) => {
  const touched = event.target.closest(".token:not([data-health=down], [data-health=dead])");
  const token = myToken();
  if (touched) return toast(touched.title);
  if (!view.own.mayMove || !token) return;

  const [x, y] = placeAt(event.clientX, event.clientY).map((at) => Math.max(0, Math.round(at - token.size / 2)));
  const move = { from: `${token.x},${token.y}`, to: `${x},${y}` };
  try {
    $("move").textContent = (await (await request("distance", move)).json()).text;
    setVariables($("target"), { x, y, size: token.size });
    plan(move);
  } catch {
    toast(view.table.words.unsent);
  }
};

function plan(move) {
  planned = move;
  for (const id of ["target", "move", "stay"]) $(id).hidden = !move;
  $("tap").hidden = Boolean(move);
}

$("stay").onclick = () => plan(null);
$("move").onclick = () => {
  post("move", planned);
  plan(null);
};

follow();
