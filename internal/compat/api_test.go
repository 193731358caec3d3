package compat

import (
	"go/types"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

const module = "github.com/csd/csd"

// exported loads the packages that other programs may import.
func exported(t *testing.T, p *program) *apidiff.Module {
	t.Helper()
	config := &packages.Config{Context: t.Context(), Dir: p.source, Mode: packages.NeedName | packages.NeedTypes}
	loaded, err := packages.Load(config, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load %s: %v", p.source, err)
	}
	api := &apidiff.Module{Path: module}
	for _, pkg := range loaded {
		if pkg.Name != "main" && !strings.Contains(pkg.PkgPath+"/", "/internal/") {
			api.Packages = append(api.Packages, pkg.Types)
		}
	}
	if len(api.Packages) == 0 {
		t.Fatalf("%s exports no package", p.source)
	}
	return api
}

func TestExportedAPI(t *testing.T) {
	old, now := programs(t)
	before, after := exported(t, old), exported(t, now)
	for _, change := range apidiff.ModuleChanges(before, after).Changes {
		if !change.Compatible && !strings.Contains(change.Message, "FormatVersion: value changed") {
			t.Error(change.Message)
		}
	}
	// apidiff does not look at tags.
	tags := jsonNames(after)
	for field, name := range jsonNames(before) {
		if tags[field] != name {
			t.Errorf("%s was %q in JSON, and is %q", field, name, tags[field])
		}
	}
}

// jsonNames returns the JSON name of each tagged field of an exported struct.
func jsonNames(api *apidiff.Module) map[string]string {
	names := map[string]string{}
	for _, pkg := range api.Packages {
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if fields, ok := object.Type().Underlying().(*types.Struct); ok && object.Exported() {
				addJSONNames(names, pkg.Path()+"."+name, fields)
			}
		}
	}
	return names
}

func addJSONNames(names map[string]string, owner string, fields *types.Struct) {
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if name, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ","); name != "" {
			names[owner+"."+field.Name()] = name
		} else if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			addJSONNames(names, owner, inner)
		}
	}
}
