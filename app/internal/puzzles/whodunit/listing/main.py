# This program keeps the notebook of a hidden-card game. It reads a true log on
# standard input, written as the examples are, with every name in full.
import io
import re
import sys
from collections.abc import Callable, Iterable  # @if part=1
from functools import cache  # @if part=2
from itertools import combinations  # @if part=1
from typing import NamedTuple


class Event(NamedTuple):
    """One line of the log. A holder is a player, "envelope" or "table"."""

    kind: str  # has, asks or accuses
    holder: str
    cards: set[str]
    shower: str = ""
    shown: str = ""


USUAL_DECK = [
    "Baker, Clerk, Doctor, Florist, Judge, Sailor",
    "Axe, Hammer, Ladder, Needle, Rake, Umbrella",
    "Embassy, Greenhouse, Mill, Orchard, Pier, Quarry, Tower, Vault, Well",
]


def split(names: str) -> list[str]:
    return names.replace(",", " ").split()


for pipe in sys.stdin, sys.stdout:
    if isinstance(pipe, io.TextIOWrapper):
        pipe.reconfigure(encoding="utf-8")  # on Windows, it is not otherwise

lines = [re.sub(r"(^|\s)#\s.*", "", line).strip() for line in sys.stdin]
headings = {head: rest for head, _, rest in (line.partition(": ") for line in lines)}

own_deck = [names for head, names in headings.items() if head.startswith("cards ")]
categories = [split(names) for names in own_deck or USUAL_DECK]
deck = [card for cards in categories for card in cards]
players = split(headings["players"])
face_up = split(headings.get("face up", ""))
called_me = [name for name in players if re.search(r"(?i)(^|[(\[])(me|i|myself|you|self)\W?$", name)]
me = headings.get("me", (called_me or players)[0])

