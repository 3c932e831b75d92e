"""Plays the real program as a screen reader would. Needs an X server and a D-Bus of its own."""

import unittest

import pyatspi
from desktop import DesktopTest, find, wait_for, xdotool
from gi.repository import Atspi

EVENTS = ("object:state-changed", "object:property-change:accessible-name")


class AtSpiTest(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.heard: list[tuple[str, str, str]] = []
        pyatspi.Registry.registerEventListener(self.hear, *EVENTS)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, *EVENTS)

    def hear(self, event: Atspi.Event) -> None:
        change = str(event.type).rsplit(":", 1)[-1]
        if change == "accessible-name" or event.detail1:
            self.heard.append((change, event.source.getRoleName(), event.source.name))

    def expect(self, change: str, role: str, name: str) -> None:
        wait_for(f"{change} of {name}", lambda: (change, role, name) in self.heard)

    def play(self, board: str) -> pyatspi.Table:
        (self.folder / "data").mkdir()
        (self.folder / "data/settings.ini").write_text("[sweeper]\ntaught=true\n")
        self.launch(board)
        node: pyatspi.Accessible = wait_for("a table",
                                            lambda: find(self.desktop, pyatspi.ROLE_TABLE))
        return node.queryTable()

    def test_a_game_is_read_played_and_announced(self) -> None:
        table = self.play("@..*./...*./*****")
        self.assertEqual((table.nRows, table.nColumns), (3, 5))
        self.expect("focused", "list item", "row 1, column 1, safe start")

        xdotool("key", "Return")
        self.expect("accessible-name", "list item", "row 1, column 1, no mines near")
        self.expect("showing", "notification", "An area opened. Safe tiles left: 2.")
        xdotool("key", "Right", "Right")
        self.expect("focused", "list item", "row 1, column 3, two mines near")

        table.getAccessibleAt(0, 4).queryAction().doAction(0)
        self.expect("showing", "notification", "Dug: two mines near. Safe tiles left: 1.")
        self.assertEqual(table.getAccessibleAt(2, 4).name, "row 3, column 5, covered")

    def test_the_largest_board_is_read_cell_by_cell(self) -> None:
        table = self.play("\n".join(["@*" + "." * 253] + ["." * 255] * 254))
        self.assertEqual(table.getAccessibleAt(254, 254).name, "row 255, column 255, covered")
        xdotool("key", "Down")
        self.expect("focused", "list item", "row 2, column 1, covered")


if __name__ == "__main__":
    unittest.main()
