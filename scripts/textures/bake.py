"""Turn the textures in this folder into the bitmaps that the page uses, and draw the installed page's icons.

    python scripts/textures/bake.py

A browser works an SVG filter out again for each tile that it paints, which made every move slow.
"""

import base64
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))

from tests.support.browser import launch

ART = Path(__file__).parents[2] / "src/tiletum/web/art"
TO_WEBP = """async (drawing) => {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
  await image.decode();
  // Both textures are soft, and the paper's stains so soft that a quarter of their size will do.
  const scale = image.width === image.height ? 0.25 : 1;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width * scale,
    height: image.height * scale,
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.85).split(",")[1];
}"""
# The emblem keeps to the middle, since a phone may cut the icon to a circle.
ICON = """<body style="margin: 0; height: 100vh; display: grid; background: #141d38">
<div style="width: 76vw; height: 76vw; margin: auto">{emblem}</div>"""
ICON_SIZES = (192, 512)

if __name__ == "__main__":
    with launch() as browser:
        page = browser.new_page()
        for source in Path(__file__).parent.glob("*.svg"):
            bitmap = base64.b64decode(page.evaluate(TO_WEBP, source.read_text(encoding="utf-8")))
            (ART / f"{source.stem}.webp").write_bytes(bitmap)
        page.set_content(ICON.format(emblem=(ART / "favicon.svg").read_text(encoding="utf-8")))
        for size in ICON_SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ART / f"app-{size}.png")
