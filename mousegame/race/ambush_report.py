"""What makes a good ambush: on normal, a perfect player needs all that is carried."""

from dataclasses import replace

import numpy as np

from mousegame.formats.form import spell
from mousegame.maze import Thing
from mousegame.maze.things import bare
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.ambush_plan import AmbushAnswer, fewest_drops
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race_report import RaceReport


class AmbushReport(RaceReport):
    slow_work = "Trying placements"

    def _study(self, thorough: bool, progress: Progress) -> None:
        self.answer: AmbushAnswer | None = None  # None until the drops have been tried
        if self.course.unplayable:
            self.answer = AmbushAnswer(None, proved=True)
        elif thorough:
            self.answer = fewest_drops(self.course.level, progress=progress)
        self.plan = self.answer.plan if self.answer else None
        if self.plan:
            self.things = {drop.tile: self.course.level.carried for drop in self.plan.drops}
            self.shortest_route, self.best_seconds = (
                np.array(self.plan.route),
                self.plan.ticks / TICKS_PER_SECOND,
            )

    @property
    def good_race(self) -> bool:
        return len(self.things) == self.course.level.carry

    def _verdict(self) -> Phrase:
        if self.course.unplayable:
            return super()._verdict()
        thing = self.course.level.carried.word
        if not self.answer:
            return say("Trying placements…")
        if not self.answer.proved:
            return say("No winning plan was found in the time allowed.")
        if not self.plan:
            return say("No plan wins on normal.")
        if not self.things:
            return say("Running alone wins: it takes no {thing}.", thing=thing)
        return (
            say("A good ambush.")
            if self.good_race
            else say("It can be won with a {thing} to spare.", thing=thing)
        )

    def _find_tip(self, progress: Progress) -> Phrase | None:
        if self.course.unplayable:
            return super()._find_tip(progress)
        if self.good_race:
            return None
        if not self.plan and self.course.level.carried is Thing.CRUMB:
            return say(
                "Give the rival a dead end near the start, and a long one later that it would pass by."
            )
        if not self.plan:
            return say(
                "Give the rival a dead end near the start, and a long way round for when its way is shut."
            )
        if not self.things:
            return say("Shorten the rival's wrong turns, so that it is first to the cheese.")
        fewer = replace(self.course.level, carry=len(self.things))
        return say("Set “carry: {count}”, or give the rival another quick way.", count=spell(fewer, "carry"))

    def as_json(self) -> dict[str, object]:
        answer = self.answer or AmbushAnswer(None, proved=False)
        return super().as_json() | {"crates_needed": answer.needed, "proved": answer.proved}

    def facts(self) -> list[tuple[Phrase, str]]:
        plan, level = self.plan, self.course.level
        needed = say("Crates needed") if level.carried is Thing.CRATE else say("Crumbs needed")
        delayed = say("{count:,} moves", count=plan.rival_moves) if plan else "–"
        return [
            (needed, f"{len(self.things) if plan else '–'} / {level.carry}"),
            (bare(level.supply), say("{count:,} moves", count=self.moves)),
            (say("With the {things}", things=level.carried.plural), delayed),
        ]

    def _figure_lines(self) -> list[str]:
        lines, level = super()._figure_lines(), self.course.level
        if plan := self.plan:
            lines.append(f"{level.carried.title()}s needed on normal: {len(plan.drops)} of {level.carry}")
        if plan and plan.drops:
            drops = (f"{level.label(tile)} at {tick / TICKS_PER_SECOND:,.1f} s" for tile, tick in plan.drops)
            lines.append(f"Drop at: {'; '.join(drops)}")
            seconds = plan.rival_ticks / TICKS_PER_SECOND
            lines.append(f"The rival then takes {plan.rival_moves:,} moves and {seconds:,.1f} s")
        return lines
