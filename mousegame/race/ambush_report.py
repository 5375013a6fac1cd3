"""What makes a good ambush: on normal, a perfect player needs every crate to win."""

import numpy as np

from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.ambush_plan import AmbushAnswer, fewest_crates
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.report import Report


class AmbushReport(Report):
    slow_work = "Trying crates"

    def _study(self, thorough: bool, progress: Progress) -> None:
        self.answer: AmbushAnswer | None = None  # None until the crates have been tried
        if self.course.no_race:
            self.answer = AmbushAnswer(None, proved=True)
        elif thorough:
            self.answer = fewest_crates(self.course.level, progress=progress)
        self.plan = self.answer.plan if self.answer else None
        if self.plan:
            self.crates = tuple(drop.tile for drop in self.plan.drops)
            self.shortest_route, self.best_seconds = (
                np.array(self.plan.route),
                self.plan.ticks / TICKS_PER_SECOND,
            )

    @property
    def good_race(self) -> bool:
        return len(self.crates) == self.course.level.carry

    def _verdict(self) -> Phrase:
        if self.course.no_race:
            return super()._verdict()
        if not self.answer:
            return say("Trying crates…")
        if not self.answer.proved:
            return say("No winning plan was found in the time allowed.")
        if not self.plan:
            return say("No plan wins on normal.")
        if not self.crates:
            return say("Running alone wins: it takes no crate.")
        return say("A good ambush.") if self.good_race else say("It can be won with a crate to spare.")

    def _find_tip(self, progress: Progress) -> Phrase | None:
        if self.course.no_race:
            return super()._find_tip(progress)
        if self.good_race:
            return None
        if not self.plan:
            return say(
                "Give the rival a dead end near the start, and a long way round for when its way is shut."
            )
        if not self.crates:
            return say("Shorten the rival's wrong turns, so that it is first to the cheese.")
        return say("Set “carry: {count}”, or give the rival another quick way.", count=len(self.crates))

    def as_json(self) -> dict[str, object]:
        answer = self.answer or AmbushAnswer(None, proved=False)
        return super().as_json() | {"crates_needed": answer.crates_needed, "proved": answer.proved}

    def facts(self) -> list[tuple[Phrase, str]]:
        plan, carry = self.plan, self.course.level.carry
        return [
            (say("Crates needed"), f"{len(self.crates) if plan else '–'} / {carry}"),
            (say("With no crates"), say("{count:,} moves", count=self.moves)),
            (say("With the crates"), say("{count:,} moves", count=plan.rival_moves) if plan else "–"),
        ]

    def _figure_lines(self) -> list[str]:
        lines, level = super()._figure_lines(), self.course.level
        if plan := self.plan:
            lines.append(f"Crates needed on normal: {len(plan.drops)} of {level.carry}")
        if plan and plan.drops:
            drops = (f"{level.label(tile)} at {tick / TICKS_PER_SECOND:,.1f} s" for tile, tick in plan.drops)
            lines.append(f"Drop at: {'; '.join(drops)}")
            seconds = plan.rival_ticks / TICKS_PER_SECOND
            lines.append(f"The rival then takes {plan.rival_moves:,} moves and {seconds:,.1f} s")
        return lines
