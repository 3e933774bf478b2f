package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	d20 "alea/internal/system/d20/character"
	"alea/internal/system/generic"
	pool "alea/internal/system/pool/character"
	riskdie "alea/internal/system/riskdie/character"
	"alea/internal/yamldoc"
)

var sheetTypes = []reflect.Type{
	reflect.TypeFor[d20.Sheet](), reflect.TypeFor[riskdie.Sheet](), reflect.TypeFor[pool.Sheet](), reflect.TypeFor[generic.Sheet](),
}

// frenchSheetKey returns the French for a sheet's English key, or nothing.
func frenchSheetKey(key string) string {
	for _, sheet := range sheetTypes {
		for _, field := range yamldoc.Fields(sheet) {
			if field.Key == key {
				return field.Title().FR
			}
		}
	}
	return ""
}

func TestEverySheetKeyHasAFrenchName(t *testing.T) {
	spelledAlike := strings.Fields("format notes traits reserves race talents techniques implants age nc aptitudes pv pe po")
	missing := faults{}
	for _, sheet := range sheetTypes {
		for _, field := range yamldoc.Fields(sheet) {
			if field.Tag.Get("also") == "" && !slices.Contains(spelledAlike, field.Key) {
				missing.add("%s.%s needs its French key first in an also tag", sheet.PkgPath(), field.Name)
			}
		}
	}
	missing.report(t)
}
