"""Presses the one switch at random in a real window for three minutes, with bounces and gaps, and
then finds Home and a game by what the scan says on the bus."""

import os
import random
import time
import unittest

import pyatspi
from desktop import DesktopTest, find, wait_for, xdotool

SECONDS = 180
# How the best stops begin, the best first: the way to a game, out of a question, and to Home.
WAYS = ("Free play: EASY", "Sweeper", "From “Lesson", "From “Red, White", "From “Continue", "Home",
        "From “Home", "Keep as a draft", "Stay", "File", "Menu", "Cancel", "Close", "Keep ", "OK",
        "Start at one", "Dig at one", "Change back", "Continue", "Play", "From ", "Back out")


def press(seconds: float = 0.05) -> None:
    xdotool("keydown", "space", "sleep", str(seconds), "keyup", "space")


class RandomSwitchTest(DesktopTest):
    def test_home_and_a_game_stay_in_reach(self) -> None:
        program = self.launch()
        luck = random.Random(int(os.environ.get("FLAGDAY_RANDOM_SEED", "1")))
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            for _ in range(luck.randint(1, 5) if luck.random() < 0.15 else 0):
                press(luck.uniform(0.3, 1.6))
                time.sleep(luck.uniform(0.04, 0.15))
            if luck.random() < 0.5:
                press(luck.uniform(0, 0.3))
                time.sleep(luck.uniform(0.05, 0.9))
            press(luck.uniform(0, 0.3))
            time.sleep(luck.uniform(0, 4))
        self.assertIsNone(program.poll())

        # A change that is on trial runs out.
        time.sleep(40)
        # Scanning starts if it is off. If it is on, this is one more choice.
        press(4)
        self.announcer: pyatspi.Accessible = wait_for(
            "speech", lambda: find(self.desktop, pyatspi.ROLE_STATUS_BAR))
        self.choose_until("Free play: EASY", WAYS)
        self.choose_until("Hint", ("Continue", "Play", "From "))

    def last_said(self) -> str:
        self.announcer.clearCache()
        return str(self.announcer.name).rpartition("\n")[2]

    def choose_until(self, goal: str, ways: tuple[str, ...]) -> None:
        """Lets each round go by once, and then takes the best of it."""
        seen: list[str] = []
        for _ in range(300):
            stop, before = self.last_said(), time.monotonic()
            best = next((one for way in ways for one in seen if one.startswith(way)), "")
            if stop == goal or stop == best:
                print("chose", stop, "of", seen)
                press()
                seen.clear()
            else:
                seen.append(stop)
            if stop == goal:
                return
            time.sleep(0.6)
            # A scan that rests, or has only one stop, says nothing more.
            wait_for("a stop",
                     lambda: self.last_said() != stop or time.monotonic() > before + 8)
            if self.last_said() == stop:
                press()
                seen.clear()
        self.fail(f"{goal} was never lit; last came {seen}")


if __name__ == "__main__":
    unittest.main()
