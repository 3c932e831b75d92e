"""The same seeded games give the same answers and pictures in a page as natively."""

import json
import random
import subprocess
import unittest
from typing import Any

from browser import PROGRAMS, SOURCE, BrowserTest, cli

IN_PAGE = """
const [requests, done] = arguments;
// Firefox's driver sees the page's functions, but not its classes.
document.head.append(element("script", {}, "window.engineClass = Engine;"));
unpack("engine.wasm").then((code) => engineClass.start(code, "")).then((engine) =>
  done(JSON.stringify(requests.map((request) => {
    const answer = engine.ask(request);
    if (!request.startsWith("television")) {
      return answer;
    }
    const bytes = engine.bytesAt(answer.address, answer.width * answer.height * 4);
    const pixels = new Uint32Array(bytes.slice().buffer);
    return pixels.reduce((sum, pixel) => (sum * 31 + pixel) >>> 0, 0);
  })))).catch((error) => done(String(error)));
"""
BOARDS_OF_PAGE = """
unpack("page-data")
  .then((bytes) => arguments[0](JSON.parse(new TextDecoder().decode(bytes)).boards));
"""


class NativeEngine:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        self.requests: list[str] = []
        self.answers: list[Any] = []

    def ask(self, request: str) -> Any:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        self.requests.append(request)
        self.answers.append(json.loads(self.process.stdout.readline()))
        return self.answers[-1]


def play(engine: NativeEngine, board: Any, chance: random.Random) -> None:
    """Random moves with hints among them, and the television now and then."""
    width, height = engine.ask(f"begin {board['line']} {int(board['puzzle'])} 0")
    engine.ask("at 0 away 0")
    for now in range(700, 42000, 700):
        cell = f"{chance.randrange(width)} {chance.randrange(height)}"
        engine.ask(f"at {now} " + chance.choice([
            f"use {cell}", f"use {cell}", f"mark {cell}", "undo", "redo", "rub-out",
            "step " + chance.choice(["up", "down", "left", "right"]),
            "tool " + chance.choice(["dig", "dig", "flag", "pencil"])]))
        if now % 10500 == 700:
            engine.ask(f"hint {board['line']} {engine.ask(f'save {now}')}")
            engine.ask(f"television {now}")
    engine.ask(f"par {board['line']}")
    engine.ask(f"ending {board['line']} {engine.ask('save 42000')}")


class SamenessTest(BrowserTest):
    def test_seeded_games(self) -> None:
        codes = cli("generate", "rwb", "--size", "5x4", "--count", "3", "--seed", "1")
        for deal in ("fair", "random"):
            codes += cli("generate", "sweeper", "--size", "16x12", "--mines", "40", "--deal", deal,
                         "--count", "3", "--seed", "2")
        for pack, boards in (("clues", slice(-4, None)), ("rwb", slice(10, 16))):
            path = SOURCE / "resources" / "packs" / f"{pack}.flagday"
            shipped = cli("convert", str(path), "-", "--to", "code").splitlines(keepends=True)
            codes += "".join(shipped[boards])
        self.open(codes)
        with subprocess.Popen([PROGRAMS / "native_engine"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True) as process:
            native = NativeEngine(process)
            for seed, board in enumerate(self.browser.execute_async_script(BOARDS_OF_PAGE)):
                play(native, board, random.Random(seed))
        self.assertNotIn(None, native.answers)
        self.assertGreater(len(native.answers), 1000)
        in_page = json.loads(self.browser.execute_async_script(IN_PAGE, native.requests))
        for request, one, other in zip(native.requests, native.answers, in_page, strict=True):
            self.assertEqual(one, other, request)


if __name__ == "__main__":
    unittest.main()
