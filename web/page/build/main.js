// Load the game, and be its window. Python knows all that is gathered here as the module `page`.
import * as address from "./address.js";
import * as events from "./events.js";
import * as files from "./files.js";
import * as jobs from "./jobs.js";
import { MissingPart, startPython } from "./python.js";
import * as sharing from "./sharing.js";
import { sound } from "./sound.js";
import * as storage from "./storage.js";

const canvas = document.querySelector("canvas");
const cover = document.querySelector("main");
const pen = canvas.getContext("2d", { alpha: false });
const FULL_RATE = 60;
const START = `
from game.files import data_folder
from game.ui.app import App

app = App(data_folder())
app.flow.begin()
app.run()
`;
let python = null;
let canPause = false;

const state = () => ({
  width: Math.round(canvas.clientWidth * devicePixelRatio),
  height: Math.round(canvas.clientHeight * devicePixelRatio),
  density: devicePixelRatio,
  gamepads: events.gamepads().length,
  isFullScreen: Boolean(document.fullscreenElement),
  isTouched: matchMedia("(pointer: coarse)").matches,
});

function show(start, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pixels = new Uint8ClampedArray(python._module.HEAPU8.buffer, start, 4 * width * height);
  pen.putImageData(new ImageData(pixels, width, height), 0, 0);
  cover.hidden = true;
}

async function run(step, keep) {
  addEventListener("beforeunload", (event) => keep() || event.preventDefault());
  addEventListener("pagehide", () => keep());
  addEventListener("blur", () => keep());
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  let before = performance.now();
  let rate = FULL_RATE;
  let isBusy = false;

  async function frame() {
    if (isBusy || !rate) return;
    const seconds = (performance.now() - before) / 1000;
    before = performance.now();
    isBusy = true;
    try {
      rate = await (canPause ? step.callPromising(seconds) : step(seconds));
    } catch (error) {
      rate = 0;
      fail(error);
      keep();
    }
    isBusy = false;
  }

  // WebKit lets a page pick a file, copy, share or open the keyboard only during a gesture.
  for (const name of ["keydown", "pointerdown", "pointerup"]) addEventListener(name, frame);
  while (rate) {
    await new Promise(requestAnimationFrame);
    events.pollGamepads();
    const isDue = rate === FULL_RATE || performance.now() - before >= 1000 / rate;
    if (isDue || events.hasEvents()) await frame();
  }
}

function setFullScreen(isWanted) {
  const change = isWanted ? document.body.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(console.warn);
}

function fail(error) {
  if (error instanceof MissingPart) return onMissingPart();
  console.error(error);
  document.querySelector("#stopped output").value = `(${`${error}`.trim().split("\n").pop()})`;
  document.querySelector("#stopped").hidden = false;
  cover.hidden = false;
}

async function start() {
  const env = { LANG: document.documentElement.lang, LC_ALL: "", CLEW_DATA_DIR: storage.dataFolder };
  python = await startPython(env, (share) => (cover.querySelector("progress").value = share * 0.9));
  canPause = jobs.canSuspend(python);
  // Only now, so that it finds the large parts in the browser's cache.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  python.registerJsModule("page", {
    ...address,
    ...events,
    ...files,
    ...jobs,
    ...sharing,
    ...storage,
    canPause,
    run,
    setFullScreen,
    show,
    sound,
    state,
    setTitle: (title) => (document.title = title),
  });
  events.listen();
  files.listenForFiles(python);
  address.followAddress();
  await (canPause ? python.runPythonAsync(START) : python.runPython(START));
}

start().catch(fail);
