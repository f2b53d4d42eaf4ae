// Keys, pointers, typing and gamepads, reported with the names that SDL has for them.

const canvas = document.querySelector("canvas");
const typing = document.querySelector("#typing");
const NAMED_KEYS = /^(Arrow\w+|Page\w+|Enter|Escape|Tab|Home|End|Backspace|Delete|F1)$/;
const CTRL_KEYS = /^Key[CSYZ]$|^[csyz]$/i;
const PINCH = 1.3;
const WHEEL_NOTCH = 50;
// SDL's number for each button of a standard gamepad, or -1.
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, -1, -1, 4, 6, -1, -1, 11, 12, 13, 14];

const reports = [];
const held = new Map();
const fingers = new Map();
const pads = new Map();
let isTyping = false;
let pinch = null;
let wheeled = 0;

export function report(event) {
  reports.push(event);
}

export const hasEvents = () => reports.length > 0;
export const takeEvents = () => JSON.stringify(reports.splice(0));
export const gamepads = () => [...(navigator.getGamepads?.() ?? [])].filter((it) => it?.mapping);

export function setTyping(left, top, wantsDigits) {
  if (left !== undefined) {
    const mode = wantsDigits ? "numeric" : "text";
    if (typing.inputMode !== mode && isTyping) setTyping(); // a phone looks only on focus
    typing.inputMode = mode;
    typing.style.left = `${left / devicePixelRatio}px`;
    typing.style.top = `${top / devicePixelRatio}px`;
  }
  if (isTyping !== (left !== undefined)) {
    isTyping = !isTyping;
    typing[isTyping ? "focus" : "blur"]({ preventScroll: true });
  }
}

export function pollGamepads() {
  for (const pad of gamepads()) {
    const now = { buttons: pad.buttons.map((it) => it.pressed), axes: pad.axes.slice(0, 2) };
    const before = pads.get(pad.index) ?? { buttons: [], axes: [0, 0] };
    pads.set(pad.index, now);
    PAD_BUTTONS.forEach((button, at) => {
      if (button >= 0 && Boolean(now.buttons[at]) !== Boolean(before.buttons[at]))
        report({ type: `CONTROLLERBUTTON${now.buttons[at] ? "DOWN" : "UP"}`, button });
    });
    now.axes.forEach((tilt, axis) => {
      if (tilt !== before.axes[axis])
        report({
          type: "CONTROLLERAXISMOTION",
          instance_id: pad.index,
          axis,
          value: Math.round(tilt * 32767),
        });
    });
  }
}

// A key with Ctrl, Cmd or Alt is left to the browser, but for the few that the game has.
function onKeyDown(event) {
  const { key, code, shiftKey: shift, altKey: alt } = event;
  const ctrl = event.ctrlKey || event.metaKey;
  const isNamed = NAMED_KEYS.test(key);
  if (event.target.closest?.("dialog")) return;
  if (event.isComposing || !(isNamed || key.length === 1)) return;
  if (ctrl && !alt && (!CTRL_KEYS.test(key < "\x7f" ? key : code) || (shift && !/z/i.test(key))))
    return;
  if (alt && key !== "Enter" && (isNamed || /[a-z]/i.test(key))) return;
  if (isNamed || !(alt || (isTyping && !ctrl))) event.preventDefault();
  if (event.repeat) return;
  held.set(code, key);
  report({ type: "KEYDOWN", key, code, shift, ctrl, alt });
  if (event.metaKey) letGo(code); // a Mac does not say when such a key comes up
}

function letGo(code) {
  if (held.has(code)) report({ type: "KEYUP", key: held.get(code), code });
  held.delete(code);
}

function onText() {
  if (typing.value) report({ type: "TEXTINPUT", text: typing.value });
  typing.value = "";
}

function onPointer(type, event) {
  const pos = [event.clientX, event.clientY];
  const touch = event.pointerType === "touch";
  if (touch && type === "MOUSEBUTTONUP") fingers.delete(event.pointerId);
  else if (touch) fingers.set(event.pointerId, pos);
  if (fingers.size > 1 && !pinch) report({ type: "CANCEL" });
  if (fingers.size > 1 || pinch) onPinch();
  else report({ type, pos, touch, button: event.button + 1, alt: event.altKey });
}

// Two fingers zoom and drag the maze, as the wheel and the middle button do.
function onPinch() {
  const [one, other] = fingers.values();
  if (!other) {
    report({ type: "MOUSEBUTTONUP", pos: [0, 0], button: 2 });
    pinch = one ? {} : null;
    return;
  }
  const pos = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
  const gap = Math.hypot(one[0] - other[0], one[1] - other[1]);
  report({ type: pinch?.gap ? "MOUSEMOTION" : "MOUSEBUTTONDOWN", pos, button: 2 });
  const y = Math.trunc(Math.log(gap / (pinch?.gap || gap)) / Math.log(PINCH));
  if (y) report({ type: "MOUSEWHEEL", y });
  if (y || !pinch?.gap) pinch = { gap };
}

function onWheel(event) {
  if (event.ctrlKey) return;
  wheeled += event.deltaMode ? event.deltaY * WHEEL_NOTCH : event.deltaY;
  if (Math.abs(wheeled) < WHEEL_NOTCH) return;
  report({ type: "MOUSEWHEEL", y: -Math.sign(wheeled) });
  wheeled = 0;
}

export function listen() {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => letGo(event.code));
  addEventListener("blur", () => [...held.keys()].forEach(letGo));
  typing.oninput = (event) => event.isComposing || onText();
  typing.addEventListener("compositionend", onText);
  typing.addEventListener("compositionupdate", ({ data }) =>
    report({ type: "TEXTEDITING", text: data }),
  );
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    onText(); // a word that is still being composed would arrive after the tap
    onPointer("MOUSEBUTTONDOWN", event);
  };
  canvas.onpointermove = (event) => onPointer("MOUSEMOTION", event);
  canvas.onpointerup = (event) => onPointer("MOUSEBUTTONUP", event);
  canvas.onpointercancel = (event) => {
    report({ type: "CANCEL" });
    onPointer("MOUSEBUTTONUP", event);
  };
  // A click takes the focus from the field, and a phone opens its keyboard only during one.
  canvas.onclick = () => isTyping && typing.focus({ preventScroll: true });
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", onWheel, { passive: true });
  for (const name of ["resize", "fullscreenchange", "gamepadconnected"])
    addEventListener(name, () => report({ type: "WINDOWRESIZED" }));
  addEventListener("gamepaddisconnected", () => report({ type: "CONTROLLERDEVICEREMOVED" }));
  for (const name of ["focus", "storage"])
    addEventListener(name, () => report({ type: "WINDOWFOCUSGAINED" }));
}
