"""How far the indexing of documents has got, for whoever waits for it."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from baton.knowledge.documents import Revision


@dataclass
class Progress:
    done: int = 0  # passages
    total: int = 0

    def __str__(self) -> str:
        if self.done < self.total:
            return f"indexed {self.done:,} of {self.total:,} passages"
        return "reading the documents and loading the models"


watched: ContextVar[Progress | None] = ContextVar("watched", default=None)


def counted(batches: Sequence[Sequence[Revision]]) -> Iterator[Sequence[Revision]]:
    """Each one counts as done when the next is asked for."""
    progress = watched.get() or Progress()
    sizes = [sum(len(revision.passages) for revision in batch) for batch in batches]
    progress.done, progress.total = 0, sum(sizes)
    for batch, size in zip(batches, sizes, strict=True):
        yield batch
        progress.done += size
