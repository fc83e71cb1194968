"""Opens files for the native readers, in any encoding that Python has a name for."""

import codecs
import gzip
import io
import os
from collections.abc import Callable

_GZIP_MAGIC = b"\x1f\x8b"
_LONGEST_UTF8_CHARACTER = 4


class _Recoded:
    """A file's text as UTF-8."""

    def __init__(self, path: str, encoding: str) -> None:
        self._file = io.BufferedReader(io.FileIO(path))
        is_packed = self._file.peek().startswith(_GZIP_MAGIC)
        unpacked = gzip.GzipFile(fileobj=self._file) if is_packed else self._file
        self._text = io.TextIOWrapper(unpacked, encoding, newline="")

    def read(self, size: int) -> bytes:
        try:
            return self._text.read(size // _LONGEST_UTF8_CHARACTER).encode()
        except UnicodeError as error:
            problem = (
                f"{self._file.name}: this is not {self._text.encoding}: try another `encoding`"
            )
            raise ValueError(problem) from error

    def close(self) -> None:
        self._text.close()
        self._file.close()


def open_for_core(
    path: str | bytes | os.PathLike[str], encoding: str | None, is_label: Callable[[str], bool]
) -> tuple[io.FileIO | _Recoded, int, str | None]:
    """The open file, its size, and the label of the encoding that its bytes come in.

    The core decodes what the web has a label for, as the command does. Python decodes the rest.
    """
    path = os.fsdecode(path)
    size = os.stat(path).st_size
    if encoding is None or is_label(encoding):
        return io.FileIO(path), size, encoding
    try:
        # Unlike a lookup, this also refuses codecs that are not for text, such as "hex".
        "".encode(encoding)
    except LookupError:
        raise ValueError(f"{encoding!r} is not an encoding: use a name such as 'cp1252'") from None
    name = codecs.lookup(encoding).name
    label = name.removesuffix("-sig").replace("utf-16-", "utf-16").replace("_", "-")
    if is_label(label):
        return io.FileIO(path), size, label
    return _Recoded(path, name), size, None
