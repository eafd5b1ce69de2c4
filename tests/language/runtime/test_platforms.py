"""What differs on other systems and CPUs, played on this one."""

from types import SimpleNamespace

import numpy as np

from baton.knowledge.folder.stamps import stamps_of
from baton.language.runtime import graph


def test_an_edit_of_the_same_size_shows_whichever_of_the_files_times_it_leaves_alone():
    def stamp(ctime, mtime):
        status = SimpleNamespace(st_ctime_ns=ctime, st_mtime_ns=mtime, st_size=9)
        return list(stamps_of([SimpleNamespace(stat=lambda: status)]).values())

    on_windows, copied_with_its_time = stamp(1, 7), stamp(7, 1)
    assert stamp(1, 1) not in (on_windows, copied_with_its_time)


def test_an_int8_layer_names_its_zero_points_or_an_older_runtime_would_let_it_overflow():
    builder = graph._Builder({"a.weight": np.ones((4, 8), np.float32), "a.bias": np.ones(4, np.float32)}, {})
    builder.dense("x", "a")
    assert all(builder.nodes[-1].input)
