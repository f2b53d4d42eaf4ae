// A second Python, for work that cannot be paused. It calls the function that each message names.
import { startPython } from "./python.js";

const started = startPython({});

onmessage = async ({ data: [name, argument] }) => {
  try {
    const dot = name.lastIndexOf(".");
    const module = (await started).pyimport(name.slice(0, dot));
    postMessage({ answer: module[name.slice(dot + 1)](argument) });
  } catch (error) {
    postMessage({ error: `${error}`.trim().split("\n").pop() });
  }
};
