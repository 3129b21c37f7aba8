"""Operating-system errors in plain English, whatever the system's language."""

import errno
import os
import sys

_CAUSES = {
    errno.ENOENT: "no such file or folder",
    errno.EACCES: "no permission",
    errno.EPERM: "no permission",
    errno.EISDIR: "it is a folder",
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EROFS: "the disk is read-only",
    errno.ELOOP: "its symbolic links form a loop",
}
_IS_WINDOWS = sys.platform == "win32"
_WINDOWS_SHARING_VIOLATIONS = (32, 33)
_CLOSE_IT = "close it in the other program"


def cause_of(error: OSError) -> str:
    if getattr(error, "winerror", None) in _WINDOWS_SHARING_VIOLATIONS:
        return f"another program has it open; {_CLOSE_IT}"
    # open(), and a rename over an open file, report a sharing violation as a lack of permission.
    if _IS_WINDOWS and error.errno == errno.EACCES:
        return f"no permission, or another program has it open; if so, {_CLOSE_IT}"
    if error.errno is None:
        return str(error)
    return _CAUSES.get(error.errno) or os.strerror(error.errno).lower()
