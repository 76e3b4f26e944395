"""The program that draws an SVG: a line of JSON in, and a PNG out.

It is a process of its own, since a deeply nested file crashes the renderer and a costly one never ends. While
it draws, no other thread can run, so a first process watches over it, and kills it when standard input
closes. That happens when fotogen gives up, and also when fotogen is killed.
"""

import json
import os
import subprocess
import sys
import threading


def draw() -> int:
    import resvg_py

    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))
    return 0


def watch() -> int:
    request = sys.stdin.buffer.readline()
    drawing = subprocess.Popen([sys.executable, "-P", __file__, "draw"], stdin=subprocess.PIPE)

    def await_the_end_of_input() -> None:
        os.read(0, 1)
        drawing.kill()

    threading.Thread(target=await_the_end_of_input, daemon=True).start()
    try:
        drawing.communicate(request)
    finally:
        drawing.kill()
    return drawing.wait()


if __name__ == "__main__":
    sys.exit(draw() if sys.argv[1:] else watch())
