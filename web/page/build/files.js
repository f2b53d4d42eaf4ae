// Files in and out, and what is pasted.
import { report } from "./events.js";

const picker = document.querySelector("#picker");
const MOST_BYTES = 200_000_000; // the game then refuses it by its own, lower limit
const SVG_SIDE = 1600;
let fileSystem = null;
let pasted = "";

export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile() {
  picker.value = ""; // or the same file could not be picked twice
  try {
    picker.showPicker();
  } catch {
    picker.click(); // it has no such method, or a gamepad asked
  }
}

export const pastedText = () => pasted;

// For a finger, which has no Ctrl+V.
export async function askToPaste() {
  pasted = (await navigator.clipboard?.readText().catch(() => null)) ?? prompt("Clew") ?? "";
  if (pasted) report({ type: "PASTED" });
}

export function listenForFiles(python) {
  fileSystem = python.FS;
  picker.onchange = () => hand(picker.files[0]);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    hand(event.dataTransfer.files[0]);
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    if (event.clipboardData.files.length) return hand(event.clipboardData.files[0]);
    pasted = event.clipboardData.getData("text/plain");
    for (const type of ["KEYDOWN", "KEYUP"]) report({ type, key: "v", code: "KeyV", ctrl: true });
  });
}

async function hand(file) {
  if (!file) return;
  const holdsItsLevel = file.type.includes("svg") && (await file.text()).includes('"clew-level"');
  const isForBrowser = /^image[/](svg|webp|avif|hei)/.test(file.type) && !holdsItsLevel;
  const readable = isForBrowser ? await asPng(file).catch(() => file) : file;
  const data = await readable.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer());
  fileSystem.mkdirTree("/opened");
  fileSystem.writeFile(`/opened/${file.name}`, new Uint8Array(data), { canOwn: true });
  report({ type: "DROPFILE", file: `/opened/${file.name}` });
}

// The site's Pillow lacks these formats. In an image, an SVG can neither run nor fetch anything.
async function asPng(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const scale = file.type.includes("svg") ? SVG_SIDE / Math.max(width, height) : 1;
  const sheet = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  sheet.getContext("2d").drawImage(image, 0, 0, sheet.width, sheet.height);
  return sheet.convertToBlob();
}
