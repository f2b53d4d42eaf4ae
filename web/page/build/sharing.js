// Text goes to the clipboard, or to a phone's share sheet. Each gives the name of a `Handover`.

export function copyText(text) {
  let isCopied = false;
  // `navigator.clipboard` answers only later, and needs HTTPS, which a classroom's server may lack.
  document.onbeforecopy = (event) => event.preventDefault(); // or WebKit wants a selection
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.execCommand("copy");
  document.oncopy = document.onbeforecopy = null;
  return isCopied ? "COPIED" : showText(text);
}

export function shareText(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyText(text);
  navigator.share({ text }).catch((error) => error.name === "AbortError" || showText(text));
  return "OFFERED";
}

function showText(text) {
  const field = document.querySelector("dialog textarea");
  field.value = text;
  document.querySelector("dialog").showModal();
  field.select();
  return "OFFERED";
}
