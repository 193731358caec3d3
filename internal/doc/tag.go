package doc

// A Tag is a part of speech of the Penn Treebank. Indexes store the numbers, so only append.
type Tag uint8

// The tags. PRPS and WPS are PRP$ and WP$.
const (
	NoTag Tag = iota
	CC
	CD
	DT
	EX
	FW
	IN
	JJ
	JJR
	JJS
	LS
	MD
	NN
	NNS
	NNP
	NNPS
	PDT
	POS
	PRP
	PRPS
	RB
	RBR
	RBS
	RP
	SYM
	TO
	UH
	VB
	VBD
	VBG
	VBN
	VBP
	VBZ
	WDT
	WP
	WPS
	WRB
	ADD
	AFX
	GW
	HYPH
	NFP
	Comma
	Stop
	Colon
	OpenQuote
	CloseQuote
	OpenBracket
	CloseBracket
	Currency

	TagCount int = iota
)

var tagNames = [TagCount]string{
	"", "CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNS", "NNP", "NNPS", "PDT",
	"POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ",
	"WDT", "WP", "WP$", "WRB", "ADD", "AFX", "GW", "HYPH", "NFP", ",", ".", ":", "``", "''", "-LRB-", "-RRB-", "$",
}

var tagsByName = numbered[Tag](tagNames[:])

// ParseTag returns NoTag for an unknown name.
func ParseTag(name string) Tag { return tagsByName[name] }

func (t Tag) String() string { return tagNames[t] }

// IsNoun holds for common and proper nouns.
func (t Tag) IsNoun() bool { return NN <= t && t <= NNPS }

// IsProperNoun holds for NNP and NNPS.
func (t Tag) IsProperNoun() bool { return t == NNP || t == NNPS }

// IsVerb holds for all forms of a verb, but not for a modal.
func (t Tag) IsVerb() bool { return VB <= t && t <= VBZ }

// IsAdjective holds for all degrees.
func (t Tag) IsAdjective() bool { return JJ <= t && t <= JJS }

// IsAdverb holds for all degrees.
func (t Tag) IsAdverb() bool { return RB <= t && t <= RBS }

func numbered[T ~uint8](names []string) map[string]T {
	numbers := make(map[string]T, len(names))
	for i, name := range names {
		numbers[name] = T(i)
	}
	return numbers
}
