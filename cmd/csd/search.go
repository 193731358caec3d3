package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/csd/csd/indexer"
	"github.com/csd/csd/query"
)

func init() {
	var asJSON bool
	var scope string
	var limit, witnesses int
	cmd := &cobra.Command{
		Use:   "search DIR QUERY",
		Short: "Find the sentences in which words share a sub-sentence",
		Long: `Search finds the sentences in which all terms of a query share a sub-sentence.

  leaves          the word or an inflection, such as "leaf"
  "red leaves"    exactly this word or phrase
  lea*            any word that starts so
  leaf|root       either
  -toxic          not in this sub-sentence
  class:plant     any entity of the class; a first word may go without "class:"
  entity:Taro     this entity, under any name or pronoun
  edible=leaves   one sub-sentence, even with --scope sentence

A query with a class lists the members found, each with its best sentences.`,
		Example: `  csd search idx "plant edible leaves"
  csd search idx 'friend* entity:Albert_Einstein class:person' --json --limit 0`,
		// A query may start with "-", which is no flag.
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			args, err := parseAroundQuery(cmd, args)
			if help, _ := cmd.Flags().GetBool("help"); help {
				return cmd.Help()
			}
			options := query.Options{Limit: limit}
			var scopeErr error
			options.Scope, scopeErr = query.ParseScope(scope)
			switch {
			case err != nil || scopeErr != nil:
				return usageError{errors.Join(err, scopeErr)}
			case len(args) != 2:
				return usageErrorf("search takes an index and a query; put a query of several words in quotes")
			case limit < 0 || witnesses < 0:
				return usageErrorf("--limit and --witnesses must not be negative")
			}
			if cmd.Flags().Changed("witnesses") {
				options.Witnesses = cmp.Or(witnesses, math.MaxInt)
			} else if !asJSON {
				options.Witnesses = witnesses
				if limit == 0 {
					options.Witnesses = math.MaxInt
				}
			}
			return runSearch(cmd, args[0], args[1], options, asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object, with all entities")
	cmd.Flags().IntVar(&limit, "limit", 20, "show at most `N` hits, or N entities with their witnesses; 0 means all")
	cmd.Flags().IntVar(&witnesses, "witnesses", 3, "show `N` sentences for each entity; 0 means all")
	addScopeFlag(cmd, &scope)
	rootCmd.AddCommand(cmd)
}

func addScopeFlag(cmd *cobra.Command, scope *string) {
	cmd.Flags().StringVar(scope, "scope", string(query.SubSentence), "where the terms must meet: subsentence or sentence")
}

// parseAroundQuery parses the flags, but takes "-word" as an argument.
func parseAroundQuery(cmd *cobra.Command, args []string) ([]string, error) {
	const shield = "\x00" // no argument can hold it
	for i, arg := range args {
		isValue := false
		if i > 0 && strings.HasPrefix(args[i-1], "--") {
			flag := cmd.Flags().Lookup(args[i-1][2:])
			isValue = flag != nil && flag.NoOptDefVal == ""
		}
		if strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--") && arg != "-h" && !isValue {
			args[i] = shield + arg
		}
	}
	err := cmd.Flags().Parse(args)
	args = cmd.Flags().Args()
	for i := range args {
		args[i] = strings.TrimPrefix(args[i], shield)
	}
	return args, err
}

func runSearch(cmd *cobra.Command, dir, input string, options query.Options, asJSON bool) error {
	index, err := indexer.Open(dir)
	if err != nil {
		return err
	}
	defer index.Close()
	if !asJSON {
		options.MaxEntities, options.Spans = options.Limit, true
	}
	searcher := query.NewSearcher(index)
	result, err := searcher.Search(cmd.Context(), input, options)
	if err != nil {
		return err
	}
	if asJSON {
		notes := newPrinter(cmd.ErrOrStderr())
		notes.unmatched(result.Unmatched)
		return errors.Join(notes.Flush(), printJSON(cmd.OutOrStdout(), result))
	}
	if result.Answered > 0 { // those hits are shown under their entities
		options.Offset, options.MaxEntities, options.Witnesses = result.Answered, query.NoEntities, 0
		options.Limit = min(options.Limit, max(options.Limit-len(result.Entities), 3))
		rest, err := searcher.Search(cmd.Context(), input, options)
		if err != nil {
			return err
		}
		result.Hits = rest.Hits
	}
	out := newPrinter(cmd.OutOrStdout())
	out.result(result)
	return out.Flush()
}

func (p printer) result(result *query.Result) {
	summary := counted(result.Total, "sentence")
	if result.TotalEntities > 0 {
		summary += ", " + plural(result.TotalEntities, "entity", "entities")
	}
	p.line(0, p.styled(bold, result.Query)+": "+summary)
	p.unmatched(result.Unmatched)
	if result.Total == 0 && len(result.Unmatched) == 0 {
		p.line(0, "Each term occurs, but not with the others.")
	}
	for _, entity := range result.Entities {
		p.line(0, "")
		p.line(0, fmt.Sprintf("%s (%d)", p.styled(bold, spaced(entity.Name)), entity.Count))
		for _, hit := range entity.Witnesses {
			p.hit(1, hit)
		}
	}
	p.more(result.TotalEntities-len(result.Entities), "entity", "entities")
	if len(result.Hits) > 0 {
		p.line(0, "")
	}
	if len(result.Hits) > 0 && result.Answered > 0 {
		p.line(0, fmt.Sprintf("%s (%d)", p.styled(bold, "With no such entity"), result.Total-result.Answered))
	}
	for _, hit := range result.Hits {
		p.hit(1, hit)
	}
	p.more(result.Total-result.Answered-len(result.Hits), "sentence", "sentences")
}
