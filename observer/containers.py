"""Tells which items a container has gained and lost."""

from __future__ import annotations

from collections import Counter, deque
from typing import Any

KINDS = (list, deque, set, dict)
SMALL = 64  # up to this size, a container is simply compared whole


class Contents:
    """Items count by identity, as their own comparisons may be slow or wrong."""

    def __init__(self, container: Any) -> None:
        self.items = {id(item): item for item in container}
        self.counts = Counter(map(id, container))
        self._remember(container)

    def _remember(self, container: Any) -> None:
        self.container = container
        self.size = len(container)
        is_ordered = self.size > 0 and isinstance(container, (list, deque))
        self.first, self.last = (container[0], container[-1]) if is_ordered else (None, None)

    def seems_unchanged(self, container: Any) -> bool:
        if container is not self.container or len(container) != self.size:
            return False
        return self.first is None or (container[0] is self.first and container[-1] is self.last)

    def changes(self, container: Any) -> tuple[list[Any], list[Any]]:
        """The items gained and the items lost since the last call."""
        gained, lost = self._one_change(container) or self._all_changes(container)
        for item in gained:
            self.items[id(item)] = item
            self.counts[id(item)] += 1
        for item in lost:
            self.counts[id(item)] -= 1
            if self.counts[id(item)] == 0:
                del self.counts[id(item)], self.items[id(item)]
        self._remember(container)
        return gained, lost

    def _all_changes(self, container: Any) -> tuple[list[Any], list[Any]]:
        now = dict(zip(map(id, container), container))
        if len(now) == len(container) and len(self.items) == self.size:
            new = now.keys() - self.items.keys()
            gained = [now[key] for key in (filter(new.__contains__, now) if len(new) > 1 else new)]
            return gained, [self.items[key] for key in self.items.keys() - now.keys()]
        counts = Counter(map(id, container))
        return (
            [now[key] for key in (counts - self.counts).elements()],
            [self.items[key] for key in (self.counts - counts).elements()],
        )

    def _one_change(self, container: Any) -> tuple[list[Any], list[Any]] | None:
        """Finds a single push or pop of a long list, queue or heap without reading all of it."""
        if self.size <= SMALL or self.first is None or container is not self.container:
            return None
        if len(container) == self.size - 1 and container[0] is not self.first:
            return [], [self.first]
        # A heap's new item lies between its last place and its root.
        index = self.size if len(container) == self.size + 1 else -1
        while index >= 0:
            if id(container[index]) not in self.items:
                return [container[index]], []
            index = (index - 1) // 2 if isinstance(container, list) else -1
        return None