# How many cards each holder has.
sizes = dict.fromkeys(players, (len(deck) - len(categories) - len(face_up)) // len(players))
sizes.update(zip(players, map(int, split(headings.get("hands", "")))))
sizes["envelope"] = len(categories)
if face_up:
    sizes["table"] = len(face_up)


def read_event(line: str) -> Event | None:
    accuser, _, accused = line.partition(" accuses ")
    head, _, rest = line.partition(": ")
    asked, _, reply = rest.partition(" - ")
    shower, shows, shown = reply.partition(" shows")
    if accused:
        return Event("accuses", accuser, set(split(accused)))
    if head == "hand":
        return Event("has", me, set(split(rest)))
    if head == "face up":
        return Event("has", "table", set(face_up))
    if reply:
        return Event("asks", head, set(split(asked)), shower if shows else "", shown.strip())
    return None


# The forms that read_event knows, with every name in full.
A_PLAYER, A_CARD = (f"({'|'.join(map(re.escape, names))})" for names in (players, deck))
FORMS = [
    r"(players|hands|cards \S+): [^\s,]+(, [^\s,]+)*",
    f"me: {A_PLAYER}",
    f"(hand:|face up:|{A_PLAYER} accuses) {A_CARD}(, {A_CARD})*",
    f"{A_PLAYER}: {A_CARD}(, {A_CARD})* - (nobody|{A_PLAYER} shows( {A_CARD})?)",
]
for number, written in enumerate(lines, 1):
    if written and not re.fullmatch("|".join(FORMS), written):
        sys.exit(f"line {number} is not written as the examples are")

if sum(sizes.values()) != len(deck) or len(split(headings.get("hand", ""))) not in (0, sizes[me]):
    sys.exit("the sizes of the hands do not fit the cards")

events = [event for event in map(read_event, lines) if event]


def passers(event: Event) -> list[str]:
    """The players who had none of the cards that were asked for."""
    if event.kind != "asks":
        return []
    asker = players.index(event.holder)
    others = players[asker + 1 :] + players[:asker]
    return others[: others.index(event.shower)] if event.shower else others


# @if part=1
notebook: dict[tuple[str, str], str] = {}  # "has" or "lacks", by holder and card


def marked(holder: str, mark: str | None, cards: Iterable[str] = deck) -> set[str]:
    return {card for card in cards if notebook.get((holder, card)) == mark}


def note(mark: str, cards: Iterable[str], *holders: str) -> None:
    """Writes a mark in those boxes that are still empty."""
    for holder in holders:
        for card in cards:
            notebook.setdefault((holder, card), mark)  # @write


def seen_cards() -> None:
    for event in events:
        if event.kind == "has":
            note("has", event.cards, event.holder)
        elif event.shown:
            note("has", [event.shown], event.shower)


def one_holder() -> None:
    """A card is in exactly one place."""
    for holder in sizes:
        others = [other for other in sizes if other != holder]
        note("lacks", marked(holder, "has"), *others)
        note("has", set.intersection(*(marked(other, "lacks") for other in others)), holder)


def hand_size() -> None:
    for holder, size in sizes.items():
        if holder == "envelope":
            continue
        if len(marked(holder, "has")) == size:
            note("lacks", deck, holder)
        elif len(marked(holder, "lacks")) == len(deck) - size:
            note("has", deck, holder)


def passes() -> None:
    for event in events:
        note("lacks", event.cards, *passers(event))


def shows() -> None:
    """A player who lacks all but one of the cards showed that one."""
    for event in events:
        if event.shower and len(event.cards - marked(event.shower, "lacks")) == 1:
            note("has", event.cards, event.shower)


def one_of_each() -> None:
    """The envelope has one card of each category."""
    for cards in categories:
        if marked("envelope", "has", cards):
            note("lacks", cards, "envelope")
        elif len(marked("envelope", None, cards)) == 1:
            note("has", cards, "envelope")


def accusations() -> None:
    """One that failed has a wrong card."""
    for event in events:
        if event.kind == "accuses" and len(event.cards - marked("envelope", "has")) == 1:
            note("lacks", event.cards, "envelope")


def disjoint_shows() -> None:
    """Shows with no card in common each need a place in the hand. If that fills it, it holds no other card."""
    for player in players:
        held = marked(player, "has")
        unexplained = [marked(player, None, e.cards) for e in events if e.shower == player and not e.cards & held]
        for chosen in combinations(unexplained, sizes[player] - len(held)):
            used = [card for cards in chosen for card in cards]
            if chosen and len(used) == len(set(used)):
                note("lacks", set(deck) - set(used), player)


# @if rules=v2
def crowded_hand() -> None:
    """A player has a card if no hand without it could have made all their shows."""
    for player in players:
        for card in marked(player, None):
            if not can_grow(player, marked(player, "has"), card):
                note("has", [card], player)


def can_grow(player: str, hand: set[str], barred: str) -> bool:
    for event in events:
        if event.shower == player and not event.cards & hand:
            choices = marked(player, None, event.cards) - {barred}
            return len(hand) < sizes[player] and any(can_grow(player, hand | {card}, barred) for card in choices)
    return True


# @endif
# @show
def repeat(step: Callable[[], None]) -> None:
    while True:
        before = len(notebook)  # @before(before)
        step()  # @step
        after = len(notebook)  # @after(after)
        if after == before:  # @compare
            return  # no new mark @settled


def one_round() -> None:
    repeat(seen_cards)  # @seen-cards
    repeat(one_holder)  # @one-holder
    repeat(hand_size)  # @hand-size
    repeat(passes)  # @passes
    repeat(shows)  # @shows
    repeat(one_of_each)  # @envelope
    repeat(accusations)  # @accusations
    repeat(disjoint_shows)  # @disjoint-shows
    repeat(crowded_hand)  # @crowded-hand @if rules=v2


repeat(one_round)  # @start
# @hide
print(", ".join(min(marked("envelope", "has", cards), default="?") for cards in categories))
# @endif
# @if part=2
# Each card of the envelope is a hand of its own, after those that are dealt.
DEALT = [holder for holder in sizes if holder != "envelope"]
CATEGORY = [n for n, cards in enumerate(categories) for _ in cards]

# A clue is met by a deal that gives any of its cards to any of its hands.
Clue = tuple[frozenset[int], frozenset[int]]
clues: set[Clue] = set()
barred: set[tuple[int, int]] = set()  # by hand and card


class Deal(NamedTuple):
    """All that matters of the cards dealt so far."""

    card: int  # the next to be dealt
    room: tuple[int, ...]  # in each hand
    unmet: frozenset[Clue]

    def has_missed_a_clue(self) -> bool:
        return any(max(cards) < self.card for _, cards in self.unmet)

    def takers(self) -> list[int]:
        """The hands that can take the next card."""
        hands = [*range(len(DEALT)), len(DEALT) + CATEGORY[self.card]]
        return [hand for hand in hands if self.room[hand] and (hand, self.card) not in barred]

    def give(self, hand: int) -> "Deal":
        room = tuple(n - (i == hand) for i, n in enumerate(self.room))
        met = {(hands, cards) for hands, cards in self.unmet if hand in hands and self.card in cards}
        return Deal(self.card + 1, room, self.unmet - met)


def clue(holders: list[str], cards: set[str]) -> Clue:
    return frozenset(map(DEALT.index, holders)), frozenset(map(deck.index, cards))


def learn(event: Event) -> None:
    barred.update((DEALT.index(player), deck.index(card)) for player in passers(event) for card in event.cards)
    if event.kind == "has":
        clues.update(clue([event.holder], {card}) for card in event.cards)
    elif event.kind == "accuses":
        clues.add(clue(DEALT, event.cards))
    elif event.shower:
        clues.add(clue([event.shower], {event.shown} if event.shown else event.cards))


def new_deal() -> Deal:
    """Also empties the cache, whose counts were for fewer clues."""
    count.cache_clear()
    return Deal(0, (*(sizes[holder] for holder in DEALT), *[1] * len(categories)), frozenset(clues))


# @show
@cache
def count(deal: Deal) -> int:
    if deal.has_missed_a_clue():
        return 0
    if deal.card == len(deck):
        return 1
    deals = map(deal.give, deal.takers())
    return sum(map(count, deals))


def follow() -> int:
    deals = count(new_deal())  # @start(deals)
    for event in events:
        learn(event)  # @learn(event)
        deals = count(new_deal())  # @count(deals)
    return deals  # @answer(deals)
# @hide


print(follow())
# @endif
