"""Runs the real program on the X server and the D-Bus that the test was given."""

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
from gi.repository import GLib

PROGRAM = sys.argv.pop(1)
PATIENCE_SECONDS = 40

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


def find(node: pyatspi.Accessible, role: int) -> pyatspi.Accessible | None:
    if node.getRole() == role:
        return node
    if node.getRole() == pyatspi.ROLE_TABLE:
        return None
    found = (find(child, role) for child in node if child is not None)
    return next((one for one in found if one is not None), None)


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE_SECONDS)


class DesktopTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        # The registry must be running before the program starts.
        self.desktop = pyatspi.Registry.getDesktop(0)

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
        process = subprocess.Popen(
            command,
            env=os.environ
            | dict.fromkeys(folders, str(self.folder))
            | {
                "PATH": f"{self.folder}:{os.environ['PATH']}",
                "LANGUAGE": "en",
                "LC_ALL": "C.UTF-8",
                "PULSE_SERVER": f"unix:{self.folder}/none",
                "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
                "QT_QPA_PLATFORM": "xcb",
                # Orca logs what it says without a speech service, and so leaves none running.
                "SPEECHD_CMD": "/bin/false",
            },
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def launch(self, board: str = "") -> subprocess.Popen[bytes]:
        (self.folder / "board.txt").write_text(board)
        boards = [self.folder / "board.txt"] if board else []
        program = self.start(PROGRAM, "--data-dir", self.folder / "data", *boards)
        xdotool("search", "--sync", "--onlyvisible", "--class", "flagday", "windowfocus")
        return program
