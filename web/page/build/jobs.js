// What stands in for threads and for other programs.

// Where Pyodide cannot count a function's arguments, as on iOS, it makes each call through
// JavaScript, and such a call cannot be suspended.
export const canSuspend = (python) =>
  "Suspending" in WebAssembly && Boolean(python._module._PyEM_CountArgsPtr);

// A job and its caller take turns. Each waits on a promise that the other keeps.
export function turns() {
  let wake = () => {};
  function swap() {
    const other = wake;
    const mine = new Promise((resolve) => (wake = resolve));
    other();
    return mine;
  }
  function start(work) {
    // Begun at once, the job would run on its caller's stack.
    queueMicrotask(async () => {
      await work.callPromising();
      work.destroy();
      wake();
    });
    return swap();
  }
  return { start, swap };
}

let idleWorker = null;

export function callWorker(name, argument) {
  const worker = idleWorker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const call = { isOver: false, answer: "", error: "" };
  idleWorker = null;
  worker.onmessage = ({ data }) => Object.assign(call, data, { isOver: true });
  worker.onerror = ({ message }) => Object.assign(call, { error: `${message}`, isOver: true });
  worker.postMessage([name, argument]);
  call.end = () => (call.answer ? (idleWorker = worker) : worker.terminate());
  return call;
}
