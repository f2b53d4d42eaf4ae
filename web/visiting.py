"""Serve a built site from a subfolder, and open it in Chromium. Tests and the benchmark do."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

SITE = Path(__file__).resolve().parent.parent / "dist" / "web"


class Server(ThreadingHTTPServer):
    """It compresses nothing, and lets a browser cache each file for ten minutes."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder: Path | None = SITE  # None is a network that is down
        self.address = f"http://127.0.0.1:{self.server_port}/web/"


class _Handler(SimpleHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        if self.server.folder:
            self.directory, self.path = str(self.server.folder), self.path.removeprefix("/web")
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, format: str, *_: object) -> None:
        pass


@contextmanager
def serving() -> Iterator[Server]:
    with Server() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


def wait_for_game(page: Page) -> None:
    page.wait_for_selector("main", state="hidden", timeout=90_000)
    page.wait_for_selector("canvas[width]", state="attached", timeout=90_000)
