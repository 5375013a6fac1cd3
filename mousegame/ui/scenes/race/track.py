"""A race as it looks: the board, the cheeses and the mice."""

from pygame import FRect, Surface

from mousegame.library.campaign import Stage
from mousegame.maze import Level, Thing, Tile
from mousegame.maze.cards import Card
from mousegame.phrases import say
from mousegame.race.mouse import AnyRacer, Event, Racer
from mousegame.race.race import Race
from mousegame.race.rival import RivalDriver
from mousegame.ui.board import Board, Camera, Puppet, Specks
from mousegame.ui.board.cast import COLOURS
from mousegame.ui.board.cheeses import FEW, draw_cheeses, draw_eaten, draw_few
from mousegame.ui.board.puppet import draw_together
from mousegame.ui.board.specks import Kind as SpeckKind
from mousegame.ui.board.threads import SearchAt
from mousegame.ui.kit import theme
from mousegame.ui.kit.layout import centred
from mousegame.ui.kit.widgets import Action, Ui
from mousegame.ui.scenes.race.film import Film
from mousegame.ui.scenes.race.finder import Finder
from mousegame.ui.scenes.race.pencil import Pencil
from mousegame.ui.scenes.race.players import look_for, looks_by_side, name_of
from mousegame.ui.scenes.race.rival_thinking import Mind, Tries

SMALLEST_TILE, FOLLOWED_TILE = 13, 26  # layout units: where the whole maze would be too small, and what then
SMALLEST_SHARED_TILE = 8  # no camera can follow two players
_PLAIN_TILE = 22  # on smaller tiles than this, the player has a label until the start
TEACHING_LEVELS = 3
_BURSTS: dict[str, tuple[int, SpeckKind]] = {
    "bump": (4, "dust"),
    "drop": (10, "dust"),
    "wade": (9, "mud"),
    "eat": (16, "crumb"),
    "win": (60, "confetti"),
    "finish": (16, "crumb"),
}


def fits_two(level: Level, ui: Ui, area: FRect) -> bool:
    camera = Camera(level.rows, level.cols)
    camera.place(ui.pixels(area))
    return camera.fit_tile >= SMALLEST_SHARED_TILE * ui.scale


