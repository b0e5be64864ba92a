"""The pack editor: a form for every figure of a pack, which the page only draws."""
