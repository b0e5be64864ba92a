"""A turn's moves as steps that a person can follow, and what they come to in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tiletum.engine import scoring, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import ANY_RESOURCE, KING_PHASE, RESOURCES, WHEEL_TILE
from tiletum.scene.extras import is_idle
from tiletum.scene.offers import die_label
from tiletum.scene.preview import king_prize
from tiletum.scene.trial import passes_play_on, reached, tried
from tiletum.text import names
from tiletum.text.deeds import Events
from tiletum.text.message import Message, msg, plural
from tiletum.text.moves import label
from tiletum.text.tiles import tile_name

MoveAt = tuple[State, Move]  # with the position before it

WALKS = (verbs.WALK_ARCHITECT, verbs.WALK_MERCHANT)
NOTICEABLE = 0.5  # VP


@dataclass(frozen=True)
class Step:
    """One move, or a run of them that is one thought: a walk, a purchase, a die and its tile."""

    moves: Sequence[Move]  # with each `done` that goes with them
    label: Message
    before: State

    @property
    def deeds(self) -> Sequence[Move]:
        """The moves that the step is about."""
        return [move for move in self.moves if move.verb != verbs.DONE] or self.moves


def moves_of(state: State, notations: Sequence[str]) -> list[Move]:
    return [state.pack.table.by_notation[notation] for notation in notations]


def steps(state: State, moves: Sequence[Move]) -> list[Step]:
    """For legal moves in a row, within one turn."""
    runs: list[list[MoveAt]] = []
    for before, move in _as_at_the_table(state, moves):
        if runs and _goes_on(runs[-1], before, move):
            runs[-1].append((before, move))
        elif runs and move.verb == verbs.END:  # ending the turn closes what is open
            runs.append([*_take_finishing(runs[-1]), (before, move)])
        else:
            runs.append([(before, move)])
    return [Step([move for _, move in run], _label(run), run[0][0]) for run in runs]


def outcome(state: State, moves: Sequence[Move]) -> list[Message]:
    """What the player has to show for these moves. It never names a tile that they turn up."""
    if state.phase == KING_PHASE:  # what follows the answer is the next round, so it cannot be tried
        assert state.king_tile is not None
        if moves[0].verb == verbs.SKIP:
            return [msg("Keeps a warehouse space free.")]
        return [_keeping(state, [state.king_tile.id])]
    after, events = tried(state, [move for move in moves if not passes_play_on(state, move)])
    said = [
        *_goods(state, after),
        *_works(after, events),
        *_tiles(state, after),
        *_points_to_come(state, after),
    ]
    if moves[-1].verb == verbs.REFRESH:
        said.append(msg("What to do next depends on the characters that turn up."))
    return said or [msg("Gains nothing more.")]


def headline(turn: Sequence[Step], other: Sequence[Step] = ()) -> Message:
    """The step that takes the die or, if the other way to play takes it too, what sets this one apart."""
    die = next((step for step in turn if any(move.verb == verbs.DIE for move in step.moves)), turn[0])
    if _lacking([die], other):
        return die.label
    if added := _lacking(turn[:-1], other):
        return msg("The same die, with this: {step}", step=added)
    if dropped := _lacking(other[:-1], turn):
        return msg("The same die, without this: {step}", step=dropped)
    return msg("The same steps, played another way")


def _lacking(turn: Sequence[Step], other: Sequence[Step]) -> Message | None:
    """The first of these steps that the other turn does not have."""
    spare = Counter(str(step.label) for step in other)
    for step in turn:
        spare[str(step.label)] -= 1
        if spare[str(step.label)] < 0:
            return step.label
    return None


def shortfall(behind: float, place: int) -> Message:
    """How a turn compares with the best one, which is at place 0."""
    if place == 0:
        return msg("The coach's choice")
    if behind < NOTICEABLE:
        return msg("About as good")
    return plural("About {n} VP worse", "About {n} VP worse", max(round(behind), 1))


def _as_at_the_table(state: State, moves: Sequence[Move]) -> Iterator[MoveAt]:
    """The table closes an idle extra action at once, so its `done` comes before any tasks."""
    rest, done = list(moves), state.pack.table.done
    while rest:
        move = rest.pop(rest.index(done) if done in rest and is_idle(state) else 0)
        yield state, move
        if not passes_play_on(state, move):
            state = reached(state, [move])


def _goes_on(run: Sequence[MoveAt], state: State, move: Move) -> bool:
    if move.verb == verbs.DONE or state.choice == WHEEL_TILE:
        return True
    if all(each.verb == verbs.DONE for _, each in run):
        return True
    before, last = run[-1]
    if move.verb in (*WALKS, verbs.BUY):
        return move.verb == last.verb
    return before.choice == state.choice == ANY_RESOURCE


def _finishes(state: State, move: Move) -> bool:
    """A `done` that the table does not play by itself."""
    return move.verb == verbs.DONE and not is_idle(state)


def _take_finishing(run: list[MoveAt]) -> list[MoveAt]:
    first = next((at for at in range(len(run)) if _finishes(*run[at])), len(run))
    if not all(move.verb == verbs.DONE for _, move in run[first:]):
        return []
    taken, run[first:] = run[first:], []
    return taken


def _label(run: Sequence[MoveAt]) -> Message:
    deeds = [(state, move) for state, move in run if move.verb != verbs.DONE]
    if not deeds:
        return label(*run[0])
    words = _deeds_label(deeds)
    if run[-1][1].verb == verbs.END:
        return words
    if any(_finishes(*played) for played in run[run.index(deeds[-1]) :]):
        words = msg("{step}, then finish the extra action", step=words)
    if run[0][1].verb == verbs.DONE:
        words = msg("{finish}. Then: {step}", finish=label(*run[0]), step=words)
    return words


def _deeds_label(run: Sequence[MoveAt]) -> Message:
    state, move = run[-1]
    if len(run) == 1 or move.verb in WALKS:
        return label(state, move)
    if state.choice == WHEEL_TILE:
        return die_label(*run[0], move)
    goods = names.listed(names.amounts(Counter(RESOURCES[each.what] for _, each in run)))
    return msg("Buy {goods}", goods=goods) if move.verb == verbs.BUY else msg("Choose {goods}", goods=goods)


def _goods(before: State, after: State) -> Iterator[Message]:
    had, has = (
        Counter({name: state.player.amount(kind) for kind, name in enumerate(RESOURCES)})
        for state in (before, after)
    )
    if vp := after.player.vp - before.player.vp:
        yield msg("Scores {vp} now.", vp=names.amount("vp", vp))
    gain, cost = (names.listed(names.amounts(change)) for change in (has - had, had - has))
    if has - had and had - has:
        yield msg("On balance, gains {gain} and spends {cost}.", gain=gain, cost=cost)
    elif has - had:
        yield msg("Gains {gain}.", gain=gain)
    elif had - has:
        yield msg("Spends {cost}.", cost=cost)


def _works(after: State, events: Events) -> Iterator[Message]:
    built = []
    for event in events:
        match event:
            case {"type": "built", "piece": "house", "town": town}:
                built.append(msg("a house in {town}", town=names.town(after.pack, town)))
            case {"type": "built", "piece": "pillar", "town": town}:
                built.append(msg("a pillar in {town}", town=names.town(after.pack, town)))
            case {"type": "completed", "action": None}:
                yield msg("Completes the building with no rooms.")
            case {"type": "completed", "action": action, "marker": marker}:
                earned = {"n": marker, "action": names.action(action)}
                yield msg("Completes a building: +{n} AP on every later {action} die.", **earned)
    if built:
        yield msg("Builds {pieces}.", pieces=names.listed(built))
    if lodged := sum(event["type"] == "lodged" for event in events):
        yield plural("Lodges {n} character.", "Lodges {n} characters.", lodged)
    freed = Counter(event["piece"] for event in events if event["type"] == "unlocked")
    houses, pillars = freed["house"], freed["pillar"]
    pieces = [plural("{n} house", "{n} houses", houses)] if houses else []
    pieces += [plural("{n} pillar", "{n} pillars", pillars)] if pillars else []
    if pieces:
        yield msg("Frees {pieces}.", pieces=names.listed(pieces))


def _tiles(before: State, after: State) -> Iterator[Message]:
    had, has = (Counter(tile.id for tile in state.player.warehouse) for state in (before, after))
    if kept := list((has - had).elements()):
        yield _keeping(after, kept)


def _keeping(state: State, tiles: Sequence[str]) -> Message:
    named = [msg("the {tile}", tile=tile_name(state.pack, tile)) for tile in tiles]
    return msg("Keeps {tiles} for later.", tiles=names.listed(named))


def _points_to_come(before: State, after: State) -> Iterator[Message]:
    was, now = before.player, after.player
    if now.king != was.king:
        worth = names.amount("vp", after.pack.king_space_vp(now.king))
        spaces = plural("{n} space", "{n} spaces", now.king - was.king)
        if after.king_ranking[0] == now.seat:
            yield msg(
                "Climbs {spaces} and leads the king track, on a space worth {vp}.", spaces=spaces, vp=worth
            )
        else:
            yield msg("Climbs {spaces} on the king track, to one worth {vp}.", spaces=spaces, vp=worth)
        if (prize := king_prize(after)) and after.king_ranking[0] == now.seat != before.king_ranking[0]:
            yield msg("Staying first would score {vp} more.", vp=names.amount("vp", prize))
    for number, fair in enumerate(after.fairs[after.round - 1 :], after.round):
        # Where the merchant stands counts only for the coming fair: he will move on before the others.
        coming = number == after.round
        then, later = (
            scoring.attends(state, state.player, fair)
            if coming
            else state.sites[fair.town].has_house_of(now.seat)
            for state in (before, after)
        )
        more = later * scoring.fair_vp(after, now, fair) - then * scoring.fair_vp(before, was, fair)
        if coming and later and (due := scoring.fair_vp(after, now, fair)) < 0:
            yield msg("Would lose {vp} at this round's fair.", vp=names.amount("vp", -due))
        elif coming and more > 0 and not later:
            yield msg("Avoids losing {vp} at this round's fair.", vp=names.amount("vp", more))
        elif coming and more > 0:
            yield msg("Earns {vp} more at this round's fair.", vp=names.amount("vp", more))
        elif later and not then:
            yield msg("Gets into the fair of round {n}.", n=number)
        elif then and not later:
            yield msg("Misses this round's fair.")
    more = sum(
        sign * (scoring.map_vp(state.player) + scoring.buildings_vp(state, state.player))
        for sign, state in ((1, after), (-1, before))
    )
    if more:
        yield msg("Adds {vp} to final scoring.", vp=names.amount("vp", more))
