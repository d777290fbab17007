"""History, strategy, the glossary, the rules and the cards, under one search."""

from urllib.parse import quote, unquote

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from sandtable.core.display import CardDisplay
from sandtable.core.game import Game
from sandtable.files.library import LINK, Article, read_articles, vocabulary
from sandtable.files.reference import read_reference
from sandtable.ui.basics import theme
from sandtable.ui.basics.art import art
from sandtable.ui.basics.own_map import map_image
from sandtable.ui.basics.screens import size_dialog
from sandtable.ui.basics.sprites import sprite
from sandtable.ui.board.view import BoardView
from sandtable.ui.dialogs.finder import Finder, Item
from sandtable.ui.dialogs.reference import typeset

_PICTURE_HEIGHT = 150
_MAP_HEIGHT = 300
_NAMES = "How to say the names"


class _Page(QTextBrowser):
    """Loads no picture but the game's own art."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.setFont(theme.sans(15))
        self.setOpenLinks(False)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        url = QUrl(name)
        picture = art(self._game, url.path()) if url.scheme() == "art" else None
        wanted = kind == QTextDocument.ResourceType.ImageResource.value
        return (
            sprite(picture, _PICTURE_HEIGHT, self.devicePixelRatioF())
            if picture and wanted
            else None
        )


class Library(Finder):
    """The rules, cards and terms are listed only when a search finds them."""

    card_wanted = Signal(str)
    rule_wanted = Signal(str)
    position_wanted = Signal(str)

    def __init__(self, parent: QWidget, game: Game) -> None:
        self._game, self._words = game, vocabulary(game)
        self.articles = [*read_articles(game), *self._word_lists()]
        self._listed = len(self.articles)
        rules = read_reference(game) if (game.resources / "rules.md").exists() else []
        terms = [Article(t.name, t.meaning, False) for t in self._words.terms if not t.spoken]
        sections = [
            Article(f"{s.number} {s.title}".strip(), s.text, False) for s in rules if s.text
        ]
        cards = list(map(_card_article, game.cards()))
        self.articles += [*terms, *sections, *cards]
        self.page, self._right = _Page(game), QWidget()
        self.map: BoardView | None = None
        self._column = QVBoxLayout(self._right)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.page, 1)
        items = [
            Item("", each.title, LINK.sub("]", each.text), each.major) for each in self.articles
        ]
        super().__init__(parent, f"{game.title}: history, strategy and search", items, self._right)
        self.search.setPlaceholderText("Search the rules, cards, guides and history")
        self.marks[self._listed :] = (
            ["Term"] * len(terms) + ["Rule"] * len(sections) + ["Card"] * len(cards)
        )
        self.page.anchorClicked.connect(self.follow)
        self.found = list(range(self._listed))
        size_dialog(self, 1000, 680)

    def open_article(self, title: str) -> None:
        titles = [each.title for each in self.articles]
        self.open_at(titles.index(title) if title in titles else None)

    def admits(self, place: int) -> bool:
        return super().admits(place) if self.words else place < self._listed

    def show_page(self, place: int) -> None:
        article = self.articles[place]
        text = LINK.sub(lambda link: f"]({link[1]}:{quote(link[2])})", article.text)
        spoken = {
            term: None
            for _, term in self._words.found_in(LINK.sub("]", article.text))
            if term.spoken
        }
        if spoken and article.title != _NAMES:
            text += (
                "\n\n---\n\n**How to say it.** "
                + "; ".join(f"{t.name}: {t.meaning}" for t in spoken)
                + "."
            )
        self.page.setMarkdown(f"# {article.title}\n\n{text}")
        typeset(self.page.document(), self.words)
        if self.map:
            self.map.hide()

    def follow(self, link: QUrl) -> None:
        target = unquote(link.path())
        match link.scheme():
            case "card":
                self.card_wanted.emit(target)
            case "rule":
                self.rule_wanted.emit(target)
            case "position":
                self.position_wanted.emit(target)
            case "page":
                self.open_article(target)
            case "space":
                self._show_on_the_map(target)

    def _show_on_the_map(self, space: str) -> None:
        if self.map is None:
            self.map = BoardView(self._game, image=map_image(self._game))
            self.map.setFixedHeight(_MAP_HEIGHT)
            self._column.addWidget(self.map)
        self.map.show()
        self._column.activate()
        self.map.point_at([space])
        self.map.look_at(space)

    def _word_lists(self) -> list[Article]:
        lists = []
        for title, heading, spoken in (("Glossary", "Meaning", False), (_NAMES, "Say", True)):
            if rows := [
                f"| {t.name} | {t.meaning} |" for t in self._words.terms if t.spoken == spoken
            ]:
                note = self._words.about_names if spoken else ""
                table = [f"| Word | {heading} |", "| --- | --- |", *rows]
                lists.append(Article(title, "\n".join([note, "", *table]).strip(), True))
        return lists


def _card_article(card: CardDisplay) -> Article:
    parts = [each.text for each in card.texts]
    parts += [f"**History.** {card.history}"] * bool(card.history)
    parts += [f"**For non-players.** {card.non_players}"] * bool(card.non_players)
    return Article(card.title, "\n\n".join([*parts, f"[Show the card](card:{card.key})"]), False)
