"""What the page does with the updates that it is sent."""

from functools import reduce
from operator import getitem


class Page:
    def __init__(self):
        self.cursor, self.scene, self.log = "", None, []

    def take(self, update):
        """Gives the scene that the update leads to."""
        assert update["since"] in (None, self.cursor)
        self.update, self.cursor = update, update["cursor"]
        self.scene = update["scene"] or self.scene
        for (*parents, key), *value in update["changes"]:
            holder = reduce(getitem, parents, self.scene)
            if value:
                holder[key] = value[0]
            else:
                del holder[key]
        if update["log"]:
            self.log[update["log"][0]["index"] :] = update["log"]
        return self.scene
