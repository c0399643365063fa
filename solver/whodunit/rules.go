package whodunit

func has(holder int, cards Cards) []Mark   { return []Mark{{holder, cards, true}} }
func lacks(holder int, cards Cards) []Mark { return []Mark{{holder, cards, false}} }

func (d *deducer) holds(holder int) string { return d.Holders[holder].Does("has") }

func (d *deducer) seenCards() {
	for _, e := range d.Events {
		holder, cards := e.seen()
		if added := d.open(holder, cards); added != 0 {
			step := Step{Marks: has(holder, added), Lines: []int{e.Line}}
			d.record(step, "Line %d: it was seen that %s %s.", e.Line, d.holds(holder), d.Names(added))
		}
	}
}

func (d *deducer) oneHolder() {
	for holder := range d.Holders {
		othersLack := func(cards Cards) (marks []Mark) {
			for other := range d.Holders {
				if other != holder {
					marks = append(marks, Mark{other, cards, false})
				}
			}
			return marks
		}
		nowhereElse := d.deck()
		for _, mark := range othersLack(0) {
			nowhereElse &= d.Lacks[mark.Holder]
		}
		for card := range (d.Has[holder] &^ nowhereElse).All() {
			step := Step{Marks: othersLack(just(card)), Premises: has(holder, just(card))}
			d.record(step, "A card has one holder: %s %s, so nobody else does.", d.holds(holder), d.Cards[card])
		}
		for card := range d.open(holder, nowhereElse).All() {
			step := Step{Marks: has(holder, just(card)), Premises: othersLack(just(card))}
			d.record(step, "%s can be nowhere else, so %s it.", d.Cards[card], d.holds(holder))
		}
	}
}

func (d *deducer) handSize() {
	for holder, hand := range d.Holders {
		switch rest := d.open(holder, d.deck()); {
		case holder == d.Envelope() || rest == 0:
		case d.Has[holder].Len() == hand.Size:
			step := Step{Marks: lacks(holder, rest), Premises: has(holder, d.Has[holder])}
			d.record(step, "%s is full, at %d, so it has no other card.", capital(hand.hand()), hand.Size)
		case len(d.Cards)-d.Lacks[holder].Len() == hand.Size:
			step := Step{Marks: has(holder, rest), Premises: lacks(holder, d.Lacks[holder])}
			d.record(step, "%s holds %d, and only %[2]d can be there, so it has %s.",
				capital(hand.hand()), hand.Size, d.Names(rest))
		}
	}
}

func (d *deducer) passes() {
	for _, e := range d.Events {
		if added := d.open(e.Holder, e.Cards); e.Kind == Denial && added != 0 {
			step := Step{Marks: lacks(e.Holder, added), Lines: []int{e.Line}}
			d.record(step, "Line %d: %s %s.", e.Line, d.Holders[e.Holder].Does("lacks"), d.Names(added))
		}
		for player := range d.Passers(e) {
			if added := d.open(player, e.Cards); added != 0 {
				step := Step{Marks: lacks(player, added), Lines: []int{e.Line}}
				who := d.Holders[player]
				d.record(step, "Line %d: %s passed, and so %s none of %s.", e.Line, who.subject(), who.verb("has"), d.Names(e.Cards))
			}
		}
	}
}

func (d *deducer) shows() {
	for _, e := range d.Events {
		player := e.promiser()
		if player == None {
			continue
		}
		if left := e.Cards &^ d.Lacks[player]; left.Len() == 1 && d.open(player, left) != 0 {
			reason, did := "Line %d: %s one of %s, and it can only have been %s.", d.Holders[player].Does("showed")
			if e.Kind == Choice {
				reason, did = "Line %d: %s one of %s, and it can only be %s.", d.holds(player)
			}
			step := Step{Marks: has(player, left), Premises: lacks(player, e.Cards&^left), Lines: []int{e.Line}}
			d.record(step, reason, e.Line, did, d.Names(e.Cards), d.Names(left))
		}
	}
}

func (d *deducer) oneOfEach() {
	envelope := d.Envelope()
	for _, category := range d.Categories {
		held, left := d.Has[envelope]&category.Cards, d.open(envelope, category.Cards)
		if held != 0 && left != 0 {
			step := Step{Marks: lacks(envelope, left), Premises: has(envelope, held)}
			d.record(step, "The envelope has %s, so it has none of the other %s.", d.Names(held), category.Name)
		} else if left.Len() == 1 {
			step := Step{Marks: has(envelope, left), Premises: lacks(envelope, category.Cards&^left)}
			d.record(step, "The envelope has one of the %s, and only %s is left.", category.Name, d.Names(left))
		}
	}
}

func (d *deducer) accusations() {
	envelope := d.Envelope()
	for _, e := range d.Events {
		if wrong := e.Cards &^ d.Has[envelope]; e.Kind == Accusation && wrong.Len() == 1 {
			step := Step{Marks: lacks(envelope, wrong), Premises: has(envelope, e.Cards&^wrong), Lines: []int{e.Line}}
			d.record(step, "Line %d: the accusation failed, and %s is the only card of it that can be wrong.",
				e.Line, d.Names(wrong))
		}
	}
}
