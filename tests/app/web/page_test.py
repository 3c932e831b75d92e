"""The page as a file: what it holds, where it runs, and what it keeps."""

import functools
import http.server
import json
import subprocess
import threading
import unittest

from browser import BROWSER, PROGRAMS, SOURCE, BrowserTest, cli, needs_chromium
from selenium.webdriver.common.keys import Keys

PACKS = SOURCE / "resources" / "packs"
WALK = "title: Walk\nshown: all\n\n@R\nBR\n"


def pack_of(*boards: str, keys: str = "") -> str:
    return f"flagday 3\npack: Week 1\nid: w1\n{keys}" + "".join(f"---\n{one}" for one in boards)


class QuietHost(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class PageTest(BrowserTest):
    def test_fifty_boards_are_under_a_megabyte_and_open_as_the_pack(self) -> None:
        codes = cli("generate", "sweeper", "--size", "30x16", "--mines", "99", "--count", "50",
                    "--seed", "1")
        pack = cli("convert", "-", "-", "--to", "flagday", text=codes).replace(
            "flagday 1\npack:", "flagday 3\npack: Big\nnote: One.\nnote:\nnote: Two.\nrevision: 4")
        page = self.write_page(pack)
        self.assertLess(page.stat().st_size, 1_000_000)
        self.assertEqual(cli("convert", str(page), "-", "--to", "flagday"), pack)
        self.assertNotRegex(page.read_text(), r"[.*@]{30}")

    def test_a_pack_that_is_too_large_is_refused_by_name(self) -> None:
        huge = "\n".join(["@" + "." * 253 + "*"] + ["." * 255] * 254) + "\n"
        for boards, limit in (([WALK] * 501, "500"), ([huge] * 8, "500,?000")):
            page = self.folder / "refused.html"
            run = subprocess.run([PROGRAMS / "flagday-cli", "convert", "-", page],
                                 input=pack_of(*boards), text=True, capture_output=True)
            self.assertEqual(run.returncode, 1)
            self.assertRegex(run.stderr, f"^[^\n]*“Week 1” is too large[^\n]*{limit}[^\n]*\n$")
            self.assertFalse(page.exists())

    def test_titles_and_notes_stay_text(self) -> None:
        sly = "</script></title><b id=sly>{{scripts}} %1 &amp; <!--"
        page = self.write_page(f"flagday 3\ntitle: {sly}\nnote: {sly}\nnote: Two.\n\n@R\nBR\n")
        self.visit(page.as_uri())
        self.assertEqual([self.browser.title, self.text("#title"), self.text("#message")],
                         [sly, sly, sly + "\nTwo."])
        self.assertEqual(self.all("#sly"), [])
        self.assertEqual(json.loads(cli("info", str(page), "--json"))["title"], sly)

    def test_progress_outlasts_a_visit_and_a_revision(self) -> None:
        self.open(pack_of("id: a\n" + WALK, "id: b\nshown: all\n\n@RR\nBBR\n"))
        self.one("#start").click()
        self.press(Keys.RIGHT, Keys.DOWN)
        self.assertEqual(self.stars(), 3)
        self.one("#next").click()
        self.press(Keys.RIGHT)

        self.open(pack_of("id: a\n\n@B\nRR\n", "id: b\nshown: all\n\n@RR\nBBR\n",
                          keys="revision: 2\n"))
        self.assertIn("0 of 2 solved", self.text("#pack"))
        self.all(".shelf button")[1].click()
        self.assertEqual(self.name_of((1, 0)), "row 1, column 2, you are here")
        results = self.results("Zoë Ż")
        self.assertCountEqual([one["outcome"] for one in self.reviews(results)], ["won", "open"])
        self.assertIn("player: Zoë Ż\npack: Week 1\nid: w1\nrevision: 2\ndate: 2", results)
        if BROWSER != "webkit":
            self.one("#saveFile").click()
            saved = self.folder / "Week-1-results-Zoë-Ż.flagday"
            self.wait(lambda: saved.exists() and saved.read_text() == results)

        self.one("#close").click()
        for control in ("#menu", "#forget", "#forgetNow"):
            self.one(control).click()
        self.assertEqual(self.text("#start"), "Play")

    def test_it_plays_from_a_host_in_a_frame_with_no_storage(self) -> None:
        self.write_page("flagday 1\n" + WALK)
        (self.folder / "host.html").write_text(
            '<link rel="icon" href="data:,">'
            '<iframe src="page.html" sandbox="allow-scripts" width="700" height="600"></iframe>')
        handler = functools.partial(QuietHost, directory=str(self.folder))
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            self.addCleanup(host.shutdown)
            self.browser.get(f"http://127.0.0.1:{host.server_port}/host.html")
            self.browser.switch_to.frame(0)
            self.wait_for_start()
            self.one("#hint").click()
            self.wait(lambda: "Next: right" in self.text("#message"))
            self.click((1, 0))
            self.click((1, 1))
            self.assertEqual(self.stars(), 1)
            self.assertEqual(self.reviews(self.results())[0]["outcome"], "won")
            host.shutdown()

    @needs_chromium
    def test_it_asks_the_network_for_nothing(self) -> None:
        self.browser.get_log("performance")
        self.open((PACKS / "clues.flagday").read_text())
        for control in ("#start", "#atari", "#hint"):
            self.one(control).click()
        self.wait(lambda: self.all("#hint-marks *"))
        events = [json.loads(line["message"])["message"]
                  for line in self.browser.get_log("performance")]
        addresses = [event["params"]["request"]["url"] for event in events
                     if event["method"] == "Network.requestWillBeSent"]
        self.assertEqual([one for one in addresses if not one.startswith(("data:", "blob:"))],
                         [self.browser.current_url])

    def test_the_television_follows_the_game(self) -> None:
        self.open("flagday 1\n" + WALK)
        self.one("#atari").click()
        picture = "return document.getElementById('screen').toDataURL()"
        before = self.run_script(picture)
        self.click((1, 0))
        self.wait(lambda: self.run_script(picture) != before)

    @needs_chromium
    def test_it_fits_every_screen_in_every_language(self) -> None:
        overflowing = """const parts = [...document.querySelectorAll("#play button, #frame")];
        return parts.filter((one) => {
            const box = one.getBoundingClientRect();
            return box.width > 0 && (box.left < 0 || box.right > arguments[0] ||
                box.bottom > arguments[1] || box.height < 44);
        }).map((one) => one.id)"""
        for language, name in (("en", "row 1"), ("de", "Zeile 1"), ("pl", "wiersz 1")):
            self.open((PACKS / "clues.flagday").read_text(), language)
            self.one("#start").click()
            self.one("#pencil").click()
            self.assertEqual(self.one("html").get_attribute("lang"), language)
            self.assertIn(name, self.name_of((0, 0)))
            for size in ((360, 640), (640, 360), (768, 1024), (1366, 680)):
                self.resize(*size, touch=True)
                self.assertEqual(self.run_script(overflowing, *size), [], (language, size))

    @needs_chromium
    def test_it_follows_the_theme_and_reduced_motion(self) -> None:
        style = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
        self.open("flagday 1\n" + WALK)
        self.press(Keys.RIGHT, Keys.DOWN)
        seen = []
        for theme, motion in (("dark", "reduce"), ("light", "no-preference")):
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
                {"name": "prefers-color-scheme", "value": theme},
                {"name": "prefers-reduced-motion", "value": motion}]})
            seen.append((self.run_script(style, "body", "backgroundColor"),
                         self.run_script(style, "#board", "animationName")))
        self.assertEqual(seen, [("rgb(17, 19, 27)", "none"), ("rgb(243, 241, 234)", "cheer")])

    def test_the_lessons_make_one_page(self) -> None:
        page = self.folder / "lessons.html"
        subprocess.run([SOURCE / "scripts" / "make-lessons-page", PROGRAMS / "flagday-cli", page],
                       check=True)
        boards = [json.loads(line) for line in cli("info", str(page), "--json").splitlines()]
        self.assertEqual({board["game"] for board in boards}, {"rwb", "sweeper"})
        self.assertTrue(all(board["note"] for board in boards))


if __name__ == "__main__":
    unittest.main()
