"""Bigelow and Piantadosi's data file, which is theirs to publish: it is downloaded from their repository, and kept."""

import hashlib
import os
import sys
from pathlib import Path

from conceptlib.errors import InputError

NAME = "human-data.txt"
ADDRESS = (
    "https://raw.githubusercontent.com/piantado/Fleet/87bc8f23d12c40227e9f60181af487c522a83186"
    f"/Models/GrammarInference-NumberGame/{NAME}"
)
SHA256 = "a0232110a78fcecd0e6c020e8545d785543100fbe9deb79bd2fa1c37fc035499"
PATIENCE = 5.0
"""Seconds to wait for a server that says nothing."""

FOLDER = "CONCEPTLIB_DATA"
"""While this variable names a folder, the file is read from there, and nothing is downloaded."""


class MissingData(InputError):
    """The data file is not here and cannot be fetched. The message says why, and how to get it."""

    def __str__(self) -> str:
        return f"Bigelow and Piantadosi's data file is missing. {self.args[0]}"


def bigelow_file() -> Path:
    """The authors' file, checked against its hash. It is downloaded if need be."""
    if sys.platform == "emscripten":
        return _from_the_site()
    folder = os.environ.get(FOLDER)
    return _from_folder(Path(folder).expanduser()) if folder else _downloaded()


def stay_offline() -> None:
    """From now on, this process and those that it starts make do with what is already here."""
    os.environ[FOLDER] = str(Path(os.environ.get(FOLDER) or _cache()).expanduser().absolute())


def files_at_hand() -> list[Path]:
    """The file if it can be had, or else nothing."""
    try:
        return [bigelow_file()]
    except MissingData:
        return []


def _from_folder(folder: Path) -> Path:
    advice = f"Save {ADDRESS} there, or unset {FOLDER} to have it downloaded."
    try:
        content = (folder / NAME).read_bytes()
    except OSError as error:
        raise MissingData(f"{FOLDER} names {folder}, where {NAME} cannot be read: {error.strerror}. {advice}") from None
    if hashlib.sha256(content).hexdigest() != SHA256:
        raise MissingData(f"{FOLDER} names {folder}, where {NAME} differs from the authors' file. {advice}")
    return folder / NAME


def _downloaded() -> Path:
    import pooch

    try:
        return Path(pooch.retrieve(ADDRESS, SHA256, NAME, _cache(), downloader=pooch.HTTPDownloader(timeout=PATIENCE)))
    except (OSError, ValueError) as error:  # pooch reports a wrong hash with a plain ValueError.
        raise MissingData(
            f"Downloading {ADDRESS} failed. Try again when you are online, or save that file in a folder "
            f"and name the folder in the environment variable {FOLDER}. The cause was: {error}"
        ) from None


def _cache() -> Path:
    import pooch

    return Path(os.environ.get("CONCEPTLIB_CACHE") or pooch.os_cache("conceptlib"), "data")


def _from_the_site() -> Path:
    """In the browser it comes from the site itself, whose archive is empty if the site was built without the file."""
    from site_files import unpack_data_into

    file = Path("/data", NAME)
    try:
        unpack_data_into(str(file.parent))
    except Exception:  # The browser raises its own kinds, and an error page in place of the archive raises another.
        raise MissingData("It could not be fetched from this site. Check your connection, and reload.") from None
    if not file.exists():
        raise MissingData("This copy of the book was built without it.")
    return file
