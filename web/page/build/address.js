// The address bar and the Back button. While something is open over a level, the history has one
// more entry, so that Back closes that and does not leave the site.
import { report } from "./events.js";

export const address = location.origin + location.pathname;
let linkInPlay = "";
let isOver = false; // the history is at that entry
let isReturning = false; // by the game's own wish

export function setLink(link) {
  linkInPlay = link;
  history.replaceState({ isOver }, "", link ? `${address}#${link}` : address);
}

export function setCanGoBack(can) {
  if (can === isOver || isReturning) return;
  if (can) history.pushState({ isOver: (isOver = true) }, "");
  else {
    isReturning = true;
    history.back();
  }
}

// An entry that has no state is a link that has just been followed.
function onArrival() {
  const { state } = history;
  if (!state && location.hash) report({ type: "LINK", link: location.hash.slice(1) });
  else if (state && isOver && !isReturning) report({ type: "BACK" });
  report({ type: "WINDOWRESIZED" }); // so that the game says again whether it can go back
  isOver = Boolean(state?.isOver);
  isReturning = false;
  setLink(linkInPlay);
}

export function followAddress() {
  addEventListener("popstate", onArrival);
  if (history.state && location.hash) report({ type: "LINK", link: location.hash.slice(1) });
  onArrival();
}
