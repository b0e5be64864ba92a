"""Builds the edition that needs no server, as files for any static host:

    uv run python scripts/build_site.py FOLDER

It replaces an earlier build in that folder. docs/site.md says what it needs, and what it fetches.
"""

import argparse
import sys
from pathlib import Path

from site_build.errors import BuildError
from site_build.site import build_site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--source", default="", metavar="URL", help="where visitors can get the project")
    options = parser.parse_args()
    folder = options.folder
    try:
        release = build_site(folder, options.source)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    print(f"Built release {release} in {folder}. To try it: python -m http.server -b 127.0.0.1 -d {folder}")


if __name__ == "__main__":
    main()
