"""The editor's steps, in the order in which an owner meets their parts."""

from tiletum.box.controls import Step
from tiletum.box.draft import Draft
from tiletum.box.steps import figures, roads, tiles, towns


def steps(draft: Draft) -> list[Step]:
    reconstructed = (
        figures.fairs,
        figures.king_track,
        figures.offer,
        figures.contract_spaces,
        towns.cathedrals,
        towns.spaces,
        roads.roads,
        tiles.counts,
        tiles.doubtful,
    )
    the_rest = (towns.places, tiles.faces, figures.fair_tiles, figures.player_board, figures.start)
    return [step(draft) for step in (*reconstructed, *the_rest)]
