"""What the page can ask of the editor. It keeps the draft, and sends it with each edit."""

from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt, StringConstraints

from tiletum.box import shapes
from tiletum.box.draft import Draft, require_size, upgraded
from tiletum.box.form import Form
from tiletum.box.telling import page_id, told
from tiletum.engine.components import Pack
from tiletum.engine.pieces import FEWEST_PLAYERS, MOST_PLAYERS, Data
from tiletum.formats.files import decode
from tiletum.formats.pack import MAX_MEGABYTES, pack_from_data, standard_pack
from tiletum.formats.pack_check import refusal
from tiletum.formats.pack_faults import PackError
from tiletum.formats.pack_syntax import NOT_A_PACK, parse
from tiletum.text import msg

CHECKED = "box"  # the `source` of a section that its owner has compared with the box
Text = Annotated[str, StringConstraints(max_length=200)]


class SentDraft(BaseModel):
    pack: Data
    checked: list[Text] = Field(default=[], max_length=1_000)


class OwnPack(BaseModel):
    """A request about the player's box or, with none, the standard pack."""

    pack: Data | None = None

    def components(self) -> Pack:
        if self.pack is None:
            return standard_pack()
        require_size(self.pack)
        return pack_from_data(upgraded(pack_from_data(self.pack).data))


class Edit(BaseModel):
    id: Text  # a control's, or "check:" and a page's
    value: Text | StrictBool | StrictInt | Annotated[list[StrictInt], Field(max_length=2)] | None = None


class Editing(BaseModel):
    draft: SentDraft | None = None
    edit: Edit | None = None
    players: int = Field(default=MOST_PLAYERS, ge=FEWEST_PLAYERS, le=MOST_PLAYERS)  # for the board's picture


def edited(sent: SentDraft | None, edit: Edit | None, players: int, lang: str) -> shapes.Editor:
    """With no draft, it starts from the standard pack."""
    sent = sent or SentDraft(pack=standard_pack().data | {"name": msg("My box").say(lang)})
    form, checked = _form(sent.pack), set(sent.checked)
    if edit and edit.id.startswith("check:"):
        page = edit.id.removeprefix("check:")
        checked = checked | {page} if edit.value else checked - {page}
        _note_sources(form, checked)
    elif edit:
        form.change(edit.id, edit.value)
        form = _form(form.draft.data)
    return told(form, checked, players, lang)


def opened(raw: bytes) -> shapes.OpenedDraft:
    data, text = parse(decode(raw, MAX_MEGABYTES, PackError, NOT_A_PACK))
    was_older = Draft(data, text).pack.rules.number == 1
    form = _form(data, text)
    pack = form.draft.data
    checked = [
        page_id(step, page)
        for step in form.steps
        for page in step.pages
        if step.sections and pack[step.sections[0]].get("source") == CHECKED
    ]
    return {"draft": {"pack": pack, "checked": checked}, "was_older": was_older}


def file_text(sent: SentDraft, lang: str) -> str:
    from tiletum.formats.pack_writer import pack_text  # its library is slow to load

    return pack_text(_form(sent.pack).draft.data, lang)


def playable(sent: SentDraft) -> Pack:
    """Raises PackError if it is unfinished."""
    return pack_from_data(_form(sent.pack).draft.data)


def _form(data: Data, text: str = "") -> Form:
    """Raises PackError if it has a fault that no field could show."""
    draft = Draft(data, text)
    if (whole := upgraded(draft.data)) != draft.data and not draft.faults:
        draft = Draft(whole)
    if upgraded(draft.data) != draft.data:
        raise refusal(draft.faults, text)
    form = Form(draft)
    shown = {form.name.path, *(item.path for _, _, item in form.walk())}
    if any(fault.path not in shown for fault in draft.faults):
        raise refusal(draft.faults, text)
    return form


def _note_sources(form: Form, checked: Collection[str]) -> None:
    """The rule book marks no figure as ours in a section whose source is the box."""
    for section in {section for step in form.steps for section in step.sections}:
        steps = [step for step in form.steps if section in step.sections]
        table = form.draft.data[section]
        if all(page_id(step, page) in checked for step in steps for page in step.pages):
            table["source"] = CHECKED
        elif table.get("source") == CHECKED:
            table["source"] = standard_pack().data[section]["source"]
