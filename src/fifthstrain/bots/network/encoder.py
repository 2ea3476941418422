"""Works out each distinct row of features once in a search, where nearly all of them repeat.

A row is found again by a key: a hash of all that it depends on and that can change within a turn.
"""

from typing import Final, final

from librt.strings import BytesWriter, write_i32_le
from mypy_extensions import i32, i64, mypyc_attr

from fifthstrain.bots.core.deck_odds import DeckOdds, draws_left
from fifthstrain.bots.core.fingerprint import SALT, mix, mix_cubes
from fifthstrain.bots.core.hash_table import HashTable
from fifthstrain.bots.core.node import Node, Pawns, Setting, city_of, node_at, pawn_mask, with_pawn
from fifthstrain.bots.network import features
from fifthstrain.bots.network.cures import Cure, Meetings
from fifthstrain.bots.network.hotspots import Coverage, Hotspots
from fifthstrain.bots.network.hunt import describe_hunt
from fifthstrain.bots.network.rows import FAR, Rows
from fifthstrain.bots.network.secrets import describe_secrets
from fifthstrain.bots.network.summary import Summary
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.knowledge.knowledge import Knowledge
from fifthstrain.rules.bits import Bits, has, size
from fifthstrain.rules.board import BLUE, NONE, PURPLE, City, Colour
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.roles import Seat

KINDS: Final = ["disease", "seat", "game", "pawns", "hunt", "secrets"]


def feature_names() -> dict[str, list[str]]:
    """For each kind of row. They are declared where they are worked out, so this works some out."""
    view = Game.new(Setup(), 0).view(None)
    view.scene.terrorist.city = 0
    summary = Summary(view.scene, DeckOdds(Knowledge(view)))
    cure = Cure(summary, BLUE)
    names: dict[str, list[str]] = {kind: [] for kind in KINDS}
    disease, seat, game, pawns, hunt, secrets = [Rows(256, names[kind]) for kind in names]
    features.describe_cubes(disease, summary, BLUE, 0)
    features.describe_cure(disease, summary, cure, Meetings(summary, cure, 0))
    features.describe_seat(seat, summary, 0, 0, Hotspots(summary, view.scene.team[0], 0))
    features.describe_game(game, summary, 0)
    features.describe_pawns(pawns, summary, Coverage())
    describe_hunt(hunt, summary, 0, 0)
    describe_secrets(secrets, summary, node_at(view.scene))
    return names


FEATURES: Final = feature_names()
WIDTHS: Final = {kind: len(names) for kind, names in FEATURES.items()}


@final
@mypyc_attr(acyclic=True)
class KnownRow:
    """A row that has been worked out."""

    def __init__(self) -> None:
        self.number: i32 = 0
        self.outbreak_risk: i64 = 0  # of a disease
        self.hotspots: Hotspots | None = None  # of a seat


@final
class Entries:
    """The rows of one kind."""

    def __init__(self, width: int) -> None:
        self.rows: Final = Rows(width)  # those that have not been handed out yet
        self.fresh: Final[list[KnownRow]] = []
        self.by_key: Final[HashTable[KnownRow]] = HashTable()

    def add(self, key: i64) -> KnownRow:
        return self.by_key.put(key, self.add_unique())

    def add_unique(self) -> KnownRow:
        entry = KnownRow()
        self.fresh.append(entry)
        return entry


@final
@mypyc_attr(acyclic=True)
class Disease:
    """Its row has two keys: a quick one by where the pawns stand, and one by what that comes to."""

    def __init__(self, summary: Summary, colour: Colour) -> None:
        state = summary.state
        cure = None if has(state.cured, colour) else Cure(summary, colour)
        counts = colour + (state.cured << 8) + (draws_left(state) << 16)
        counts += (state.supply(colour) << 24) + (int(summary.is_hunting) << 32)
        counts += state.outbreaks << 40
        key = mix_cubes(mix(SALT, counts), state.board[colour])
        self.colour: Final = colour
        self.cure: Final = cure
        self.key: Final = key if cure is None else cure.mixed_into(key)
        self.pawns: Pawns = 0  # a mask for those that matter
        key = mix(self.key, state.stations)
        seat: Seat
        for seat in range(summary.seats):
            player = state.team[seat]
            cards: Bits = 0
            if cure is not None and cure.lack and seat != cure.holder:
                cards = player.hand & cure.wanted
            is_holder = cure is not None and seat == cure.holder
            if is_holder or cards or summary.is_shield(seat, colour):
                self.pawns |= pawn_mask(seat)
            if is_holder or cards:
                key = mix(key, summary.fares(player))
            key = mix(key, cards + (player.role << 48))
        self.quick_key: Final = key


