// This program keeps the notebook of a hidden-card game. It reads a true log on
// standard input, written as the examples are, with every name in full.
import { readFileSync } from "node:fs";

// One line of the log. A holder is a player, "envelope" or "table".
type Event = { kind: "has" | "asks" | "accuses"; holder: string; cards: string[]; shower?: string; shown?: string };

const usualDeck = [
  "Baker, Clerk, Doctor, Florist, Judge, Sailor",
  "Axe, Hammer, Ladder, Needle, Rake, Umbrella",
  "Embassy, Greenhouse, Mill, Orchard, Pier, Quarry, Tower, Vault, Well",
];

const split = (list = "") => list.split(/[,\s]+/).filter(Boolean);
const lines = readFileSync(0, "utf8").split("\n").map((line) => line.replace(/(^|\s)#\s.*/, "").trim());
const headings = new Map(lines.map((line) => line.split(": ") as [string, string]));

const ownDeck = [...headings].filter(([head]) => head.startsWith("cards ")).map(([, list]) => list);
const categories = (ownDeck.length ? ownDeck : usualDeck).map((list) => split(list));
const deck = categories.flat();
const players = split(headings.get("players"));
const faceUp = split(headings.get("face up"));
const calledMe = players.find((name) => /(^|[([])(me|i|myself|you|self)\W?$/i.test(name));
const me = headings.get("me") ?? calledMe ?? players[0];

// How many cards each holder has.
const equalShare = Math.floor((deck.length - categories.length - faceUp.length) / players.length);
const sizes = new Map(players.map((player, i) => [player, Number(split(headings.get("hands"))[i] ?? equalShare)]));
sizes.set("envelope", categories.length);
if (faceUp.length) sizes.set("table", faceUp.length);

function readEvents(line: string): Event[] {
  const [accuser, accused] = line.split(" accuses ");
  const [head, list = ""] = line.split(": ");
  const [asked, reply] = list.split(" - ");
  if (accused) return [{ kind: "accuses", holder: accuser, cards: split(accused) }];
  if (head === "hand") return [{ kind: "has", holder: me, cards: split(list) }];
  if (head === "face up") return [{ kind: "has", holder: "table", cards: faceUp }];
  if (!reply) return [];
  const [shower, , shown] = reply === "nobody" ? [] : split(reply);
  return [{ kind: "asks", holder: head, cards: split(asked), shower, shown }];
}

// The forms that readEvents knows, with every name in full.
const anyOf = (names: string[]) => `(${names.map((name) => name.replace(/\W/g, "\\$&")).join("|")})`;
const [player, card] = [anyOf(players), anyOf(deck)];
const forms = [
  String.raw`(players|hands|cards \S+): [^\s,]+(, [^\s,]+)*`,
  `me: ${player}`,
  `(hand:|face up:|${player} accuses) ${card}(, ${card})*`,
  `${player}: ${card}(, ${card})* - (nobody|${player} shows( ${card})?)`,
];
const oddLine = lines.findIndex((line) => !new RegExp(`^(${forms.join("|")})?$`).test(line));
if (oddLine >= 0) throw new Error(`line ${oddLine + 1} is not written as the examples are`);

const held = [...sizes.values()].reduce((sum, size) => sum + size);
if (held !== deck.length || ![0, sizes.get(me)].includes(split(headings.get("hand")).length)) {
  throw new Error("the sizes of the hands do not fit the cards");
}

const events = lines.flatMap(readEvents);

// The players who had none of the cards that were asked for.
function passers({ kind, holder, shower }: Event): string[] {
  if (kind !== "asks") return [];
  const asker = players.indexOf(holder);
  const others = [...players.slice(asker + 1), ...players.slice(0, asker)];
  return shower ? others.slice(0, others.indexOf(shower)) : others;
}

// @if part=1
type Mark = "has" | "lacks";

// By holder and card.
const notebook = new Map<string, Mark>();

function marked(holder: string, mark: Mark | undefined, cards = deck): string[] {
  return cards.filter((card) => notebook.get(`${holder} ${card}`) === mark);
}

// Writes a mark in those boxes that are still empty.
function note(mark: Mark, cards: string[], ...holders: string[]): void {
  for (const holder of holders) {
    for (const card of marked(holder, undefined, cards)) notebook.set(`${holder} ${card}`, mark); // @write
  }
}

function seenCards(): void {
  for (const { kind, holder, cards, shower, shown } of events) {
    if (kind === "has") note("has", cards, holder);
    if (shower && shown) note("has", [shown], shower);
  }
}

// A card is in exactly one place.
function oneHolder(): void {
  for (const holder of sizes.keys()) {
    const others = [...sizes.keys()].filter((other) => other !== holder);
    note("lacks", marked(holder, "has"), ...others);
    note("has", others.reduce((cards, other) => marked(other, "lacks", cards), deck), holder);
  }
}

function handSize(): void {
  for (const [holder, size] of sizes) {
    if (holder === "envelope") continue;
    if (marked(holder, "has").length === size) note("lacks", deck, holder);
    else if (marked(holder, "lacks").length === deck.length - size) note("has", deck, holder);
  }
}

function passes(): void {
  for (const event of events) note("lacks", event.cards, ...passers(event));
}

// A player who lacks all but one of the cards showed that one.
function shows(): void {
  for (const { cards, shower } of events) {
    if (shower && marked(shower, "lacks", cards).length === cards.length - 1) note("has", cards, shower);
  }
}

// The envelope has one card of each category.
function oneOfEach(): void {
  for (const cards of categories) {
    if (marked("envelope", "has", cards).length > 0) note("lacks", cards, "envelope");
    else if (marked("envelope", undefined, cards).length === 1) note("has", cards, "envelope");
  }
}

// One that failed has a wrong card.
function accusations(): void {
  for (const { kind, cards } of events) {
    if (kind === "accuses" && marked("envelope", "has", cards).length === cards.length - 1) note("lacks", cards, "envelope");
  }
}

// Shows with no card in common each need a place in the hand. If that fills it, it holds no other card.
function disjointShows(): void {
  for (const player of players) {
    const open = events
      .filter(({ cards, shower }) => shower === player && marked(player, "has", cards).length === 0)
      .map(({ cards }) => marked(player, undefined, cards));
    const room = (sizes.get(player) ?? 0) - marked(player, "has").length;
    if (room > 0) fillHand(player, room, open, []);
  }
}

function fillHand(player: string, room: number, open: string[][], used: string[]): void {
  if (room === 0) return note("lacks", deck.filter((card) => !used.includes(card)), player);
  open.forEach((cards, i) => {
    if (!cards.some((card) => used.includes(card))) fillHand(player, room - 1, open.slice(i + 1), [...used, ...cards]);
  });
}

// @if rules=v2
// A player has a card if no hand without it could have made all their shows.
function crowdedHand(): void {
  for (const player of players) {
    for (const card of marked(player, undefined)) {
      if (!canGrow(player, marked(player, "has"), card)) note("has", [card], player);
    }
  }
}

function canGrow(player: string, hand: string[], barred: string): boolean {
  const show = events.find(({ cards, shower }) => shower === player && !cards.some((card) => hand.includes(card)));
  if (!show) return true;
  const choices = marked(player, undefined, show.cards).filter((card) => card !== barred);
  return hand.length < (sizes.get(player) ?? 0) && choices.some((card) => canGrow(player, [...hand, card], barred));
}

// @endif
// @show
function repeat(step: () => void): void {
  while (true) {
    const before = notebook.size; // @before(before)
    step(); // @step
    const after = notebook.size; // @after(after)
    if (after === before) { // @compare
      return; // no new mark @settled
    }
  }
}

function round(): void {
  repeat(seenCards); // @seen-cards
  repeat(oneHolder); // @one-holder
  repeat(handSize); // @hand-size
  repeat(passes); // @passes
  repeat(shows); // @shows
  repeat(oneOfEach); // @envelope
  repeat(accusations); // @accusations
  repeat(disjointShows); // @disjoint-shows
  repeat(crowdedHand); // @crowded-hand @if rules=v2
}

repeat(round); // @start
// @hide
console.log(categories.map((cards) => marked("envelope", "has", cards)[0] ?? "?").join(", "));
// @endif
// @if part=2
// A clue is met by a deal that gives any of its cards to any of its hands.
type Clue = { hands: string[]; cards: string[] };
// All that matters of the cards dealt so far: the next, the room in each hand, and the clues still unmet.
type Deal = { card: number; room: Record<string, number>; unmet: number[] };

// Each card of the envelope is a hand of its own.
const dealtHands = [...sizes.keys()].filter((holder) => holder !== "envelope");
const envelopeHand = (card: string) => `envelope ${categories.findIndex((cards) => cards.includes(card))}`;

const clues: Clue[] = [];
const barred = new Set<string>();
const cache = new Map<string, bigint>();

function learn(event: Event): void {
  const { kind, holder, cards, shower, shown } = event;
  for (const player of passers(event)) cards.forEach((card) => barred.add(`${player} ${card}`));
  if (kind === "has") clues.push(...cards.map((card) => ({ hands: [holder], cards: [card] })));
  if (kind === "accuses") clues.push({ hands: dealtHands, cards });
  if (shower) clues.push({ hands: [shower], cards: shown ? [shown] : cards });
}

// Also empties the cache, whose counts were for fewer clues.
function newDeal(): Deal {
  cache.clear();
  const room = Object.fromEntries([...sizes, ...deck.map((card) => [envelopeHand(card), 1])]);
  return { card: 0, room, unmet: [...clues.keys()] };
}

function hasMissedAClue({ card, unmet }: Deal): boolean {
  return unmet.some((clue) => clues[clue].cards.every((name) => deck.indexOf(name) < card));
}

// The hands that can take the next card.
function takers({ card, room }: Deal): string[] {
  return [...dealtHands, envelopeHand(deck[card])].filter((hand) => room[hand] > 0 && !barred.has(`${hand} ${deck[card]}`));
}

function give({ card, room, unmet }: Deal, hand: string): Deal {
  const meets = ({ hands, cards }: Clue) => hands.includes(hand) && cards.includes(deck[card]);
  return { card: card + 1, room: { ...room, [hand]: room[hand] - 1 }, unmet: unmet.filter((clue) => !meets(clues[clue])) };
}

// @show
function count(deal: Deal): bigint {
  if (hasMissedAClue(deal)) return 0n;
  if (deal.card === deck.length) return 1n;
  const key = JSON.stringify(deal);
  const known = cache.get(key);
  if (known !== undefined) return known;
  let n = 0n;
  for (const hand of takers(deal)) {
    n += count(give(deal, hand));
  }
  cache.set(key, n);
  return n;
}

function follow(): bigint {
  let deals = count(newDeal()); // @start(deals)
  for (const event of events) {
    learn(event); // @learn(event)
    deals = count(newDeal()); // @count(deals)
  }
  return deals; // @answer(deals)
}

// @hide
console.log(`${follow()}`);
// @endif
