"""Plays the real program as a screen reader would. Needs an X server and a D-Bus of its own."""

import os
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pyatspi
from gi.repository import Atspi, GLib

PROGRAM = sys.argv.pop(1)
PATIENCE_SECONDS = 30
EVENTS = ("object:state-changed", "object:property-change:accessible-name")

Found = TypeVar("Found")


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(may_block=False):
            pass
        if found := look():
            return found
        time.sleep(0.05)
    raise AssertionError(f"Waited in vain for {what}")


def find_table(node: pyatspi.Accessible) -> pyatspi.Accessible | None:
    if node.getRole() == pyatspi.ROLE_TABLE:
        return node
    return next(filter(None, (find_table(child) for child in node if child is not None)), None)


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE_SECONDS)


class AtSpiTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.heard: list[tuple[str, str, str]] = []
        # The registry must be running before the program starts.
        self.desktop = pyatspi.Registry.getDesktop(0)
        pyatspi.Registry.registerEventListener(self.hear, *EVENTS)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, *EVENTS)

    def hear(self, event: Atspi.Event) -> None:
        change = str(event.type).rsplit(":", 1)[-1]
        if change == "accessible-name" or event.detail1:
            self.heard.append((change, event.source.getRoleName(), event.source.name))

    def expect(self, change: str, role: str, name: str) -> None:
        wait_for(f"{change} of {name}", lambda: (change, role, name) in self.heard)

    def play(self, board: str) -> pyatspi.Table:
        (self.folder / "settings.ini").write_text("[sweeper]\ntaught=true\n")
        (self.folder / "board.txt").write_text(board)
        program = subprocess.Popen(
            [PROGRAM, "--data-dir", self.folder, self.folder / "board.txt"],
            env=os.environ
            | {
                "LC_ALL": "C.UTF-8",
                "PULSE_SERVER": f"unix:{self.folder}/none",
                "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
                "QT_QPA_PLATFORM": "xcb",
            },
        )
        self.addCleanup(program.wait)
        self.addCleanup(program.terminate)
        node: pyatspi.Accessible = wait_for("a table", lambda: find_table(self.desktop))
        xdotool("search", "--sync", "--onlyvisible", "--class", "flagday", "windowfocus")
        return node.queryTable()

    def test_a_game_is_read_played_and_announced(self) -> None:
        table = self.play("@..*./...*./*****")
        self.assertEqual((table.nRows, table.nColumns), (3, 5))
        self.expect("focused", "table cell", "row 1, column 1, safe start")

        xdotool("key", "Return")
        self.expect("accessible-name", "table cell", "row 1, column 1, no mines near")
        self.expect("showing", "notification", "An area opened. Safe tiles left: 2.")
        xdotool("key", "Right", "Right")
        self.expect("focused", "table cell", "row 1, column 3, two mines near")

        table.getAccessibleAt(0, 4).queryAction().doAction(0)
        self.expect("showing", "notification", "Dug: two mines near. Safe tiles left: 1.")
        self.assertEqual(table.getAccessibleAt(2, 4).name, "row 3, column 5, covered")

    def test_the_largest_board_is_read_cell_by_cell(self) -> None:
        table = self.play("\n".join(["@*" + "." * 253] + ["." * 255] * 254))
        self.assertEqual(table.getAccessibleAt(254, 254).name, "row 255, column 255, covered")
        xdotool("key", "Down")
        self.expect("focused", "table cell", "row 2, column 1, covered")


if __name__ == "__main__":
    unittest.main()
