// What the game keeps in the browser, and whether the browser has promised to keep it.

export const dataFolder = "/data";
const PREFIX = "clew/";
let hasAsked = false;
let isPromised = null;

// A site on the home screen is never cleared for being left alone.
export const mayForget = () =>
  isPromised === false && !matchMedia("(display-mode: standalone)").matches;

export function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

export function store(name, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  } catch {
    return false;
  }
  if (!hasAsked) askForLastingStorage();
  return true;
}

async function askForLastingStorage() {
  hasAsked = true;
  isPromised = Boolean(await navigator.storage?.persist?.().catch(() => false));
}