class Track:
    """It outlasts a race, so that a retry has no maze to paint. An ambush has a subclass."""

    is_lesson = False  # it shows the player what to do
    carried: Thing | None = None  # what the players have to drop

    def __init__(self, race: Race, world: str) -> None:
        self.level = race.course.level
        self.board, self.camera = Board(self.level, world), Camera(self.level.rows, self.level.cols)
        self.frame = 0  # something always moves, be it only a tail
        self._finder = Finder(self.level, world, self.camera)
        self._seconds = 0.0
        self.planned: set[Tile] = set()  # for drops; like pencil lines, they stay for a retry
        self.pointed_at: Tile | None = None
        self.pencil = Pencil(self.level)
        self.board.layer = self.pencil.layer
        self._minds: dict[int, Mind] = {}  # by the rival's place in the race
        self.begin(race)

    def begin(self, race: Race, stage: Stage | None = None) -> None:
        """`stage` is given for a bundled level until the player has two stars on it."""
        self._is_new = stage is not None and stage.number <= TEACHING_LEVELS
        self.race, self._explains_dead_end = race, self._is_new
        self.puppets = {racer: Puppet(look_for(racer)) for racer in race.racers}
        self.film = Film(race)
        self.specks, self.tries = Specks(seed=0), Tries()
        self.animate(0, calm=True)

    def animate(self, seconds: float, calm: bool) -> None:
        race, self.calm = self.race, calm
        self._seconds += 0 if calm else seconds
        self.frame += 1
        self.specks.update(seconds)
        self.tries.update(seconds)
        for racer in race.racers:
            self.move_puppet(racer, seconds)

    def move_puppet(self, racer: AnyRacer, seconds: float) -> None:
        self.puppets[racer].update(
            seconds,
            racer.heading,
            racer.moving,
            winding=racer in self.race.rivals and racer.driver.winding,
            nibbling=not racer.moving and bool(self.level.cheese_mask[racer.next_tile]),
            calm=self.calm,
            wading=bool(self.level.mud[racer.next_tile]),
        )

    def racer_of(self, event: Event) -> AnyRacer:
        return next(one for one in self.race.racers if (one.who, one.rival) == (event.who, event.rival))

    def show(self, event: Event) -> None:
        racer = self.racer_of(event)
        if event.kind in ("new_way", "way_back") and (cards := self.mind_of(racer).cards):
            self.tries.add(event, cards.choices_after(racer.driver.walk.first_visit(event.tile)))
        if self.calm:
            return
        if event.kind == "bump":
            self.puppets[racer].bump(event.direction)
        kind = "finish" if (event.kind, event.who) == ("win", "rival") else event.kind
        if kind in _BURSTS:
            self.specks.burst(
                event.direction.beside(event.tile) if kind == "wade" else event.tile, *_BURSTS[kind]
            )

    def words_for(self, event: Event) -> str:
        """Words for what would otherwise look like a fault: a rival that turns back, or does not start."""
        race = self.race
        if event.kind == "start" and race.rival and race.schedule.wait_at_start:
            if race.course.walk.queue_search:
                return say("It searches first, and then runs the route that it found.")
            return say("It will meet no dead end here, so it gives you a head start.")
        if event.kind == "dead_end" and self._explains_dead_end:
            self._explains_dead_end = False
            name = name_of(self.racer_of(event), race)
            return say("A dead end! {name} backtracks to the last fork with an untried way.", name=name)
        return ""

    def draw(self, ui: Ui, area: FRect, blend: float) -> None:
        race, board, camera, surface = self.race, self.board, self.camera, ui.surface
        camera.place(ui.pixels(area))
        follows = camera.fit_tile < SMALLEST_TILE * ui.scale and len(race.players) == 1
        if follows:
            camera.set_tile(FOLLOWED_TILE * ui.scale)
            camera.follow(self.pencil.cursor if self.pencil.in_hand else race.player.position(blend))
        else:
            camera.fit()
        timelines = [(self.mind_of(rival).timeline, rival.driver.moment) for rival in race.rivals]
        if searches := [SearchAt(timeline, moment) for timeline, moment in timelines if timeline]:
            board.draw(surface, camera, *searches[0], partner=next(iter(searches[1:]), None))
        else:
            board.draw(surface, camera)
        for tile in race.hint_tiles:
            board.draw_mark(surface, camera, tile, "hint")
        with camera.clipping(surface):
            self._draw_cheeses(surface)
        self.draw_under_mice(surface)
        with camera.clipping(surface):
            self.tries.draw(surface, camera)
        if race.ghost and race.started:
            self.puppets[race.ghost].draw(surface, camera, race.ghost.position(blend))
        bottom_up: list[AnyRacer] = [*race.rivals, *reversed(race.players)]
        mice = [(self.puppets[racer], racer.position(blend)) for racer in bottom_up]
        draw_together(surface, camera, mice)
        self.specks.draw(surface, camera)
        hard_to_find = self._is_new or camera.tile < _PLAIN_TILE * ui.scale
        if hard_to_find and not race.started and len(race.players) == 1:
            self.draw_name(ui, area, "player", say("You"), self._beside_the_start(ui))
        self.draw_over_mice(ui, area)
        if self.pencil.in_hand:
            board.draw_mark(surface, camera, self.pencil.cursor, "cursor")
        if follows:
            self._finder.draw(ui, area, race)

    def _beside_the_start(self, ui: Ui) -> tuple[float, float]:
        """Beneath the mice, unless a label there would hide their way, or be pushed back onto them."""
        level, (row, col) = self.level, self.level.mouse
        reach = 1 + 14 * ui.scale / self.camera.tile
        hides_the_way = level.is_open((row + 1, col)) and row > 1 and level.walls[row - 1, col]
        fits = self.camera.to_screen((row + reach, col))[1] + 13 * ui.scale <= self.camera.view.bottom
        return row + (reach if fits and not hides_the_way else -reach), col

    def draw_name(self, ui: Ui, area: FRect, look: str, words: str, place: tuple[float, float]) -> None:
        """A label in a mouse's colour, for a player who might not find it."""
        tag = centred(
            FRect(ui.units(self.camera.to_screen(place)), (0, 0)), ui.measure(words, 13, "bold") + 14, 20
        )
        tag.clamp_ip(area.inflate(-6, -6))
        ui.box(tag.inflate(4, 4), COLOURS[look], 9)
        ui.box(tag, theme.WELL, 7)
        ui.text(words, tag, 13, weight="bold", align="centre")

    def mind_of(self, rival: Racer[RivalDriver]) -> Mind:
        place, walk = self.race.rivals.index(rival), rival.driver.walk
        if place not in self._minds or self._minds[place].walk is not walk:
            self._minds[place] = Mind(walk)
        return self._minds[place]

    def card_in_use(self, place: int) -> Card | None:
        rival = self.race.rivals[place]
        return self.mind_of(rival).card_in_use(rival)

    def _draw_cheeses(self, surface: Surface) -> None:
        level, owners = self.level, self.race.rule.owners
        if len(level.cheeses) > FEW:  # so no feast
            draw_cheeses(surface, self.camera, level.cheese_mask, self._seconds, next(iter(owners), None))
            return
        for tile, sides in owners.items():
            eaters = [looks_by_side(self.race)[who] for who in sides]
            draw_eaten(surface, self.camera, tile, eaters if tile in self.race.rule.gone else [])
        draw_few(surface, self.camera, (tile for tile in level.cheeses if tile not in owners), self._seconds)

    # A plain race has nothing to do in the rest. They are for a kind of level with more on its floor.

    @property
    def speed(self) -> float:
        """How fast the game's time runs. It is less than 1 in slow motion."""
        return 1

    @property
    def is_hopeless(self) -> bool:
        """Whether no player can reach a cheese any more."""
        return False

    def actions(self, ui: Ui) -> list[Action]:
        return []

    def drop(self, seat: int) -> None:
        """That player asks to drop what they carry."""

    def plan_drop(self, tile: Tile) -> str:
        """Mark a tile for a drop, or take its mark away. Returns why not, if it cannot be done."""
        return ""

    def draw_under_mice(self, surface: Surface) -> None:
        pass

    def draw_over_mice(self, ui: Ui, area: FRect) -> None:
        pass
