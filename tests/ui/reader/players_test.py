"""A switch player and a mouse player take turns in a real window, across restarts."""

import json
import sqlite3
import subprocess
import time
import unittest
from contextlib import closing

import pyatspi
from desktop import PROGRAM, DesktopTest, find, wait_for, xdotool

SETTINGS = "[rwb]\ntaught=true\n[sweeper]\ntaught=true\n"


def named(node: pyatspi.Accessible, start: str) -> pyatspi.Accessible | None:
    """The button in sight whose name starts so."""
    if node.getRole() == pyatspi.ROLE_PUSH_BUTTON and node.name.startswith(start):
        usable = {pyatspi.STATE_SHOWING, pyatspi.STATE_ENABLED} <= set(node.getState().getStates())
        return node if usable else None
    if node.getRole() in (pyatspi.ROLE_TABLE, pyatspi.ROLE_MENU_BAR):
        return None
    found = (named(child, start) for child in node if child is not None)
    return next((one for one in found if one is not None), None)


class PlayersTest(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.data = self.folder / "data"
        (self.data / "players/2").mkdir(parents=True)
        (self.data / "settings.ini").write_text(SETTINGS)
        (self.data / "players/2/settings.ini").write_text(
            SETTINGS + "[switch]\non=true\npaceOffered=true\nstepTime=15\nloopsBeforeRest=20\n")
        (self.data / "players.json").write_text(json.dumps(
            {"version": 1, "players": {"1": {"name": "Mouse"}, "2": {"name": "Switch"}}}))
        # Only a window manager shows whether the next player's window gets the keyboard.
        # It can miss a window that appears while it is starting.
        ready = self.folder / "ready"
        self.start("openbox", "--startup", f"touch {ready}")
        wait_for("the window manager", ready.exists)

    def restart(self, program: subprocess.Popen[bytes], *options: str) -> subprocess.Popen[bytes]:
        program.terminate()
        self.assertEqual(program.wait(), 0)
        return self.start(PROGRAM, "--data-dir", self.data, *options)

    def wait_for_window(self, player: str) -> None:
        command = ["xdotool", "getactivewindow", "getwindowname"]
        wait_for(f"the window of {player}", lambda: player.encode() in subprocess.run(
            command, capture_output=True, check=False).stdout)

    def click(self, name: str) -> None:
        button: pyatspi.Accessible = wait_for(name, lambda: named(self.desktop, name))
        time.sleep(0.3)
        box = button.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        xdotool("mousemove", str(box.x + box.width // 2), str(box.y + box.height // 2),
                "click", "1")

    def press_at(self, *stops: str) -> None:
        """Presses when the scan has lit a stop whose name starts so, for each in turn."""
        for stop in stops:
            announcer: pyatspi.Accessible = wait_for(
                "speech", lambda: find(self.desktop, pyatspi.ROLE_STATUS_BAR))

            def is_lit() -> bool:
                announcer.clearCache()
                return str(announcer.name).rpartition("\n")[2].startswith(stop)

            wait_for(f"the stop {stop}", is_lit)
            xdotool("key", "space", "sleep", "0.6")

    def answer_by_switch(self) -> None:
        """No press answers a question within a second of its being asked."""
        wait_for("the greeting", lambda: named(self.desktop, "It’s me"))
        xdotool("sleep", "1.5", "key", "space")

    def games_begun(self, folder: str) -> int:
        with closing(sqlite3.connect(self.data / folder / "flagday.sqlite")) as database:
            return int(database.execute("SELECT count(*) FROM rounds").fetchone()[0])

    def last_player(self) -> int:
        return int(json.loads((self.data / "players.json").read_text()).get("last", 1))

    def test_they_take_turns(self) -> None:
        program = self.start(PROGRAM, "--data-dir", self.data)
        self.wait_for_window("Mouse")
        self.click("Mouse: change player")
        self.click("Switch")
        self.wait_for_window("Switch")
        self.answer_by_switch()
        wait_for("the turn to be kept", lambda: self.last_player() == 2)

        # One Esc by the other player does not outlast a restart.
        xdotool("key", "Escape")
        program = self.restart(program)
        self.wait_for_window("Switch")
        self.press_at("Switch: change player", "Mouse")
        self.wait_for_window("Mouse")
        self.click("It’s me")
        wait_for("the turn to be kept", lambda: self.last_player() == 1)

        program = self.restart(program, "RR@/RBB")
        self.wait_for_window("Mouse")
        xdotool("sleep", "0.5", "key", "Left")
        # A hold with a gap in it calls the switch player, in the middle of the other's game.
        xdotool("keydown", "space", "sleep", "1", "keyup", "space", "sleep", "0.06",
                "keydown", "space", "sleep", "3", "keyup", "space")
        self.wait_for_window("Switch")
        self.answer_by_switch()
        wait_for("the turn to be kept", lambda: self.last_player() == 2)

        program = self.restart(program, "--player", "mouse")
        self.wait_for_window("Mouse")
        program.terminate()
        program.wait()
        self.assertEqual((self.games_begun("."), self.games_begun("players/2")), (1, 0))
        self.assertNotIn("on=true", (self.data / "settings.ini").read_text())


if __name__ == "__main__":
    unittest.main()
