"""Fuzzes each of Baton's parsers with Atheris, then looks for inputs whose time grows faster than their length.

    pip install atheris
    python benchmarks/fuzz.py [TARGET …] [--runs 3000] [--seed 1]

Exits 1 on any finding, and prints the input that caused it. The targets are in tests/support/fuzzing.py.
"""

import argparse
import os
import random
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import redirect_stderr
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
with redirect_stderr(StringIO()), atheris.instrument_imports(include=["baton"], enable_loader_override=False):
    from baton.knowledge.formats import docx, pdf, text, xlsx  # noqa: F401  (otherwise imported on first use)
    from support.fuzzing import TOKENS, edited, targets

SLOW_SECONDS = 2  # of CPU, for an input of 30 kB
REPEATED_BYTES = 30_000
# These take milliseconds a run, so they get a share of the runs.
SHARES = {"pdf": 0.1, "docx": 0.3, "xlsx": 0.3, "splitting": 0.1}


class TooSlow(BaseException):
    """No `except Exception` in a parser can swallow it."""


def interrupt(*_):
    raise TooSlow


class Trial:
    def __init__(self, name):
        self.name, self.target, self.counts, self.found = name, targets()[name], Counter(), set()

    def __call__(self, data):
        signal.setitimer(signal.ITIMER_VIRTUAL, SLOW_SECONDS)
        try:
            self.counts["taken" if self.target(data) else "refused"] += 1
        except (Exception, TooSlow) as error:
            ours = [frame for frame in traceback.extract_tb(error.__traceback__) if "/baton/" in frame.filename]
            place = f"{Path(ours[-1].filename).name}:{ours[-1].lineno}" if ours else "its result"
            if (kind := (type(error).__name__, place)) not in self.found:
                self.found.add(kind)
                print(f"  {self.name}: {kind[0]} at {place}: {str(error)!a:.200}\n    {self.changed(data)}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def changed(self, data):
        same = max(len(os.path.commonprefix([data, sample])) for sample in self.target.samples)  # noqa: RUF071
        return f"from byte {max(0, same - 20)} of {len(data)}: {data[max(0, same - 20) :][:240]!r}"

    def repeat_tokens(self, runs, seed):
        """A long run of one or two tokens is what makes a regular expression backtrack."""
        dice = random.Random(seed)
        for _ in range(runs):
            sample, unit = dice.choice(self.target.samples), b"".join(dice.choices(TOKENS[:40] + TOKENS, k=2))
            unit = dice.choice([unit, dice.choice(TOKENS), b" ", b"\n", b"1", b"a"])
            at = dice.randrange(len(sample) + 1)
            self(sample[:at] + unit * (REPEATED_BYTES // len(unit)) + sample[at:])


def fuzz(name, runs, seed, folder):
    trial, started = Trial(name), time.process_time()
    assert all(map(trial.target, trial.target.samples))
    signal.signal(signal.SIGVTALRM, interrupt)
    for number, sample in enumerate(trial.target.samples):
        (folder / f"sample-{number}").write_bytes(sample)
    words = folder.with_suffix(".dict")
    words.write_text("".join('"' + "".join(f"\\x{byte:02x}" for byte in token[:60]) + '"\n' for token in TOKENS))
    left = iter(range(runs, -1, -1))

    def one(data):
        trial(data)
        if not next(left):  # libFuzzer never returns
            trial.repeat_tokens(runs // 20, seed)
            taken, refused, seconds = trial.counts["taken"], trial.counts["refused"], time.process_time() - started
            print(f"{name:18}{taken:8}{refused:9}{len(trial.found):10}{seconds:8.0f}", flush=True)
            os._exit(bool(trial.found))

    def mutate(data, size, seed):
        dice = random.Random(seed)
        if dice.random() < 0.4:
            return atheris.Mutate(data, size)
        return edited(dice.choice([data, *trial.target.samples]), dice)[:size]

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    flags = [f"-seed={seed}", f"-dict={words}", "-max_len=8192", f"-artifact_prefix={folder}/", "-rss_limit_mb=4096"]
    atheris.Setup([name, str(folder), *flags], one, custom_mutator=mutate)
    atheris.Fuzz()


def main(options):
    print(f"{'parser':18}{'taken':>8}{'refused':>9}{'findings':>10}{'CPU s':>8}", flush=True)
    failed = False
    for name in options.targets or targets():
        with TemporaryDirectory() as scratch:
            (folder := Path(scratch) / "corpus").mkdir()
            runs = max(1, int(options.runs * SHARES.get(name, 1)))
            process = get_context("fork").Process(target=fuzz, args=(name, runs, options.seed, folder))
            process.start()
            process.join()
            failed |= process.exitcode != 0
            for crash in (path for path in folder.iterdir() if path.name.startswith(("crash", "oom", "timeout"))):
                print(f"  {name}: the process died on {crash.read_bytes()[:2000]!r}")
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(targets()))
    parser.add_argument("--runs", type=int, default=3000, help="for each parser")
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(main(parser.parse_args()))