@final
@mypyc_attr(acyclic=True)
class SettingKeys:
    """What a setting adds to the key of each of its rows."""

    def __init__(self, summary: Summary, tours: dict[int, i64]) -> None:
        state = summary.state
        self.summary: Final = summary
        self.diseases: Final = [Disease(summary, colour) for colour in range(state.variant.colours)]
        self.lacking: i64 = 0
        for disease in self.diseases:
            if disease.cure is not None:
                self.lacking += disease.cure.lack
        common = mix(SALT, state.stations + (state.cured << 48) + (state.status << 54))
        common = mix(common, state.outbreaks)
        self.tour: i64 = 0
        if summary.is_hunting:
            route = mix(mix(SALT, state.stations), summary.purple)
            if route not in tours:
                tours[route] = summary.tour()
            self.tour = tours[route]
        # Most pawns never move: each seat's last row, and where its pawn then stood.
        self.seat_entries: Final[list[KnownRow | None]] = [None] * summary.seats
        self.stood: Pawns = 0
        self.game_entry: KnownRow | None = None
        self.hunt_entry: KnownRow | None = None
        dangers = mix(mix(common, summary.triples), summary.pairs + (state.supply(PURPLE) << 48))
        self.seats: Final = mix_cubes(dangers, state.board[PURPLE])
        counts = self.lacking + (size(summary.triples) << 8) + (hand_size(state.terrorist) << 16)
        counts += (size(state.infection_discard) << 24) + (state.ban_until + 1 << 32)
        counts += (int(state.quiet_night) << 40) + (int(state.spotted_in != NONE) << 41)
        self.game: Final = mix(mix(common, summary.events), counts)

    def hunt(self) -> i64:
        state = self.summary.state
        key = mix(
            mix(mix_cubes(self.game, state.board[PURPLE]), state.infection_discard),
            state.player_discard,
        )
        for player in state.team:
            key = mix(mix(key, player.city_cards() + (player.role << 48)), player.samples[PURPLE])
        return key


