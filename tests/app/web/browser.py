"""A real browser on pages that flagday-cli wrote.

FLAGDAY_BROWSER may name firefox (with geckodriver) or webkit (with a display) in place of chromium.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Callable

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PROGRAMS = Path(os.environ["FLAGDAY_PROGRAMS"])
SOURCE = Path(__file__).resolve().parents[3]
BROWSER = os.environ.get("FLAGDAY_BROWSER", "chromium")
needs_chromium = unittest.skipUnless(BROWSER == "chromium", "It needs Chromium's own protocol")

# Much of Selenium has no types.
drivers: Any = webdriver

Cell = tuple[int, int]
Point = tuple[int, int]


def cli(*arguments: str, text: str = "", language: str = "en") -> str:
    return subprocess.run([PROGRAMS / "flagday-cli", *arguments], input=text, text=True, check=True,
                          stdout=subprocess.PIPE, env={**os.environ, "LANGUAGE": language}).stdout


def start_browser(downloads: Path) -> Any:
    if BROWSER == "firefox":
        options = drivers.FirefoxOptions()
        options.add_argument("-headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        return drivers.Firefox(options=options, service=drivers.firefox.service.Service(
            shutil.which("geckodriver"), log_path=os.devnull))
    if BROWSER == "webkit":
        return drivers.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"))
    options = drivers.ChromeOptions()
    for flag in ("headless", "disable-gpu", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE", "performance": "INFO"})
    return drivers.Chrome(options=options,
                          service=drivers.chrome.service.Service(shutil.which("chromedriver")))


class BrowserTest(unittest.TestCase):
    browser: Any
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.browser = start_browser(cls.folder)
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_script_timeout(120)

    def setUp(self) -> None:
        self.resize(1200, 720)

    def tearDown(self) -> None:
        self.browser.switch_to.default_content()
        # Leaving a page saves its game, so what is kept is cleared from another.
        (self.folder / "blank.html").write_text("<!DOCTYPE html>")
        self.browser.get((self.folder / "blank.html").as_uri())
        self.run_script("localStorage.clear()")
        if BROWSER == "chromium":
            self.assertEqual(self.browser.get_log("browser"), [])

    def resize(self, width: int, height: int, touch: bool = False) -> None:
        if BROWSER != "chromium":
            self.browser.set_window_size(max(width, 500), height + 100)
            return
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1 + touch, "mobile": touch})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": touch})

    def write_page(self, boards: str, language: str = "en") -> Path:
        page = self.folder / "page.html"
        cli("convert", "-", str(page), text=boards, language=language)
        return page

    def open(self, boards: str, language: str = "en") -> None:
        self.visit(self.write_page(boards, language).as_uri())

    def visit(self, address: str) -> None:
        self.browser.get(address)
        self.wait_for_start()

    def wait_for_start(self) -> None:
        self.wait(lambda: self.run_script("return !!document.querySelector('main:not([hidden])')"))

    def run_script(self, script: str, *arguments: Any) -> Any:
        return self.browser.execute_script(script, *arguments)

    def wait(self, condition: Callable[[], Any]) -> Any:
        return WebDriverWait(self.browser, 60, poll_frequency=0.05).until(lambda _: condition())

    def all(self, selector: str) -> list[Any]:
        return list(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def one(self, selector: str) -> Any:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector: str) -> str:
        return str(self.one(selector).get_attribute("textContent"))

    def cell(self, cell: Cell) -> Any:
        return self.one(f"[role=row]:nth-child({cell[1] + 1}) > :nth-child({cell[0] + 1})")

    def name_of(self, cell: Cell) -> str:
        return str(self.cell(cell).get_attribute("aria-label"))

    def middle_of(self, element: Any) -> Point:
        box = self.run_script("return arguments[0].getBoundingClientRect().toJSON()", element)
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def actions(self) -> Any:
        return drivers.ActionChains(self.browser, duration=0)

    def click(self, cell: Cell, right: bool = False) -> None:
        mouse = self.actions().move_to_element(self.cell(cell))
        (mouse.context_click() if right else mouse.click()).perform()

    def press(self, *keys: str) -> None:
        self.actions().send_keys(*keys).perform()

    def touch(self, *paths: list[Point], seconds: float = 0) -> None:
        """Each path is one finger's, and all are as long."""
        first = drivers.common.actions.pointer_input.PointerInput("touch", "finger0")
        fingers = ActionBuilder(self.browser, mouse=first)
        for number, path in enumerate(paths):
            finger = fingers.add_pointer_input("touch", f"finger{number}") if number else first
            finger.create_pointer_move(duration=0, x=path[0][0], y=path[0][1])
            finger.create_pointer_down(button=0)
            for x, y in path[1:]:
                finger.create_pointer_move(duration=0, x=x, y=y)
            finger.create_pause(seconds)
            finger.create_pointer_up(0)
        fingers.perform()

    def tap(self, element: Any, seconds: float = 0) -> None:
        self.touch([self.middle_of(element)], seconds=seconds)

    def stars(self) -> int:
        self.wait(lambda: self.all("#message .stars"))
        return len(self.all("#message .won"))

    def results(self, name: str = "Ann") -> str:
        self.one("#menu").click()
        self.one("#sendResults").click()
        self.one("#name").clear()
        self.one("#name").send_keys(name)
        return str(self.one("#results").get_property("value"))

    def reviews(self, results: str) -> list[Any]:
        """What the program makes of each attempt, once it has accepted the whole."""
        cli("info", "-", text=results)
        replays = [part[part.index("flagday replay"):] for part in results.split("\nattempt:")[1:]]
        return [json.loads(cli("review", "-", "--json", text=replay)) for replay in replays]
