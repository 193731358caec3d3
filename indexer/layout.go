package indexer

// The arrays of a shard's tables file; see package table. "Document" means a
// document of the segment: a sentence, or one of the groups that follow it.
// A list of strings takes two arrays.
const (
	// For each sentence its document, and last the number of documents.
	startsArray = iota
	// A bit for each number in startsArray, and for each 64 bits how many are set before them.
	sentenceBitsArray
	sentenceRanksArray
	// For each document its number of words, at most 255.
	lengthsArray
	// For each document its only entity, or severalEntities plus the offset in
	// entityListsArray of a count and that many entities.
	entitySlotsArray
	entityListsArray

	// For each entity its name, its key, its paths, the first entity of that
	// name, and how many sentences mention it.
	entityNamesArray
	_
	entityKeysArray
	_
	entityPathEndsArray
	entityPathsArray
	entityCanonicalArray
	entitySentencesArray
	// The distinct class paths, with colons between classes.
	pathsArray
	_

	// The pieces of text, commonest first: a pieceKind and then the text.
	piecesArray
	_
	// The title and then the URL of each page.
	pagesArray
	_
	// For each sentence a record of uvarints:
	//
	//	doc, page
	//	the number of pieces, and each piece
	//	the number of groups, and for each its number of runs, and each run's gap and length in words
	//	the number of mentions, and each one's entity, first word and length
	recordsArray
	_

	arrayCount
)

const severalEntities = 1 << 31

// A pieceKind says how a piece goes into a sentence. Text is kept as numbers of
// pieces, which is as small as zstd's blocks and needs no block to be unpacked.
type pieceKind byte

const (
	spacedWord pieceKind = iota // a word after a space, or at the start
	gluedWord                   // a word directly after the last piece
	absentWord                  // a word of the rows that the text lacks
	filler                      // text that is no word of any group

	pieceKinds
)
