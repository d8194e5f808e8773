"""Working through a long list in pieces, so that memory does not grow with it."""

from collections.abc import Iterator


def batches(count: int, each: int, room: int = 50_000) -> Iterator[slice]:
    """Slices of `count` items that take `each` numbers apiece, so that a slice takes about `room` numbers."""
    size = max(1, room // max(1, each))
    return (slice(start, start + size) for start in range(0, count, size))
