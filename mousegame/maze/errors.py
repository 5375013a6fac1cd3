"""The one error that bad input raises."""


class LevelError(ValueError):
    """Bad input. It reads `file:line: cause`; whoever knows the file or the line fills it in."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        super().__init__(cause, line, source)
        self.cause, self.line, self.source = cause, line, source

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.source, self.line) if part)
        return f"{place}: {self.cause}" if place else self.cause
