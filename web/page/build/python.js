// Start Python with the game's files in place. The page and its worker both do this.
import { loadPyodide } from "./pyodide.js";

export class MissingPart extends Error {}

async function fetched(name, onBytes = () => {}) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    return await new Response(response.body.pipeThrough(counter)).blob();
  } catch (cause) {
    throw new MissingPart(name, { cause });
  }
}

// The large parts are packed, so that a server need not compress anything.
async function unpacked(name, onBytes) {
  const packed = await fetched(`../${name}`, onBytes);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
}

export async function startPython(env, onShare = () => {}) {
  const { packs, size, files, lock } = JSON.parse(await (await fetched("parts.json")).text());
  let bytes = 0;
  const [script, wasm, library, game] = packs.map((name) =>
    unpacked(name, (count) => onShare((bytes += count) / size)),
  );
  const contents = game.then((it) => it.arrayBuffer());
  const allParts = Promise.all([contents, wasm, library]);
  allParts.catch(() => {}); // it is awaited below, unless an earlier part is missing too

  // Pyodide has no setting for where its large parts come from.
  const code = new Blob([await (await script).arrayBuffer()], { type: "text/javascript" });
  await import(URL.createObjectURL(code));
  const ready = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library };
  const realFetch = fetch;
  globalThis.fetch = (url, ...rest) => ready[`${url}`.split("/").pop()] ?? realFetch(url, ...rest);
  const loading = loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: lock,
    env: { ...env, PYTHONPATH: "/clew", PYTHONDONTWRITEBYTECODE: "1" },
  });
  const [python, [data]] = await Promise.all([loading, allParts]);
  globalThis.fetch = realFetch;

  let at = 0;
  for (const [name, length] of files) {
    python.FS.mkdirTree(`/clew/${name}`.replace(/[/][^/]*$/, ""));
    python.FS.writeFile(`/clew/${name}`, new Uint8Array(data, at, length), { canOwn: true });
    at += length;
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  return python;
}
