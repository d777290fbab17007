"""Finding the edition of a save of format version 1, which does not say what it was played with."""

from contextlib import suppress

from sandtable.core.edition import Edition
from sandtable.core.errors import InputError
from sandtable.core.game import Game
from sandtable.files.catalogue import correctable_class, load_game
from sandtable.files.own_corrections import corrections_folder, own_game
from sandtable.files.save_format import Header

_THEN_CORRECTABLE = ("board.", "arjuna.")
"""What could be corrected then, apart from the set-up, which a save holds for itself."""


def is_old(header: Header) -> bool:
    return "edition" not in header.model_fields_set


def locally_corrected(game_id: str, header: Header) -> Game | None:
    """The game with the data folder's corrections, if they give the header's scores and pieces."""
    if kind := correctable_class(game_id):
        with suppress(InputError):  # a faulty correction must not strand the save
            own = own_game(kind, data_version=1).edition.corrections
            then = tuple(each for each in own if each.place.startswith(_THEN_CORRECTABLE))
            if then and _agrees(game := load_game(game_id, Edition(then, 1)), header):
                return game
    return None


def _agrees(game: Game, header: Header) -> bool:
    again = game.write(game.read(header.start))
    return all(
        again.get(key) == header.start.get(key, again.get(key)) for key in ("scores", "boxes")
    )


def edition_note(header: Header, game: Game) -> str:
    """Which data an old save was opened with. Empty where there was no choice and no doubt."""
    if not is_old(header):
        return ""
    opened = "This save is from an earlier Sandtable and does not record its corrections."
    if game.edition.corrections:
        return f"{opened} It is opened with yours, which give its starting scores and pieces."
    shipped = f"{opened} It is opened with that release's own data"
    if header.start.get("scores") not in (None, game.scores(game.read(header.start))):
        return f"{shipped}, but was played with other corrections, so its scores differ."
    if any(corrections_folder(game.id).glob("*.json")):
        return f"{shipped}, and without your corrections."
    return ""