@final
class FeatureEncoder:
    """For the nodes of one search. With `secrets` it is his, and reads his city and cards too."""

    def __init__(self, odds: DeckOdds, secrets: bool = False) -> None:
        self.odds: Final = odds
        self.has_secrets: Final = secrets
        self.diseases: Final = Entries(WIDTHS["disease"])
        self.seats: Final = Entries(WIDTHS["seat"])
        self.games: Final = Entries(WIDTHS["game"])
        self.pawns: Final = Entries(WIDTHS["pawns"])
        self.hunts: Final = Entries(WIDTHS["hunt"])
        self.secrets: Final = Entries(WIDTHS["secrets"])
        self._keys: Final[dict[Setting, SettingKeys]] = {}
        self._by_quick_key: Final[HashTable[KnownRow]] = HashTable()
        self._tours: Final[dict[int, i64]] = {}
        self._numbered: i32 = 0

    def encode(self, nodes: list[Node]) -> tuple[list[bytes], bytes, int]:
        """The new rows of each kind, the numbers of every node's rows, and how many a node has.

        Rows are numbered, as int32s, in the order in which they are handed out.
        """
        entries: list[KnownRow] = []
        keys = self.keys_of(nodes[0].setting)
        for node in nodes:
            if node.setting.state is not keys.summary.state:
                keys = self.keys_of(node.setting)
            self.add_rows(keys, node, entries)
        fresh: list[bytes] = []
        for kind in [self.diseases, self.seats, self.games, self.pawns, self.hunts, self.secrets]:
            for entry in kind.fresh:
                entry.number = self._numbered
                self._numbered += 1
            fresh.append(kind.rows.take())
            kind.fresh.clear()
        numbers = BytesWriter()
        for entry in entries:
            write_i32_le(numbers, entry.number)
        return fresh, numbers.getvalue(), len(entries) // len(nodes)

    def keys_of(self, setting: Setting) -> SettingKeys:
        keys = self._keys.get(setting)
        if keys is None:
            keys = self._keys[setting] = SettingKeys(Summary(setting.state, self.odds), self._tours)
        return keys

    def add_rows(self, keys: SettingKeys, node: Node, entries: list[KnownRow]) -> None:
        cover = Coverage()
        for disease in keys.diseases:
            entry = self.disease_row(keys.summary, disease, node.pawns)
            cover.outbreak_risk += entry.outbreak_risk
            entries.append(entry)
        to_purple: i64 = FAR
        wait: i64
        for wait in range(keys.summary.seats):
            entry = self.seat_row(keys, wait, node.pawns)
            assert entry.hotspots is not None
            cover.add(wait, entry.hotspots)
            to_purple = min(to_purple, entry.hotspots.to_purple)
            entries.append(entry)
        if keys.tour:
            cover.tour = to_purple + keys.tour
        cover.measure(keys.summary, node.pawns)
        entries.append(self.game_row(keys))
        entries.append(self.pawns_row(keys, cover))
        if keys.summary.state.variant.bio_terrorist:
            entries.append(self.hunt_row(keys))
        if self.has_secrets:
            entries.append(self.secrets_row(keys.summary, node))

    def disease_row(self, summary: Summary, disease: Disease, pawns: Pawns) -> KnownRow:
        quick_key = disease.quick_key ^ pawns & disease.pawns
        entry = self._by_quick_key.get(quick_key)
        if entry is None:
            entry = self.find_disease_row(summary, disease, pawns)
            self._by_quick_key.put(quick_key, entry)
        return entry

    def find_disease_row(self, summary: Summary, disease: Disease, pawns: Pawns) -> KnownRow:
        cure, shielded = disease.cure, summary.shielded(disease.colour, pawns)
        meetings = None if cure is None else Meetings(summary, cure, pawns)
        key = mix(disease.key if meetings is None else meetings.mixed_into(disease.key), shielded)
        entry = self.diseases.by_key.get(key)
        if entry is None:
            entry, row = self.diseases.add(key), self.diseases.rows
            entry.outbreak_risk = features.describe_cubes(row, summary, disease.colour, shielded)
            if cure is not None and meetings is not None:
                features.describe_cure(row, summary, cure, meetings)
            row.finish()
        return entry

    def seat_row(self, keys: SettingKeys, wait: i64, pawns: Pawns) -> KnownRow:
        here, entry = city_of(pawns, keys.summary.seat_after(wait)), keys.seat_entries[wait]
        if entry is None or city_of(keys.stood, wait) != here:
            entry = keys.seat_entries[wait] = self.find_seat_row(keys, wait, here)
            keys.stood = with_pawn(keys.stood, wait, here)
        return entry

    def find_seat_row(self, keys: SettingKeys, wait: i64, here: City) -> KnownRow:
        summary = keys.summary
        player = summary.state.team[summary.seat_after(wait)]
        where = here + (summary.standard_cubes(here) << 12)
        where += (summary.state.player_discard >> here & 1) << 18
        who = wait + (player.role << 4) + (player.stored + 1 << 8)
        key = mix(mix(keys.seats, player.hand), where + (who << 20))
        entry = self.seats.by_key.get(key)
        if entry is None:
            entry = self.seats.add(key)
            hotspots = entry.hotspots = Hotspots(summary, player, here)
            features.describe_seat(self.seats.rows, summary, wait, here, hotspots)
            self.seats.rows.finish()
        return entry

    def game_row(self, keys: SettingKeys) -> KnownRow:
        entry = keys.game_entry or self.games.by_key.get(keys.game)
        if entry is None:
            entry = self.games.add(keys.game)
            features.describe_game(self.games.rows, keys.summary, keys.lacking)
            self.games.rows.finish()
        keys.game_entry = entry
        return entry

    def pawns_row(self, keys: SettingKeys, cover: Coverage) -> KnownRow:
        key = cover.mixed_into(keys.seats, keys.summary)
        entry = self.pawns.by_key.get(key)
        if entry is None:
            entry = self.pawns.add(key)
            features.describe_pawns(self.pawns.rows, keys.summary, cover)
            self.pawns.rows.finish()
        return entry

    def hunt_row(self, keys: SettingKeys) -> KnownRow:
        entry = keys.hunt_entry
        if entry is None:
            key = keys.hunt()
            entry = self.hunts.by_key.get(key)
            if entry is None:
                entry = self.hunts.add(key)
                if keys.summary.is_hunting:
                    describe_hunt(self.hunts.rows, keys.summary, keys.tour, keys.lacking)
                self.hunts.rows.finish()
            keys.hunt_entry = entry
        return entry

    def secrets_row(self, summary: Summary, node: Node) -> KnownRow:
        describe_secrets(self.secrets.rows, summary, node)
        self.secrets.rows.finish()
        return self.secrets.add_unique()
