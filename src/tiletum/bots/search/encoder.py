"""Turning positions into the network's input, a byte for each number. A change calls for new weights."""

from tiletum.bots.search import component_features as components
from tiletum.bots.search import measures, network_features
from tiletum.bots.search.context import Projects, TurnContext
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.bots.search.table_features import table_features
from tiletum.bots.search.unspent import unspent_features
from tiletum.engine.native import i64
from tiletum.engine.state import Player, State
from tiletum.engine.terms import ARCHITECT, MERCHANT


class FeatureEncoder:
    """A row is the network's `inputs`, and then what is left to spend in the turn.

    The positions of one search differ little, so it rewrites only what differs from the last one. The engine
    replaces a list whenever it changes, so comparing identities is enough.
    """

    def __init__(self, state: State) -> None:
        self.features = FeatureWriter(None)
        self.last: State | None = None
        self.last_crests: i64 = 0
        player = state.player
        self.write(state, player, TurnContext(state, player), Projects(state, player))
        self.features.keep_a_row()
        self.size: i64 = len(self.features.row)
        self.inputs: i64 = self.features.starts[-1]

    def forget(self) -> None:
        """Before a position that is not of the same turn and player as the last."""
        self.last = None

    def encode(self, state: State, player: Player) -> tuple[bytes, list[int]]:
        """That player's row once this turn has ended, and the VP by source to which the answer is added."""
        context, projects = TurnContext(state, player), Projects(state, player)
        self.forget()
        row = bytes(self.write(state, player, context, projects))
        return row, measures.sure_vp_by_source(state, player, context, projects)

    def write(self, state: State, player: Player, context: TurnContext, projects: Projects) -> bytearray:
        """The row, which is good until the next call."""
        new = self.last is None
        last = state if self.last is None else self.last
        was = last.players[player.seat]
        board = new or player.buildings is not was.buildings
        tiles = board or player.warehouse is not was.warehouse
        sites = new or state.sites is not last.sites
        crests = new or projects.crest_bits != self.last_crests
        architect = sites or crests or player.architect != was.architect
        merchant = sites or crests or player.merchant != was.merchant
        supply = board or player.pillars_in_supply != was.pillars_in_supply
        king = new or player.king != was.king or state.king_ranking is not last.king_ranking
        fairs = tiles or merchant or king
        wheel = new or state.dice is not last.dice or state.wheel_tiles is not last.wheel_tiles
        self.last, self.last_crests = state, projects.crest_bits

        features = self.features
        features.clear()
        # Weights of format 1 read these first sections, so their order is fixed.
        measures.resources(features, player, projects)
        measures.warehouse(features, state, player, projects)
        if features.section(tiles):
            measures.buildings(features, state, player, projects)
        if features.section(architect or merchant or supply):
            measures.on_the_map(features, state, player, context)
        if features.section(king):
            measures.king(features, state, player, context)
        if features.section(fairs):
            measures.fairs(features, state, player, context, projects)
        if features.section(True):
            network_features.holdings(features, state, player, context, projects)
        if features.section(tiles):
            network_features.buildings(features, player)
        if features.section(True):
            network_features.offers(features, state, player)
        if features.section(architect or merchant):
            network_features.best_sites(features, state, player, context)
        if features.section(fairs):
            network_features.fairs(features, state, player, context, projects)
        if features.section(new):
            network_features.calendar(features, state, context)
        if features.section(wheel):
            network_features.wheel(features, state, context)

        if features.section(architect):
            components.surroundings(features, state, player, context, projects.crest_bits, ARCHITECT)
        if features.section(merchant):
            components.surroundings(features, state, player, context, projects.crest_bits, MERCHANT)
        if features.section(board):
            components.board(features, state, player)
        if features.section(tiles or state.character_offer is not last.character_offer):
            components.tiles_at_hand(features, state, player, projects)
        if features.section(True):
            components.within_means(features, state, player, projects)
        if features.section(fairs):
            components.fair_margins(features, state, player, context)
        if features.section(king):
            components.king_track(features, state, player, context)
        if features.section(wheel or board or crests):
            components.dice_left(features, state, player, context, projects.crest_bits)
        if features.section(new):
            table_features(features, state, player, context)
        if features.section(True):
            unspent_features(features, state)
        return features.row
