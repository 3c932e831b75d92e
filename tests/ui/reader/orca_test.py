"""Checks what the real Orca says at its default settings. With -v, it prints all of it."""

import os
import pty
import re
import sys
import threading
import time
import unittest

from desktop import DesktopTest, wait_for, xdotool


def places_after(words: str, said: str) -> list[tuple[int, int]]:
    """The rows and columns in the sentence that begins with these words."""
    sentence = said.partition(words)[2].partition(".")[0]
    return [(int(row), int(column))
            for row, column in re.findall(r"row (\d+), column (\d+)", sentence)]


class OrcaTest(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.said: list[str] = []
        # Orca refuses to start if pgrep finds another, such as the one that the user is running.
        (self.folder / "pgrep").symlink_to("/bin/false")
        # To a terminal, Orca writes its log a line at a time.
        log, terminal = pty.openpty()
        threading.Thread(target=self.listen, args=[log], daemon=True).start()
        self.start("/usr/bin/python3", "/usr/bin/orca", "--debug-file", os.ttyname(terminal))
        wait_for("Orca", lambda: self.said)

    def listen(self, log: int) -> None:
        speech = ""
        for line in os.fdopen(log, errors="replace"):
            speech += line if speech else line.partition("SPEECH OUTPUT: '")[2]
            # The voice's settings end an utterance, which may have several lines.
            if whole := re.match(r"(.*)' ?(voice=\w+)?\{", speech, re.DOTALL):
                self.said.append(whole[1])
                speech = ""
                if "-v" in sys.argv:
                    print("   ", whole[1])

    def press(self, key: str, expected: str) -> str:
        """Returns all that the key made Orca say."""
        first = len(self.said)
        if key:
            xdotool("key", key)
        wait_for(f"{expected!r} after {key}", lambda: expected in " ".join(self.said[first:]))
        time.sleep(0.3)
        return " ".join(self.said[first:])

    def tab_to(self, name: str) -> str:
        for _ in range(20):
            if name in (heard := self.press("Tab", ".")):
                return heard
        self.fail(f"Tab does not reach {name}")

    def go_to(self, row: int, column: int) -> None:
        """By the keys that a player would use who has only heard the place."""
        xdotool("key", "--delay", "60", "Home", "Prior", *["Down"] * (row - 1),
                *["Right"] * (column - 1))
        self.press("n", f"row {row}, column {column}, ")

    def hear_hint(self) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """Asks for each line of a proof, and returns the mines and the safe tiles that it names."""
        mines: list[tuple[int, int]] = []
        first = ""
        for _ in range(12):
            line = self.press("h", "row ")
            look = line.partition("Look at")[0][-60:]
            if look == first:
                break
            first = first or look
            mines += places_after("Mines: ", line)
            if safe := places_after("Go for ", line):
                return mines, safe
        return mines, []

    def test_a_hard_puzzle_is_solved_from_its_spoken_proofs(self) -> None:
        self.launch(".*.*./..*../@..../..*../.*.*.")
        self.press("", "Play push button")
        self.press("Return", "safe start")
        self.press("Return", "An area opened")
        self.go_to(1, 5)
        self.press("q", "Pencil, on")
        self.press("Return", "maybe safe")
        self.press("Return", "maybe a mine")
        self.press("shift+q", "")
        self.press("q", "Pencil, off")
        flagged: set[tuple[int, int]] = set()
        for _ in range(20):
            mines, safe = self.hear_hint()
            for place in safe or sorted(set(mines) - flagged):
                self.go_to(*place)
                flagged.add(place)
                heard = self.press("Return" if safe else "f", ".")
                self.assertNotIn("That was a mine", heard)
                if "You won" in " ".join(self.said):
                    return
        self.fail("The proofs did not lead to a win")

    def test_a_loss_is_reviewed(self) -> None:
        self.launch()
        self.press("", "Lesson 1")
        for _ in range(4):
            self.press("Tab", "push button")
        self.press("Return", "Start with the lessons")
        self.press("Escape", "row ")
        self.press("Return", "An area opened")
        for _ in range(20):
            mines, safe = self.hear_hint()
            self.go_to(*(mines or safe)[0])
            if mines:
                break
            self.press("Return", "Safe tiles left")
        place = "row {}, column {}".format(*mines[0])
        self.press("Return", "lunder")
        self.tab_to("Review")
        self.press("Return", "Play or pause")
        self.press("Home", "Before the first step")
        while "Next comes" not in (step := self.press("ctrl+y", "Step ")) or place not in step:
            self.assertRegex(step, r"a dig at row \d+, column \d+")
        safe_dig, _, next_dig = step.partition("Next comes")
        self.assertNotIn("lunder", safe_dig)
        self.assertIn("lunder", next_dig)
        self.assertIn("lunder", self.press("ctrl+y", f"a dig at {place}, exploded mine"))
        self.tab_to(f"{place}, exploded mine")
        self.press("shift+n", "exploded mine")
        self.press("Up" if mines[0][0] > 1 else "Down", f"column {mines[0][1]}")
        self.assertRegex(self.tab_to("Timeline"), r"Timeline of (\d+) step\S* slider \1")

    def test_sweeper_is_won(self) -> None:
        self.launch("@../.../*.*")
        rules = self.press("", "Play push button")
        self.assertEqual(rules.count("Dig every tile"), 1)
        self.press("Return", "row 1, column 1, safe start")
        self.press("Return", "An area opened")
        self.assertEqual(self.press("Down", "row 2, column 1").count("column"), 1)
        self.press("j", "row 2, column 2, two mines near")
        self.press("i", "To clean: 1")
        self.press("o", "exact chance")
        self.press("Down", "row 3, column 2, covered, 0% chance of a mine")
        self.press("Left", "100% chance")
        self.assertTrue(any("Go for row 3" in self.press("h", "Look at") for _ in range(5)))
        self.assertEqual(self.press("Return", "You won").count("You won"), 1)

    def test_red_white_and_blue_is_won(self) -> None:
        self.launch("@B/RR")
        self.press("", "Play push button")
        self.press("Return", "you are here")
        self.press("Right", "Blocked by blue")
        self.press("Down", "row 2, column 1, you are here")
        self.press("Right", "You won")
        time.sleep(1)
        self.assertEqual(" ".join(self.said).count("You won"), 1)

    def test_a_board_tells_its_keys_and_can_be_looked_round(self) -> None:
        self.launch("@B/RR")
        self.press("", "Play push button")
        keys = self.press("Return", "lists these keys")
        for key in ("I says", "N says", "H gives", "M opens"):
            self.assertIn(key, keys)
        self.press("Up", "Top edge")
        self.press("shift+Right", "row 1, column 2, white")
        self.press("Next", "row 2, column 2, white")
        self.press("shift+n", "Row 2: white, white")
        self.press("Down", "row 2, column 1, you are here")
        self.assertNotIn("column", self.press("alt+f", "Home"))
        self.press("Down", "Open")

    def test_the_statistics_of_a_level_are_read(self) -> None:
        self.launch("@B/RR")
        self.press("", "Play push button")
        self.press("Return", "you are here")
        self.press("Down", "row 2, column 1")
        self.press("Right", "You won")
        self.press("ctrl+h", "Progress")
        for tab in ("Overview", "High scores", "Games", "Statistics"):
            self.press("Tab", tab)
        self.press("Return", "Played")
        for control in ("Red, White and Blue", "Sweeper", "All levels"):
            self.press("Tab", control)
        self.press("Right", "Best time")
        self.press("Tab", "Played: 1")
        self.press("Tab", "Won: 1")

    def test_a_board_is_designed(self) -> None:
        self.launch()
        self.press("", "Lesson 1")
        self.press("Tab", "Free play: 4×4")
        self.press("Tab", "Change")
        self.assertIn("4×4", self.press("Return", "spin button"))
        self.press("Right", "5×5")
        self.press("Escape", "Change")
        self.press("ctrl+d", "New board")
        self.press("Return", "row 1, column 1")
        self.press("Return", "row 1, column 1, red")
        self.press("ctrl+a", "Selected: 6×6")
        for row in (2, 3, 4):
            self.press("Down", f"row {row}, column 1, blue, selected")
        for column in (2, 3):
            self.press("Right", f"column {column}")
        self.press("Right", "start")
        self.press("t", "radio button")
        self.press("ctrl+s", "Saved to your boards")
        self.press("ctrl+comma", "Settings")
        self.press("Tab", "General page tab")
        self.press("F8", "Find my pace")
        self.press("", "Start at one step a second")


if __name__ == "__main__":
    unittest.main()
