"""Times a page from its address to the first painting of its board, on a slowed processor.

docs/performance.md has the command.
"""

import statistics
import tempfile
from pathlib import Path

from browser import cli, start_browser

SLOWDOWN = 4
WATCH = """
window.shown = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("[role=gridcell][aria-label]")) {
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }
}).observe(document, { childList: true, subtree: true }));
"""


def time_to_show(page: Path) -> float:
    """A new browser has compiled nothing before."""
    browser = start_browser(page.parent)
    try:
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        browser.get(page.with_name("blank.html").as_uri())
        browser.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.get(page.as_uri())
        return float(browser.execute_async_script("shown.then(arguments[0])"))
    finally:
        browser.quit()


with tempfile.TemporaryDirectory() as folder:
    Path(folder, "blank.html").write_text("<!DOCTYPE html>")
    for size, mines in (("9x9", "10"), ("30x16", "99"), ("100x100", "1500")):
        path = Path(folder, f"{size}.html")
        code = cli("generate", "sweeper", "--size", size, "--mines", mines, "--seed", "1")
        cli("convert", code, str(path))
        times = [time_to_show(path) for _ in range(5)]
        print(f"{size}: {path.stat().st_size // 1000} kB, {statistics.median(times):.0f} ms")
