package store

import (
	"regexp"
	"strconv"
	"strings"
)

// ValueKinds has a bit for each kind of value that a field holds.
type ValueKinds uint8

// The kinds of value.
const (
	TextValues ValueKinds = 1 << iota
	NumberValues
	DateValues
)

func kindOf(value string) ValueKinds {
	if _, ok := ParseNumber(value); ok {
		return NumberValues
	}
	if IsDate(value) {
		return DateValues
	}
	return TextValues
}

var (
	groupedNumber = regexp.MustCompile(`^[-+]?\d{1,3}(,\d{3})+(\.\d+)?$`)
	isoDate       = regexp.MustCompile(`^\d{4}-\d\d(-\d\d([T ].*)?)?$`)
)

// ParseNumber reads a decimal number, which may have commas between its thousands.
func ParseNumber(value string) (float64, bool) {
	value = strings.TrimSpace(value)
	if strings.Trim(value, "0123456789+-.,eE") != "" {
		return 0, false
	}
	if strings.Contains(value, ",") && groupedNumber.MatchString(value) {
		value = strings.ReplaceAll(value, ",", "")
	}
	number, err := strconv.ParseFloat(value, 64)
	return number, err == nil
}

// IsDate reports whether a value is a month, day or time as ISO 8601 writes it, so that dates sort as text.
func IsDate(value string) bool {
	return len(value) > 4 && value[4] == '-' && isoDate.MatchString(value)
}
