"""Layout by cutting: each call takes a strip off an area, which shrinks, and returns the strip."""

from pygame import FRect


def cut_top(area: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(area.left, area.top, area.width, height)
    area.update(area.left, area.top + height + gap, area.width, area.height - height - gap)
    return strip


def cut_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(area.left, area.bottom - height, area.width, height)
    area.height -= height + gap
    return strip


def cut_left(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.left, area.top, width, area.height)
    area.update(area.left + width + gap, area.top, area.width - width - gap, area.height)
    return strip


def cut_right(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.right - width, area.top, width, area.height)
    area.width -= width + gap
    return strip


def centred(area: FRect, width: float, height: float) -> FRect:
    return FRect(area.centerx - width / 2, area.centery - height / 2, width, height)


def grid(area: FRect, columns: int, rows: int = 1, gap: float = 8) -> list[FRect]:
    """Equal cells in reading order."""
    width, height = (area.width + gap) / columns, (area.height + gap) / rows
    return [
        FRect(area.left + column * width, area.top + row * height, width - gap, height - gap)
        for row in range(rows)
        for column in range(columns)
    ]
