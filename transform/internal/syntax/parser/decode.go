package parser

import (
	"math"

	"github.com/csd/csd/transform/internal/syntax/nn"
)

// A decoder finds the best projective tree with one root. Mostly each word's
// best head already makes one; otherwise it runs Eisner's algorithm.
type decoder struct {
	n           int
	heads       []int
	open, stack []int
	// whole[h·n+e] scores the best subtree that has its head h at one end and
	// e at the other; wholeByEnd is its transpose, so that all loops run along
	// rows. arc[h·n+d] scores the best span from h to its dependent d.
	whole, wholeByEnd, arc []float32
}

// decode reads the score of head h for word w at w·stride+h; h = w is the root.
func (d *decoder) decode(heads []int, scores []float32, stride int) {
	d.n, d.heads = len(heads), heads
	for word := range heads {
		if heads[word] = argmax(scores[word*stride:][:d.n]); heads[word] == word {
			heads[word] = -1
		}
	}
	if !d.isProjectiveTree() {
		d.eisner(scores, stride)
	}
}

// isProjectiveTree reduces neighbours as a shift-reduce parser would.
func (d *decoder) isProjectiveTree() bool {
	d.open = nn.Resize(d.open, d.n) // dependents not yet reduced
	clear(d.open)
	for _, head := range d.heads {
		if head >= 0 {
			d.open[head]++
		}
	}
	stack := d.stack[:0]
	for word := range d.heads {
		stack = append(stack, word)
		for top := len(stack) - 1; top > 0; top-- {
			head, dependent := stack[top-1], stack[top]
			if d.heads[head] == dependent {
				head, dependent = dependent, head
			}
			if d.heads[dependent] != head || d.open[dependent] > 0 {
				break
			}
			d.open[head]--
			stack = append(stack[:top-1], head)
		}
	}
	d.stack = stack
	return len(stack) == 1 && d.heads[stack[0]] < 0
}

func (d *decoder) eisner(scores []float32, stride int) {
	n := d.n
	d.whole, d.wholeByEnd, d.arc = nn.Resize(d.whole, n*n), nn.Resize(d.wholeByEnd, n*n), nn.Resize(d.arc, n*n)
	for i := range n {
		d.whole[i*n+i], d.wholeByEnd[i*n+i] = 0, 0
	}
	for length := 1; length < n; length++ {
		for left, right := 0, length; right < n; left, right = left+1, right+1 {
			_, inner := d.splitArc(left, right)
			d.arc[left*n+right] = inner + scores[right*stride+left]
			d.arc[right*n+left] = inner + scores[left*stride+right]
			_, d.whole[left*n+right] = d.splitWhole(left, right)
			_, d.whole[right*n+left] = d.splitWhole(right, left)
			d.wholeByEnd[right*n+left], d.wholeByEnd[left*n+right] = d.whole[left*n+right], d.whole[right*n+left]
		}
	}
	root, best := 0, float32(math.Inf(-1))
	for word := range n {
		if score := d.whole[word*n] + d.whole[word*n+n-1] + scores[word*stride+word]; score > best {
			root, best = word, score
		}
	}
	d.heads[root] = -1
	d.readOff(root, 0)
	d.readOff(root, n-1)
}

// splitArc returns the last word that stays with left under an arc between left and right.
func (d *decoder) splitArc(left, right int) (int, float32) {
	at, score := bestSum(d.whole[left*d.n+left:left*d.n+right], d.whole[right*d.n+left+1:])
	return left + at, score
}

// splitWhole returns the head's outermost dependent on the side of end.
func (d *decoder) splitWhole(head, end int) (int, float32) {
	from, to := head+1, end+1
	if end < head {
		from, to = end, head
	}
	at, score := bestSum(d.arc[head*d.n+from:head*d.n+to], d.wholeByEnd[end*d.n+from:])
	return from + at, score
}

func bestSum(a, b []float32) (at int, best float32) {
	b = b[:len(a)]
	best = a[0] + b[0]
	for i, value := range a {
		if sum := value + b[i]; sum > best {
			at, best = i, sum
		}
	}
	return at, best
}

func (d *decoder) readOff(head, end int) {
	if head == end {
		return
	}
	dependent, _ := d.splitWhole(head, end)
	d.heads[dependent] = head
	left, right := min(head, dependent), max(head, dependent)
	last, _ := d.splitArc(left, right)
	d.readOff(left, last)
	d.readOff(right, last+1)
	d.readOff(dependent, end)
}
