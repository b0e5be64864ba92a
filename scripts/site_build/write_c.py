"""Has mypyc write the C of the modules that setup.py compiles, and lists them in FOLDER/modules.json.

It runs in the pinned Python, from the repository: python write_c.py FOLDER
"""

import json
import runpy
import sys
import sysconfig
from pathlib import Path

if __name__ == "__main__":
    folder = sys.argv[1]
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4  # mypyc takes the size of a word from here on import
    modules = runpy.run_path("setup.py")["extensions"](folder)
    listed = {each.name: {"sources": each.sources, "includes": each.include_dirs} for each in modules}
    Path(folder, "modules.json").write_text(json.dumps(listed))
