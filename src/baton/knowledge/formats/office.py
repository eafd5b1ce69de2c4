"""What Word and Excel files share: each is a zip archive, which may hold far more than its size suggests."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

from baton.knowledge.problems import BadFileError

MAX_UNZIPPED_BYTES = 200 * 2**20
_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"


def checked(data: bytes, ending: str) -> BytesIO:
    """The archive as a stream, once it is known to be one and of a size that can be read."""
    if data.startswith(_OLD_OR_ENCRYPTED):
        raise BadFileError(f"has a password or is in an old Office format; save it as {ending} without a password")
    try:
        with ZipFile(BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise damaged(ending) from error
    if size > MAX_UNZIPPED_BYTES:
        raise BadFileError(f"is larger than {MAX_UNZIPPED_BYTES // 2**20} MB when unzipped; split it")
    return BytesIO(data)


def damaged(ending: str) -> BadFileError:
    return BadFileError(f"is damaged or is not really a {ending} file; open it and save it again as {ending}")
