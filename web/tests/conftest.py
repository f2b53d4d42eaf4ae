import json

import pytest

from web.visiting import chromium, serving, wait_for_game

ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


class Tab:
    """A test sees only what a visitor can: the title, the picture, downloads and what is stored."""

    def __init__(self, page):
        self.page = page
        self.last_key = None

    def frames(self, count=3):
        self.page.evaluate(
            "async (n) => { while (n--) await new Promise(requestAnimationFrame) }", count
        )

    def press(self, keys):
        for key in keys.split():
            if key == self.last_key == "Enter":  # or it would be taken for a double press
                self.page.wait_for_timeout(500)
            self.last_key = key
            self.page.keyboard.press(ARROWS.get(key, key))
            self.frames()

    def expect_title(self, words):
        self.page.wait_for_function("(it) => document.title.includes(it)", arg=words)

    def stored(self, name):
        text = self.page.evaluate("(name) => localStorage.getItem(`clew/${name}`)", name)
        return json.loads(text.partition(" ")[2]) if text else {}

    def storage(self):
        """Every stored file's text, without the time of its last change."""
        stored = self.page.evaluate("({ ...localStorage })")
        return {name: text.partition(" ")[2] for name, text in stored.items()}

    def build(self):
        return self.page.evaluate("document.querySelector('script[src]').src.split('/').at(-2)")

    def wait_until_kept(self):
        """Wait until the service worker holds the build that is running."""
        self.page.evaluate(
            """async (build) => {
                const isKept = async () => {
                    const { installing, active } = await navigator.serviceWorker.ready;
                    const isListed = `${await caches.keys()}`.includes(build);
                    return !installing && active.state === "activated" && isListed;
                };
                while (!(await isKept())) await new Promise((go) => setTimeout(go, 100));
            }""",
            self.build(),
        )

    def picture(self):
        self.frames(40)
        return self.page.evaluate("document.querySelector('canvas').toDataURL()")

    def reload(self):
        self.page.reload()
        wait_for_game(self.page)

    def follow(self, link):
        self.page.evaluate("(link) => { location.hash = link }", link)
        self.frames()

    def drop(self, name, data, kind=""):
        self.page.evaluate(
            """([name, data, type]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(data)], name, { type }));
                dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }""",
            [name, list(data), kind],
        )
        self.frames(10)

    def download(self, keys):
        with self.page.expect_download() as download:
            self.press(keys)
        return download.value.path().read_bytes()

    def copied(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def swipe(self, ways):
        session = self.page.context.new_cdp_session(self.page)
        for way in ways:
            right, down = (way == "R") - (way == "L"), (way == "D") - (way == "U")
            for at, kind in enumerate(["Start", "Move", "Move", "Move", "End"]):
                point = {"x": 190 + 30 * at * right, "y": 200 + 30 * at * down}
                touch = {"type": f"touch{kind}", "touchPoints": [point] * (kind != "End")}
                session.send("Input.dispatchTouchEvent", touch)
            self.frames()

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)
        self.frames()


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def server():
    with serving() as started:
        yield started


@pytest.fixture
def troubles():
    """No test may end with an error, or with anything fetched from elsewhere."""
    yield (found := [])
    assert found == []


@pytest.fixture
def visit(browser, server, troubles):
    """Open a tab."""
    address, contexts = server.address, []

    def visit(link="", beside=None, script="", size=(800, 600), **options):
        if not beside:
            options |= {"viewport": {"width": size[0], "height": size[1]}}
            contexts.append(browser.new_context(permissions=["clipboard-read"], **options))
            contexts[-1].set_default_timeout(60_000)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", troubles.append)
        page.on("console", lambda it: it.type == "error" and troubles.append(it.text))
        ours = address, "blob:", "data:"
        page.on("request", lambda it: it.url.startswith(ours) or troubles.append(it.url))
        page.add_init_script(script)
        page.goto(link if link.startswith("http") else address + link)
        wait_for_game(page)
        return Tab(page)

    yield visit
    for context in contexts:
        context.close()
