package doc

// A Sentence is all that is known of one sentence.
type Sentence struct {
	Record *Record // never nil
	Number uint64  // SUSI's doc, if the input gave one

	Line, Page int // in the file, from 1; 0 if unknown
	// Start and End count code points in the record's text. Both are 0 if unknown.
	Start, End int

	// Text is the wording on one line, however its lines were broken.
	Text   string
	Tokens []Token

	OpensBlock bool // it is the first of a paragraph or list item
	IsHeading  bool // it is a whole block, and ends with no stop

	// HasTree says that each token has its Tag, Head and Rel.
	HasTree bool
	Names   []Name // in order, and none inside another
	// Mentions are ordered by Start. They nest only if they came as rows.
	Mentions []Mention
	// Groups lists the sub-sentences, each as ascending indexes into Tokens. Only
	// punctuation and linking words are in none.
	Groups [][]int32
}

// None is the Head of a root, and the Rival of a token that has none.
const None = -1

// A Token is a word or a punctuation mark, and its place in the tree.
type Token struct {
	// Text is Sentence.Text[Start:End]. A word of the rows that their text lacks has Start equal to End.
	Text       string
	Start, End int32
	Offset     int32 // the byte of Document.Text at which it starts

	Head int32
	Tag  Tag
	Rel  Rel

	Doubt Doubt
}

// A Doubt is how sure the parser was of a token's place. It is not stored in an index.
type Doubt struct {
	HeadChance, RelChance float32
	Rival                 int32 // the likeliest other head
	RivalChance           float32
}

// Sure is the Doubt of a tree that came without any.
var Sure = Doubt{HeadChance: 1, RelChance: 1, Rival: None}

// Words returns the texts of the tokens.
func (s *Sentence) Words() []string {
	words := make([]string, len(s.Tokens))
	for i := range s.Tokens {
		words[i] = s.Tokens[i].Text
	}
	return words
}
