"""What the rules' events sound like. The rival's steps are silent, so that a player hears their own."""

from mousegame.race.events import Event

_PLAYERS = {kind: kind for kind in ("start", "step", "wade", "bump", "eat", "win", "draw")} | {
    "finish": "nibble"
}
_RIVALS = {"dead_end": "wind", "eat": "snatch", "win": "lose"}


def sound_of(event: Event) -> str | None:
    return (_RIVALS if event.who == "rival" else _PLAYERS).get(event.kind)
