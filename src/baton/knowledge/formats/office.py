"""What Word and Excel files share: each is a zip archive, which may hold far more than its size suggests."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

from baton.knowledge.problems import BadFileError

_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"


def checked(data: bytes, ending: str, max_xml_bytes: int) -> BytesIO:
    """The archive as a stream, once it is known to be one and of a size that can be read. Pictures are not read."""
    if data.startswith(_OLD_OR_ENCRYPTED):
        raise BadFileError(f"has a password or is in an old Office format; save it as {ending} without a password")
    try:
        with ZipFile(BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist() if "/media/" not in entry.filename)
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise damaged(ending) from error
    if size > max_xml_bytes:
        raise BadFileError(f"has more than {max_xml_bytes // 2**20} MB of text when unzipped; split it")
    return BytesIO(data)


def damaged(ending: str) -> BadFileError:
    return BadFileError(f"is damaged or is not really a {ending} file; open it and save it again as {ending}")
