"""Wins both games on a page by every kind of input, and has the program check the results."""

import unittest

from browser import BROWSER, BrowserTest, Cell, needs_chromium
from selenium.webdriver.common.keys import Keys

# The clues are a 1-2-1 along a wall, beside a hole.
SWEEPER = """flagday 2
game: sweeper
title: Wall
note: Count along the wall.

.*.*._
......

shown:
......
#####.
"""
SAFE: list[Cell] = [(2, 0), (0, 0), (4, 0), (5, 1)]

RWB = "flagday 1\ntitle: Walk\nshown: all\n\n@BB\nBBR\n"
# A shortest win. None is a flip.
WALK: list[Cell | None] = [None, (0, 1), (1, 1), (1, 0), (2, 0)]

# Waits in the page for a stop, since a round trip could outlast it on a busy machine.
CHOOSE = """
const [wanted, done] = arguments;
const line = [...document.querySelectorAll(".scan-name")].pop();
const press = () => ["keydown", "keyup"].forEach((type) =>
  document.body.dispatchEvent(new KeyboardEvent(type, { key: " ", bubbles: true })));
const look = () => {
  const name = line.textContent;
  const holds = name.split(/ · |; /).some((part) => (part + ",").startsWith(wanted + ","));
  if (holds || name.startsWith("Resting")) {
    watcher.disconnect();
    press();
    done(name);
  }
};
const watcher = new MutationObserver(look);
setTimeout(() => { watcher.observe(line, { childList: true }); look(); }, 520);
"""


