package store

import "math"

// narrowEntities are entitySlotsArray and entityListsArray in half the space, which
// serves all but very large shards. The offset of a list counts from the base of its block.
type narrowEntities struct {
	slots, lists []uint16
	bases        []uint32
}

const (
	blockDocuments = 256
	narrowList     = 1 << 15
	narrowNone     = math.MaxUint16
)

func narrowed(slots, lists []uint32) (n narrowEntities, fits bool) {
	n.slots = make([]uint16, len(slots))
	for document, slot := range slots {
		isFirst := document%blockDocuments == 0
		if isFirst {
			n.bases = append(n.bases, uint32(len(n.lists)))
		}
		entities, offset := entitiesAt(slots, lists, uint32(document)), len(n.lists)-int(n.bases[len(n.bases)-1])
		switch {
		case len(entities) == 0:
			n.slots[document] = narrowNone
		case slot < narrowList:
			n.slots[document] = uint16(slot)
		case !isFirst && slot == slots[document-1]:
			n.slots[document] = n.slots[document-1]
		case narrowList+offset >= narrowNone || entities[len(entities)-1] >= math.MaxUint16:
			return n, false
		default:
			n.slots[document], n.lists = uint16(narrowList+offset), append(n.lists, uint16(len(entities)))
			for _, id := range entities {
				n.lists = append(n.lists, uint16(id))
			}
		}
	}
	return n, true
}

func (n *narrowEntities) at(document uint32) []uint16 {
	slot := n.slots[document]
	if slot < narrowList {
		return n.slots[document : document+1]
	}
	if slot == narrowNone {
		return nil
	}
	list := n.lists[n.bases[document/blockDocuments]+uint32(slot-narrowList):]
	return list[1 : 1+int(list[0])]
}

// appendEntities is Entities. It is apart so that the caller's list can stay on the stack.
func (t *GroupTable) appendEntities(ids []uint32, document uint32) []uint32 {
	if len(t.narrow.bases) == 0 {
		return entitiesAt(t.slots, t.lists, document)
	}
	for _, id := range t.narrow.at(document) {
		ids = append(ids, uint32(id))
	}
	return ids
}
