"""Finding the edition of a save of format version 1, which does not say what it was played with."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.catalogue import correctable_class, load_game
from sandtable.files.own_corrections import corrections_folder, own_game, whole_files_game
from sandtable.files.save_format import Header

_THEN_CORRECTABLE = ("board.", "arjuna.")
"""What could be corrected then, apart from the set-up, which a save holds for itself."""
_OLD = "This save is from an earlier Sandtable and does not record its corrections."
_WITH_YOURS = f"{_OLD} It is opened with yours, which give its starting scores and pieces."
_SHIPPED = f"{_OLD} It is opened with that release's own data"


def is_old(header: Header) -> bool:
    return "edition" not in header.model_fields_set


def likely_editions(shipped: Game, header: Header) -> Iterator[tuple[Game, str]]:
    """The games to try it with, the likeliest first, each with a sentence that says which it is.

    That release read only whole files, so corrections.json comes after the shipped data. A
    correction that is made today then leaves the save as it was.
    """
    if game := _local(shipped, header, whole_files_game):
        yield game, _WITH_YOURS
    if _agrees(shipped, header):
        others = any(corrections_folder(shipped.id).glob("*.json"))
        yield shipped, f"{_SHIPPED}{', and without your corrections' * others}."
    if game := _local(shipped, header, own_game):
        yield game, _WITH_YOURS
    if game := _with_its_pieces(shipped, header):
        differs = (
            "" if _agrees(game, header) else " It had other corrections, so its scores differ."
        )
        yield game, f"{_SHIPPED} and with the piece counts that it holds.{differs}"
    yield shipped, f"{_SHIPPED}, but was played with other corrections, so its scores differ."


def edition_note(header: Header, game: Game) -> str:
    """Which data an old save was opened with. Empty for a save that records its own."""
    if not is_old(header):
        return ""
    tried = likely_editions(load_game(game.id, Edition(data_version=1)), header)
    return next((note for each, note in tried if each.edition == game.edition), "")


def _local(shipped: Game, header: Header, read: Callable[[type[Game], int], Game]) -> Game | None:
    """The game with the data folder's corrections, if they give the header's scores and pieces."""
    if kind := correctable_class(shipped.id):
        with suppress(InputError):  # a faulty correction must not strand the save
            own = read(kind, 1).edition.corrections
            then = tuple(each for each in own if each.place.startswith(_THEN_CORRECTABLE))
            if then and _agrees(game := load_game(shipped.id, Edition(then, 1)), header):
                return game
    return None


def _with_its_pieces(shipped: Game, header: Header) -> Game | None:
    if correctable_class(shipped.id) and (counts := shipped.other_piece_counts(header.start)):
        with suppress(InputError):
            return load_game(shipped.id, Edition.of(counts, 1))
    return None


def _agrees(game: Game, header: Header) -> bool:
    try:
        again = game.write(game.read(header.start))
    except InputError:
        return False
    return all(
        again.get(key) == header.start.get(key, again.get(key)) for key in ("scores", "boxes")
    )
