"""A pack, shown like a world: numbered cards with thumbnails and stars."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Event, FRect

from mousegame.library.listing import LevelSummary, summarise
from mousegame.library.packs import Member, Pack, open_pack
from mousegame.library.playable import Playable, world_for
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say
from mousegame.progress import Progress
from mousegame.saves.choices import Choices
from mousegame.saves.saves import Earned, Saves
from mousegame.ui.kit import theme
from mousegame.ui.kit.controls import Control
from mousegame.ui.kit.jobs import Job
from mousegame.ui.kit.layout import centred, cut_right, grid
from mousegame.ui.kit.widgets import Ui
from mousegame.ui.open_level import OpenLevel
from mousegame.ui.scene import Host, Scene, menu_legend
from mousegame.ui.scenes.dialogs import work
from mousegame.ui.scenes.files.loading import load_member
from mousegame.ui.scenes.files.pages import Pages
from mousegame.ui.scenes.files.previews import LevelPreview, Preview, draw_preview
from mousegame.ui.scenes.menus.card import CardScene
from mousegame.ui.scenes.menus.level_cards import draw_card

_COLUMNS, _ROWS = 5, 2
_MOST_STARS = 3  # for a level


def show_pack(
    app: Host, path: Path, flags: Mapping[str, str], then: Callable[[Playable], object] | None = None
) -> None:
    """`then` is handed the level to play next, if any loads."""

    def load(progress: Progress) -> tuple[Pack, Member | None]:
        pack = open_pack(path, Choices(app.notify).of)
        return pack, _upcoming(pack, flags, app.saves, progress)

    def show(loaded: tuple[Pack, Member | None]) -> None:
        pack, upcoming = loaded
        app.push(PackScene(app, pack, flags, upcoming))
        if then and upcoming:
            load_member(app, pack, upcoming, flags, then)

    work(app, say("Opening the pack"), load, show)


def _upcoming(pack: Pack, flags: Mapping[str, str], saves: Saves, progress: Progress) -> Member | None:
    """The first level that is not won yet, or else the first of all."""
    first = None
    for member in pack.members:
        progress(None)
        if isinstance(found := summarise(member, flags), LevelSummary):
            if not _is_won(found, saves):
                return member
            first = first or member
    return first


def _earned(found: LevelSummary, saves: Saves) -> Earned:
    return saves.earned_under(found.key, timed=found.timed)


def _is_won(found: LevelSummary, saves: Saves) -> bool:
    return bool(_earned(found, saves).stars) or saves.has_won(found.key)


class PackScene(Scene):
    def __init__(self, app: Host, pack: Pack, flags: Mapping[str, str], upcoming: Member | None) -> None:
        super().__init__(app)
        self.pack, self.flags, self.upcoming = pack, flags, upcoming
        self.pages = Pages(_COLUMNS * _ROWS)
        self.found: dict[Member, LevelSummary | LevelError] = {}
        self._shown: Sequence[Member] = ()
        self._reading: Job[dict[Member, LevelSummary | LevelError]] | None = None
        self._turn_to(upcoming)

    def resume(self) -> None:
        """A level may have been won, and a folder's files edited."""
        with suppress(LevelError):
            if self.pack.path.is_dir():
                self.pack = open_pack(self.pack.path, Choices(self.app.notify).of)
        self._shown = ()
        unwon = (member for member, found in self._levels() if not _is_won(found, self.app.saves))
        if self.upcoming != (upcoming := next(unwon, self.upcoming)):
            self.upcoming, self.controls.focus = upcoming, None
            self._turn_to(upcoming)

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()

    def update(self, seconds: float) -> bool:
        """Read the page in view first, and then the rest for the total of stars."""
        if self._reading is None:
            shown = self.pages.of(self.pack.members)
            if shown != self._shown:
                self._shown, self._reading = shown, Job(partial(self._read, shown, True))
            elif unread := [member for member in self.pack.members if member not in self.found]:
                self._reading = Job(partial(self._read, unread[: self.pages.size], False))
        if not self._reading or not self._reading.done():
            return False
        for member, found in self._levels():
            if found.level and member not in self._shown:
                self.found[member] = found._replace(level=None)
        self.found |= self._reading.result()
        self._reading = None
        return True

    def handle(self, event: Event) -> None:
        self.pages.handle(event)

    def draw(self, ui: Ui) -> None:
        header, body, footer = self.page(ui)
        stars = [_earned(found, self.app.saves).stars for _, found in self._levels()]
        total = f"{sum(stars)} / {_MOST_STARS * len(stars)}"
        ui.text(total, cut_right(header, ui.measure(total, 18, "bold"), 4), 18, theme.GOLD, "bold")
        ui.icon("star", cut_right(header, 24, 16).center, 22, theme.GOLD)
        ui.text(excerpt(self.pack.title, 200), header, theme.HEADING, weight="bold")
        menu_legend(ui, footer)

        body = centred(body, min(body.width - 8, 1160), min(body.height - 8, 472))
        shown = self.pages.of(self.pack.members)
        numbered = enumerate(shown, self.pages.number * self.pages.size + 1)
        for area, (number, member) in zip(grid(body, _COLUMNS, _ROWS, 12), numbered, strict=False):
            self._draw_level(ui, area, member, number)
        self.pages.draw(ui, footer)

    def _open(self, member: Member) -> None:
        app = self.app
        load_member(
            app, self.pack, member, self.flags, lambda level: app.push(CardScene(app, OpenLevel(level)))
        )

    def _draw_level(self, ui: Ui, area: FRect, member: Member, number: int) -> None:
        found = self.found.get(member)
        name = found.name if isinstance(found, LevelSummary) else ""
        control = Control(member, area, partial(self._open, member), primary=member == self.upcoming)
        picture, line = draw_card(ui, control, excerpt(name or member.name.rpartition("/")[2], 200))
        draw_preview(ui, picture, line, self._preview(found))
        width = max(26, ui.measure(str(number), theme.SMALL, "bold") + 10)
        badge = FRect(area.right - 4 - width, area.top + 4, width, 20)
        ui.box(badge, theme.WELL, 7)
        ui.text(str(number), badge, theme.SMALL, weight="bold", align="centre")

    def _preview(self, found: LevelSummary | LevelError | None) -> Preview | None:
        if not isinstance(found, LevelSummary):
            return found
        level, earned = found.level, _earned(found, self.app.saves)
        return LevelPreview(level, world_for(level), earned) if level else None

    def _turn_to(self, member: Member | None) -> None:
        if member in self.pack.members:
            self.pages.number = self.pack.members.index(member) // self.pages.size

    def _levels(self) -> list[tuple[Member, LevelSummary]]:
        """Those that are known to load, in playing order."""
        known = ((member, self.found.get(member)) for member in self.pack.members)
        return [(member, found) for member, found in known if isinstance(found, LevelSummary)]

    def _read(
        self, members: Sequence[Member], keep_levels: bool, progress: Progress
    ) -> dict[Member, LevelSummary | LevelError]:
        found = {}
        for member in members:
            progress(None)
            found[member] = summarise(member, self.flags, keep_levels)
        return found
