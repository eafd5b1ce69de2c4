"""A translation goes out of use with its original. Otherwise it would be quoted in the original's place."""

from collections.abc import Container, Mapping, Sequence

from baton.knowledge.documents import Revision


def originals_of(
    revisions: Sequence[Revision], language: str, earlier: Mapping[str, str], files: Container[str]
) -> dict[str, str]:
    """For each translation's path, that of its original: the public file of the same version in the shop's `language`.

    A translation that has none keeps the one that it had `earlier`.
    """
    public = [revision for revision in revisions if revision.audience == "public"]
    own = {revision.edition: revision.path for revision in public if revision.language == language}
    found = {path: original for path, original in earlier.items() if path in files}
    for revision in public:
        if revision.language == language:
            found.pop(revision.path, None)
        elif revision.edition in own:
            found[revision.path] = own[revision.edition]
    return found


def left_behind(revisions: Sequence[Revision], originals: Mapping[str, str]) -> list[Revision]:
    public = {revision.path: revision for revision in revisions if revision.audience == "public"}
    return [public[path] for path, original in originals.items() if path in public and original not in public]
