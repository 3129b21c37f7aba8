"""Errors that the user can act on. Each message is one line that names the cause."""

from threading import Event


class NovelkitError(Exception):
    """Base of every error that novelkit raises on purpose."""


class InputError(NovelkitError):
    """A manuscript can't be read or is past a limit."""


class SettingsError(NovelkitError):
    """Settings, or a file of rules or expressions that they name, can't be used."""


class WriteError(NovelkitError):
    """A file couldn't be written. It still holds what it held."""


class ChangedOnDiskError(WriteError):
    """The file is no longer the one that was opened."""


class EncodingError(WriteError):
    """The file's encoding can't hold the text."""


class CancelledError(NovelkitError):
    """The caller no longer wanted the result. Nothing was written."""

    @classmethod
    def raise_if(cls, cancel: Event | None) -> None:
        if cancel is not None and cancel.is_set():
            raise cls("the work was cancelled")
