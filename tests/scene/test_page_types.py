"""The page's types are made from the server's, and fit what it really sends."""

from scripts import page_types


def test_the_pages_types_are_current():
    made = page_types.module()
    assert page_types.TARGET.read_text(encoding="utf-8") == made, "run scripts/page_types.py"
