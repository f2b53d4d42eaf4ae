// Keep one whole build, so that the game opens with no network. Packing fills in the two blanks.
const BUILD = "";
const FILES = [];

const PREFIX = `clew ${registration.scope} `;
const PAGE = new URL("index.html", registration.scope).href;
const PATIENCE = 3000; // milliseconds that a visit waits for the newest page

addEventListener("install", (event) => event.waitUntil(keepThisBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  if (![PAGE, registration.scope].includes(origin + pathname))
    event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
  else event.respondWith(searchParams.has("again") ? keptPage() : newestPage().catch(keptPage));
});

// If any part is missing this fails, and the build that was kept before stays in use.
async function keepThisBuild() {
  const page = await newestPage();
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The site has changed again.");
  const cache = await caches.open(PREFIX + BUILD);
  const keep = async (name) => {
    const kept = name.endsWith(".pack") && (await caches.match(name));
    return kept ? cache.put(name, kept) : cache.add(name);
  };
  await Promise.all(FILES.map(keep));
  await cache.put(PAGE, page);
}

// The build before this one stays, since a tab that is still open may be running it.
async function dropOldBuilds() {
  const names = await caches.keys();
  const others = names.filter((it) => it.startsWith(PREFIX) && it !== PREFIX + BUILD);
  await Promise.all(others.slice(0, -1).map((it) => caches.delete(it)));
}

async function newestPage() {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(PAGE, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`${PAGE}: ${response.status}`);
  // A copy, since a server may have redirected the request, and a visit would refuse that.
  return new Response(await response.text(), { headers: { "Content-Type": "text/html" } });
}

async function keptPage() {
  return (await caches.match(PAGE, { cacheName: PREFIX + BUILD })) ?? fetch(registration.scope);
}
