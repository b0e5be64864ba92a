"""A form as the page is told it: in one language, with each fault and change at its field."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, cast

from tiletum.box import shapes
from tiletum.box.controls import Control, Group, Step
from tiletum.box.differences import compared, place_in_words
from tiletum.box.form import Form, removal_id
from tiletum.formats.pack_faults import Place
from tiletum.scene.printed import printed
from tiletum.text import msg
from tiletum.text.rich import capital

SORTED_MENUS = ("places", "towns")


def page_id(step: Step, page: Group) -> str:
    return f"{step.id}/{page.id}" if page.id else step.id


def told(form: Form, checked: Collection[str], players: int, lang: str) -> shapes.Editor:
    teller = _Teller(form, checked, lang)
    steps = [teller.step(step) for step in form.steps]
    return {
        "draft": {
            "pack": form.draft.data,
            "checked": [page["id"] for step in steps for page in step["pages"] if page["checked"]],
        },
        "name": teller.field(form.name),
        "steps": steps,
        "menus": {name: teller.menu(name) for name in form.menus},
        "printed": printed(form.draft.pack, players, lang),
        "differences": list(teller.differences.values()),
        "is_playable": not form.draft.faults,
    }


class _Teller:
    def __init__(self, form: Form, checked: Collection[str], lang: str) -> None:
        self.form, self.checked, self.lang = form, checked, lang
        self.differences = compared(form, lang)
        self.faults: dict[Place | None, list[str]] = defaultdict(list)
        for fault in form.draft.faults:
            is_blank = form.draft.get(fault.path) == "" and "name" not in fault.path
            words = msg("This number is missing.") if is_blank else fault.message
            self.faults[fault.path].append(words.say(lang))

    def step(self, step: Step) -> shapes.EditorStep:
        return {
            "id": step.id,
            "icon": step.icon,
            "title": step.title.say(self.lang),
            "about": step.about.say(self.lang),
            "pages": [self._page(step, page) for page in step.pages],
        }

    def menu(self, name: str) -> list[shapes.MenuEntry]:
        entries = [(value, capital(words.say(self.lang))) for value, words in self.form.menus[name].items()]
        if name in SORTED_MENUS:
            towns = self.form.menus["towns"]
            entries.sort(key=lambda entry: (entry[0] not in towns, entry[1]))
        return [{"value": value, "label": label} for value, label in entries]

    def field(self, control: Control) -> shapes.Field:
        difference = self.differences.get(control.id)
        details = {key: getattr(control, key) for key in ("kind", "value", "low", "high", "menu", "icon")}
        label, was = capital(control.label.say(self.lang)), difference and difference["standard"]
        return cast(shapes.Field, self._item(control, label=label, was=was, **details))

    def _page(self, step: Step, page: Group) -> shapes.EditorPage:
        fields = self._group(page)
        return {
            "id": page_id(step, page),
            "title": fields.pop("title", step.title.say(self.lang)),
            "fields": fields,
            "checked": page_id(step, page) in self.checked if step.sections else None,
            "faults": [
                ": ".join(filter(None, [place_in_words(trail, self.lang), fault]))
                for trail, item in page.walk()
                for fault in self.faults.get(item.path, ())
            ],
        }

    def _group(self, group: Group) -> shapes.FieldGroup:
        items = [
            self._group(each) if isinstance(each, Group) else self.field(each) for each in group.items if each
        ]
        title = group.title and capital(group.title.say(self.lang))
        return cast(
            shapes.FieldGroup, self._item(group, kind="group", look=group.look, title=title, items=items)
        )

    def _item(self, item: Control | Group, **details: Any) -> dict[str, Any]:
        details |= {"id": item.id, "tile": item.tile, "town": item.town, "faults": self.faults.get(item.path)}
        details["remove"] = item.remove and removal_id(item)
        return {key: value for key, value in details.items() if value is not None}
