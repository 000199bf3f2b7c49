"""How much memory it takes to read or refuse 5 MB of TOML, in the shapes that cost the parser most."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tutor.stud.errors import StudError
from tutor.stud.phh import read_document

SIZE = 5 * 2**20
# The peak, as a multiple of the file's size.
TARGET = 20


def _repeated(start: str, piece: str, end: str = "") -> Callable[[int], str]:
    return lambda size: start + piece * (size // len(piece)) + end


def _numbered(line: str) -> Callable[[int], str]:
    return lambda size: "".join(line.replace("N", f"{number:06}") for number in range(size // (len(line) + 5)))


SHAPES = {
    "one number": _repeated("x = ", "1"),
    "one fraction": _repeated("x = 0.", "1_", "1"),
    "one hexadecimal": _repeated("x = 0x", "f"),
    "one key": _repeated("", "a-", " = 1"),
    "one string": _repeated('x = "🂡', "a", '"'),
    "escapes": _repeated('x = "🂡', "\\t", '"'),
    "open quotes": _repeated('x = "', '\\"'),
    "nested lists": _repeated("x = ", "["),
    "many fractions": _repeated("x = [", "1.0,", "]"),
    "many strings": _repeated("x = [", '"ā",', "]"),
    "many lists": _repeated("x = [", "[[]],", "]"),
    "many inline tables": _repeated("x = [", "{a=1},", "]"),
    "blank lines": _repeated("", "  \r\n", "🂡"),
    "comments": _repeated("", "#\n  "),
    "many fields": _numbered("N=1.0\n"),
    "many headings": _numbered("[N]\n"),
    "many named lists": _numbered("N=[]\n"),
    "headings among wide text": lambda size: _numbered("[N]\n")(size // 16) + f"#🂡{'a' * 10**5}\r\n" * 48 + "?",
    "fields among wide text": lambda size: _numbered("N=1.0\n")(size // 3) + f"#🂡{'a' * 10**5}\r\n" * 34 + "?",
    "dotted keys": _numbered("N" + ".ab" * 60 + "=1\n"),
    "dotted headings": _numbered("[N" + ".a" * 60 + "]\n"),
}


def _peak_bytes() -> int:
    """Linux's own figure, since getrusage() starts from the parent's peak."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) * 1024


def _read(path: Path) -> None:
    before, began = _peak_bytes(), time.process_time()
    try:
        read_document(path.read_bytes())
    except StudError:
        outcome = "refused"
    else:
        outcome = "read"
    print(outcome, _peak_bytes() - before, time.process_time() - began)


def _measure(text: str) -> tuple[str, int, float]:
    """In a new process, whose peak is its own."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shape.toml")
        path.write_bytes(text.encode())
        command = [sys.executable, "-m", "benchmarks.toml_memory", str(path)]
        outcome, peak, seconds = subprocess.check_output(command, text=True).split()
    return outcome, int(peak), float(seconds)


def main() -> bool:
    """A file that is just small enough to be parsed may cost more than a full one, so it is halved until it is."""
    worst = 0
    for name, make in SHAPES.items():
        size, outcome = SIZE, "refused"
        while outcome == "refused" and size > SIZE // 64:
            outcome, peak, seconds = _measure(make(size))
            print(f"{name}, {size // 1024} KB: {outcome} in {peak / 2**20:.0f} MB and {seconds:.2f} s")
            worst, size = max(worst, peak), size // 2
    met = worst <= TARGET * SIZE
    print(f"The worst took {worst / SIZE:.1f} times 5 MB; target {TARGET}: {'met' if met else 'MISSED'}.")
    return met


if __name__ == "__main__":
    if sys.argv[1:]:
        _read(Path(sys.argv[1]))
    else:
        sys.exit(not main())
