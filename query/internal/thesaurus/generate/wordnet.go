package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A wordNet has the single words of the database. A synset is known by its part of speech and offset.
type wordNet struct {
	senses    map[string][]sense  // by word
	words     map[string][]string // by synset
	similar   map[string][]string // by synset
	irregular map[string][]string // the forms of verbs, by lemma
}

type sense struct {
	part, synset string
	rank, uses   int // rank counts from 1 within the part of speech
}

// uses counts a word in WordNet's tagged texts, as one part of speech or as any.
func (w *wordNet) uses(word, part string) (n int) {
	for _, s := range w.senses[word] {
		if part == "" || s.part == part {
			n += s.uses
		}
	}
	return n
}

func read(folder string) *wordNet {
	w := &wordNet{map[string][]sense{}, map[string][]string{}, map[string][]string{}, map[string][]string{}}
	parts := map[byte]string{'1': "noun", '2': "verb", '3': "adj", '4': "adv", '5': "adj"}
	uses := map[string]int{}
	for _, line := range table(folder, "cntlist.rev") { // key rank count
		word, kind, _ := strings.Cut(line[0], "%")
		uses[word+" "+parts[kind[0]]+" "+line[1]], _ = strconv.Atoi(line[2])
	}
	for _, part := range []string{"noun", "verb", "adj", "adv"} {
		for _, line := range table(folder, "index."+part) { // word part count … offsets
			count, _ := strconv.Atoi(line[2])
			for i, offset := range line[len(line)-count:] {
				if word := line[0]; isPlainWord(word) {
					s := sense{part, part + offset, i + 1, uses[word+" "+part+" "+strconv.Itoa(i+1)]}
					w.senses[word] = append(w.senses[word], s)
				}
			}
		}
		for _, line := range table(folder, "data."+part) {
			w.addSynset(part, line)
		}
	}
	for _, line := range table(folder, "verb.exc") {
		for _, lemma := range line[1:] {
			w.irregular[lemma] = append(w.irregular[lemma], line[0])
		}
	}
	return w
}

// addSynset reads "offset file type count {word id} count {pointer offset part words} | gloss".
func (w *wordNet) addSynset(part string, line []string) {
	id := part + line[0]
	count, _ := strconv.ParseInt(line[3], 16, 0)
	for i := range int(count) {
		if word, _, _ := strings.Cut(line[4+2*i], "("); isPlainWord(word) {
			w.words[id] = append(w.words[id], word)
		}
	}
	pointers := line[:slices.Index(line, "|")]
	for i, field := range pointers {
		if field == "&" {
			w.similar[id] = append(w.similar[id], part+pointers[i+1])
		}
	}
}

func isPlainWord(word string) bool {
	return len(word) > 1 && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
}

// table returns the fields of each line of a file, less its licence.
func table(folder, name string) (lines [][]string) {
	content, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(content)) {
		if !strings.HasPrefix(line, " ") {
			lines = append(lines, strings.Fields(line))
		}
	}
	return lines
}
