package statement

import (
	"slices"

	"github.com/csd/csd/internal/doc"
)

// hasOwn reports whether an end of a loose tie has a better partner of its own: another subject, another adjective.
func (c *choice) hasOwn(token int32, t *tie) bool {
	return slices.ContainsFunc(c.edges[token], func(e edge) bool {
		if c.isChosen(e.to) {
			return false
		}
		switch t.want {
		case wantModifier, wantNear, wantOwned:
			return e.role == subject && (c.tag(e.to).IsAdjective() || c.tag(token).IsAdjective() && c.tag(e.to).IsNoun())
		case wantObject, wantPatient:
			return e.role == object && !e.isUp
		case wantOblique, wantTime:
			return !e.isUp && slices.Contains(c.slots[t.to].prepositions, e.word)
		}
		return !e.isUp && (e.role == subject || e.isPassive)
	})
}

// partners says of a noun and another word whether each has a partner of its own.
// In "good food for a low price" both the food and "low" have.
func (c *choice) partners(a, b int32) string {
	if !c.isNominal(a) {
		a, b = b, a
	}
	has := func(i int32, isPartner func(int32) bool) string {
		return either(slices.ContainsFunc(c.edges[i], func(e edge) bool {
			return (e.role == subject || e.role == object) && !c.isChosen(e.to) && isPartner(e.to)
		}), "taken", "free")
	}
	isDescription := func(i int32) bool { return c.tag(i).IsAdjective() || c.rel(i) == doc.Amod }
	return has(a, isDescription) + " " + has(b, func(i int32) bool { return c.tag(i).IsNoun() })
}

// hasNearerRival reports whether another member of the class is nearer to the term that the slot is tied to.
func (c *choice) hasNearerRival(slot int) bool {
	at := slices.IndexFunc(c.ties, func(t tie) bool { return t.to == slot || t.from == slot })
	if at < 0 {
		return false
	}
	other := c.at[c.ties[at].from+c.ties[at].to-slot].head
	return slices.ContainsFunc(c.rivals[slot], func(rival Place) bool {
		isOther := rival.Answer != NoAnswer && rival.Answer != c.at[slot].Answer
		return isOther && c.distance(other, c.headOf(rival))+6 < c.distance(other, c.at[slot].head)
	})
}
