"""Times a report in Chromium, or takes its picture. Needs Playwright, and chromium on PATH.

python benchmarks/report.py time REPORT.html
python benchmarks/report.py picture
"""

import shutil
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import chainanimacy

ROOT = Path(__file__).parent.parent
RUNS = 5
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def cpu_seconds(browser: Browser) -> float:
    """The work of all Chromium's processes so far, which a busy machine inflates far less."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(process["cpuTime"] for process in processes)


def time_report(browser: Browser, report: str) -> None:
    """Print the seconds until the cast is painted, and then until a chosen character is."""
    opening, choosing, working = [], [], []
    for _ in range(RUNS):
        page = browser.new_page(offline=True)
        used, started = cpu_seconds(browser), time.perf_counter()
        page.goto(Path(report).resolve().as_uri())
        page.evaluate(PAINTED)
        opening.append(time.perf_counter() - started)
        working.append(cpu_seconds(browser) - used)
        started = time.perf_counter()
        page.evaluate("document.querySelector('#cast button').click()")
        page.evaluate(PAINTED)
        choosing.append(time.perf_counter() - started)
        assert page.locator(".current").first.is_visible()
        page.close()
    for name, times in (("open", opening), ("open, CPU", working), ("choose", choosing)):
        print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


def take_picture(browser: Browser) -> None:
    """Write docs/report.png: the sample tale, with the lantern chosen."""
    page = browser.new_page(viewport={"width": 1280, "height": 1000}, device_scale_factor=1.5)
    page.set_content(chainanimacy.analyze(ROOT / "samples" / "the-lantern.txt").to_html())
    page.click("#cast >> text=lantern")
    page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=ROOT / "docs" / "report.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        match sys.argv[1:]:
            case ["time", report]:
                time_report(browser, report)
            case ["picture"]:
                take_picture(browser)
            case _:
                sys.exit(__doc__)
