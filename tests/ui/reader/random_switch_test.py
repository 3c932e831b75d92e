"""Presses the one switch at random in a real window, and then finds Home and a game by what the
scan's strip says on the bus. FLAGDAY_RANDOM_SECONDS sets for how long."""

import os
import random
import time
import unittest

import pyatspi
from desktop import DesktopTest, wait_for, xdotool
from gi.repository import Atspi

SECONDS = int(os.environ.get("FLAGDAY_RANDOM_SECONDS", "20"))
# The way out of whatever is being asked, and on towards Home.
HOMEWARD = ("Home", "File", "Menu", "Cancel", "Stay", "Keep as a draft", "Keep playing", "OK",
            "Start at one step", "Dig at one press", "Change back", "Keep scanning", "Resting",
            "Take your time", "Continue", "Play")


def press(seconds: float = 0.05) -> None:
    xdotool("keydown", "space", "sleep", str(seconds), "keyup", "space")


class RandomSwitchTest(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.said: list[str] = []
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")

    def hear(self, event: Atspi.Event) -> None:
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.said.append(event.source.name.splitlines()[-1])

    def next_stop(self) -> str:
        wait_for("the events so far", lambda: True)
        self.said.clear()
        return wait_for("a stop", lambda: self.said)[-1]

    def test_home_and_a_game_stay_in_reach(self) -> None:
        program = self.launch()
        luck = random.Random(int(os.environ.get("FLAGDAY_RANDOM_SEED", "1")))
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            press(luck.uniform(0, 5 if luck.random() < 0.15 else 0.3))
            time.sleep(luck.uniform(0, 4))
        self.assertIsNone(program.poll())

        # Scanning starts if it is off. If it is on, this is one more choice.
        press(4)
        self.choose_until("Play Sweeper", HOMEWARD + ("Sweeper",))
        self.choose_until("Hint", ("Play", "Continue"))

    def choose_until(self, goal: str, ways: tuple[str, ...]) -> None:
        seen: list[str] = []
        for _ in range(200):
            stop = self.next_stop()
            if stop == goal:
                press()
                return
            # Once round, to see what there is; then the best of it.
            best = next((one for way in ("Sweeper",) + ways for one in seen if one.startswith(way)), "")
            if stop in seen and stop == (best or "Back out") or stop.startswith(("Rest", "Take y")):
                press()
                seen.clear()
            else:
                seen.append(stop)
        self.fail(f"{goal} was never lit; last came {seen}")


if __name__ == "__main__":
    unittest.main()
