"""One row of the results, and the three kinds of target that a row can have."""

from collections.abc import Iterable
from typing import NamedTuple

HEADINGS = ("Work", "Ours", "Peer", "Ratio", "Target", "Result")


class Row(NamedTuple):
    work: str
    ours: str
    peer: str
    ratio: str
    target: str
    met: bool

    def cells(self) -> tuple[str, ...]:
        return *self[:-1], "met" if self.met else "**missed**"


def faster(work: str, ours: float, peer_name: str, peer: float, least: float) -> Row:
    """Both in seconds. We must have at least `least` times the peer's speed."""
    ratio = peer / ours
    against = f"{peer_name}, {duration(peer)}"
    return Row(
        work, duration(ours), against, f"{ratio:.1f}× the speed", f"at least {least:g}×", ratio >= least
    )


def within(work: str, ours: float, peer_name: str, peer: float, most: float) -> Row:
    """Both in seconds. We may take at most `most` times the peer's time."""
    ratio = ours / peer
    against = f"{peer_name}, {duration(peer)}"
    return Row(work, duration(ours), against, f"{ratio:.2f}× the time", f"at most {most:g}×", ratio <= most)


def under(work: str, ours: float, limit: float, unit: str) -> Row:
    """A figure with no peer, such as memory."""
    return Row(work, f"{ours:,.1f} {unit}", "", "", f"under {limit:,g} {unit}", ours < limit)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def heading(titles: tuple[str, ...]) -> str:
    return f"{line(titles)}\n{'|---' * len(titles)}|"
