"""How often the rules search is right on held-out questions. See docs/rules-search.md."""

from pathlib import Path

from tiletum.formats.pack import standard_pack
from tiletum.rulebook import Rulebook

NO_ANSWER = "-"


def main() -> None:
    book = Rulebook(standard_pack())
    lines = Path(__file__).with_name("held_out_questions.tsv").read_text(encoding="utf-8").splitlines()
    results: dict[str, list[bool]] = {"first answer right": [], "off topic, no answer": []}
    for lang, right, question in (line.split("\t") for line in lines if not line.startswith("#")):
        first = next((answer.id for answer in book.search(question, lang)), NO_ANSWER)
        results["off topic, no answer" if right == NO_ANSWER else "first answer right"].append(
            first in right.split()
        )
        if first not in right.split():
            print(f"missed: {question} -> {first}")
    for kind, found in results.items():
        print(f"{kind}: {sum(found)} of {len(found)}")


if __name__ == "__main__":
    main()
