import tomllib

import pytest
import tomli_w

from tiletum.formats.pack import built_in_text, read_pack
from tiletum.formats.pack_faults import PackError
from tiletum.formats.pack_lines import Lines

# Each number is that of its own line.
AWKWARD = '''a = 1  # [not.a.table] "
text = """two
[lines] = "" """
B . 'c.d' = 4
when = [1979-05-27 07:32:00, 5.0, "],", 5]
[x."Y z"]
list = [  # ]
  [8], [],

  { p.q = 10, r = [
    11 ] },
]
[[rows]]
n = 14
[[rows]]
n = 16
[[rows.cells]]
n = 18
[rows.last]
n = 20'''


def leaves(node, path=()):
    if isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(child, (*path, key.lower() if isinstance(key, str) else key))
    else:
        yield path, node


def test_lines_are_found_in_every_form_of_toml():
    lines = Lines(AWKWARD)
    numbers = {
        path: value for path, value in leaves(tomllib.loads(AWKWARD)) if isinstance(value, int | float)
    }
    assert len(numbers) == 11
    assert {path: lines.of(path) for path in numbers} == numbers
    assert (lines.of(("x", "y z", "missing")), lines.of(("missing",))) == (6, None)


@pytest.mark.parametrize(
    "text",
    [built_in_text("base"), tomli_w.dumps(tomllib.loads(built_in_text("base")))],
    ids=["ours", "a tool's"],
)
def test_every_value_of_a_pack_is_on_the_line_that_is_given(text):
    lines, written = Lines(text), text.lower().split("\n")
    for path, value in leaves(tomllib.loads(text)):
        assert str(value).lower() in written[lines.of(path) - 1]


def test_faults_come_in_the_order_of_their_lines():
    text = built_in_text("base").replace("[8, 11, 14]", "[8, 11, 99]").replace("at = [30, 35]", "At = True")
    with pytest.raises(PackError) as caught:
        read_pack(text)
    marked = [text.split("\n")[fault.line - 1].split()[0] for fault in caught.value.faults]
    assert marked == ["drawn", "At"]