class PlayTest(BrowserTest):
    def assert_won(self, stars: int, /, **review: object) -> None:
        self.assertEqual(self.stars(), stars)
        last = self.reviews(self.results())[-1]
        self.assertEqual({key: last[key] for key in ("outcome", *review)},
                         {"outcome": "won", **review})

    def choose(self, stop: str) -> None:
        """Presses the switch on each group that holds the stop, and then on the stop."""
        name = " · "
        while " · " in name or "; " in name or name.startswith("Resting"):
            name = self.browser.execute_async_script(CHOOSE, stop)

    def test_sweeper_by_mouse(self) -> None:
        self.open(SWEEPER)
        self.assertEqual(self.name_of((5, 0)), "row 1, column 6, hole")
        self.assertEqual(self.name_of((2, 1)), "row 2, column 3, two mines near")
        self.click((1, 0), right=True)
        self.assertEqual(self.name_of((1, 0)), "row 1, column 2, flag")
        for cell in SAFE:
            self.click(cell)
        self.assert_won(3, slips=0, guesses=0, stars=3)

    def test_rwb_by_mouse(self) -> None:
        self.open(RWB)
        self.wait(lambda: "par 5" in self.text("#counter"))
        self.click((1, 1), right=True)
        for cell in ((1, 0), (2, 0)):
            self.click(cell)
        self.one("#undo").click()
        self.wait(lambda: self.name_of((1, 0)) == "row 1, column 2, you are here")
        self.win_rwb_by_hints()
        self.assert_won(1)

    def win_rwb_by_hints(self) -> None:
        keys = {"up": Keys.UP, "down": Keys.DOWN, "left": Keys.LEFT, "right": Keys.RIGHT}
        while "You won" not in self.text("#message"):
            if not self.all("#hint-marks .route[d^=M]"):
                self.press("h")
                self.wait(lambda: self.all("#hint-marks .route[d^=M]"))
            way = self.text("#message").partition("Next: ")[2].partition(".")[0]
            self.press(keys.get(way, "f"))

    @unittest.skipIf(BROWSER == "webkit", "Its driver has no touch")
    def test_sweeper_by_touch(self) -> None:
        self.resize(360, 640, touch=True)
        self.open(SWEEPER)
        self.tap(self.cell((1, 0)), seconds=0.9)
        self.tap(self.one("#flag"))
        self.wait(lambda: self.all("#flag[aria-pressed=true]"))
        self.tap(self.cell((3, 0)))
        self.assertIn("0 mine", self.text("#counter"))
        self.tap(self.one("#dig"))
        self.wait(lambda: self.all("#dig[aria-pressed=true]"))

        for cell in SAFE:
            self.tap(self.cell(cell))
        self.assert_won(3, slips=0, guesses=0)

    @unittest.skipIf(BROWSER == "webkit", "Its driver has no touch")
    def test_rwb_by_touch(self) -> None:
        self.resize(360, 640, touch=True)
        self.open(RWB)
        x, y = self.middle_of(self.one("#frame"))
        self.tap(self.one("#flip"))
        self.wait(lambda: "1 move" in self.text("#counter"))
        self.touch([(x, y), (x, y + 40), (x, y + 80)])
        self.wait(lambda: self.name_of((0, 1)) == "row 2, column 1, you are here")
        self.tap(self.one("#restart"))
        self.wait(lambda: "0 move" in self.text("#counter"))
        for moves, step in enumerate(WALK, 1):
            self.tap(self.one("#flip") if step is None else self.cell(step))
            self.wait(lambda: f"{moves} move" in self.text("#counter"))
        self.assert_won(3)

    @needs_chromium
    def test_two_fingers_zoom_and_dig_nothing(self) -> None:
        self.resize(360, 640, touch=True)
        self.open(SWEEPER)
        side = self.cell((0, 0)).size["width"]
        x, y = self.middle_of(self.one("#frame"))
        self.touch([(x - 30, y), (x - 45, y)], [(x + 30, y), (x + 45, y)])
        self.assertGreater(self.cell((0, 0)).size["width"], side * 1.3)
        self.touch([(x - 90, y), (x - 20, y)], [(x + 90, y), (x + 20, y)])
        self.assertLessEqual(self.cell((0, 0)).size["width"], side)
        self.assertFalse(self.one("#undo").is_enabled())

    def test_both_games_by_one_switch(self) -> None:
        boards = [board.partition("\n")[2] for board in (SWEEPER, RWB)]
        self.open("flagday 2\npack: Two\n---\n" + "---\n".join(boards))
        self.run_script("localStorage.setItem('flagday 1/stepTime', 300)")
        self.browser.refresh()
        self.wait_for_start()
        self.actions().key_down(" ").pause(3.2).key_up(" ").perform()
        self.wait(lambda: self.all(".scanning"))
        self.choose("Play")
        for x, y in SAFE:
            self.choose(f"row {y + 1}, column {x + 1}")
        self.assertEqual(self.stars(), 3)
        self.choose("Next board")
        for step in WALK:
            self.choose("Flip" if step is None else f"row {step[1] + 1}, column {step[0] + 1}")
        self.assertEqual(self.stars(), 3)
        for stop in ("Send results", "a"):
            self.choose(stop)
        results = self.one("#results").get_property("value")
        self.assertIn("player: A\n", results)
        self.assertEqual(results.count("one-switch: yes"), 2)
        self.assertEqual([review["outcome"] for review in self.reviews(results)], ["won", "won"])

    def test_a_slip_a_proof_and_the_pencil_by_keys(self) -> None:
        self.open(SWEEPER)
        self.click((0, 1))
        self.press(Keys.UP, "p", " ")
        self.assertEqual(self.browser.switch_to.active_element.get_attribute("aria-label"),
                         "row 1, column 1, covered, maybe safe")
        self.press(Keys.RIGHT, " ")
        self.assertIn("cannot be met", self.name_of((0, 1)))
        self.one("#rubOut").click()
        self.assertEqual(self.all(".maybe-safe, .broken"), [])

        self.press("p", "h")
        self.wait(lambda: "Look at" in self.text("#message"))
        self.press("h")
        self.assertEqual([self.text("#message b"), self.text("#hint-marks text")], ["A", "A"])
        self.assertIn("A is row 1, column", self.text("#spoken"))

        self.click((3, 0))
        self.assertIn("A slip", self.text("#message"))
        self.assertEqual(self.name_of((1, 0)), "row 1, column 2, covered")
        unsolved = self.results()
        self.assertNotIn("*", unsolved)
        self.assertIn("hints: 1\n", unsolved)
        self.assertEqual([(one["outcome"], one["slips"]) for one in self.reviews(unsolved)],
                         [("open", 1)])
        self.one("#close").click()
        for cell in SAFE:
            self.click(cell)
        self.assert_won(2, slips=1, stars=2)

    def test_a_board_that_needs_a_guess_can_be_lost(self) -> None:
        self.open("...*\n....\n*...\n")
        self.assertFalse(self.one("#pencil").is_displayed())
        self.click((3, 0))
        self.wait(lambda: "Boom" in self.text("#message"))
        self.assertEqual(self.reviews(self.results())[0]["outcome"], "lost")


if __name__ == "__main__":
    unittest.main()
