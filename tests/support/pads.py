"""What people enter on the score pad."""

FINAL_COUNTS = ("score", "houses", "pillars", "buildings", "resources")


def final_scoring(counts, ahead=()):
    """For each player, the five numbers of FINAL_COUNTS."""
    players = [{"typed": dict(zip(FINAL_COUNTS, map(str, each), strict=True))} for each in counts]
    return {"players": len(counts), "final": {"players": players, "ahead": list(ahead)}}
