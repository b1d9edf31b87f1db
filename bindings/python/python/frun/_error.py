from collections.abc import Sequence


class Error(Exception):
    """A program could not be compiled, or a call of it failed.

    `kind` is one of "assertion", "invalid_operation", "out_of_memory", "too_deep", "invalid_program", "usage", "io" and
    "backend". `locations` are the places in the source where a call failed, innermost first, such as "fit.fut:7:3-9".
    """

    __module__ = "frun"

    def __init__(self, message: str, kind: str = "backend", locations: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.kind = kind
        self.locations = list(locations)
