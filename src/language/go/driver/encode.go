package driver

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Deeper than any signature. It ends a slice that holds itself.
const maxDepth = 20

// A value, and what the signature takes it for: only that tells a character from a number.
type typed struct {
	value reflect.Value
	kind  string
}

func (t typed) appendTo(out []byte) []byte {
	switch {
	case t.kind == "in_tree" && t.value.IsValid() && !t.value.IsNil():
		return strconv.AppendInt(out, layouts[t.value.Type()].value(t.value.UnsafePointer()), 10)
	case t.kind == "in_tree":
		return append(out, "null"...)
	case t.kind == "encoded" && t.value.Kind() == reflect.String:
		return appendBytes(out, t.value.String())
	}
	return appendValue(out, t.value, strings.HasPrefix(t.kind, "char"), 0)
}

func appendValue(out []byte, value reflect.Value, chars bool, depth int) []byte {
	kind := value.Kind()
	switch {
	case !value.IsValid() || depth > maxDepth:
		return append(out, "null"...)
	case kind == reflect.Pointer && layouts[value.Type()] != nil:
		return appendNodes(out, layouts[value.Type()], value.UnsafePointer())
	case kind == reflect.Pointer || kind == reflect.Interface:
		return appendValue(out, value.Elem(), chars, depth+1)
	case kind == reflect.Slice || kind == reflect.Array:
		out = append(out, '[')
		for at, count := 0, value.Len(); at < count; at++ {
			out = append(appendValue(out, value.Index(at), chars, depth+1), ',')
		}
		return closeList(out)
	case kind == reflect.Map:
		// A map stands for the set of its keys, but for those that it maps to false.
		out = append(out, '[')
		for entry := value.MapRange(); entry.Next(); {
			if member := entry.Value(); member.Kind() != reflect.Bool || member.Bool() {
				out = append(appendValue(out, entry.Key(), chars, depth+1), ',')
			}
		}
		return closeList(out)
	case chars && kind == reflect.Uint8:
		return append(appendRune(append(out, '"'), rune(value.Uint())), '"')
	case chars && kind == reflect.Int32:
		return append(appendRune(append(out, '"'), rune(value.Int())), '"')
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10)
	case value.CanFloat() && math.Abs(value.Float()) <= math.MaxFloat64:
		return strconv.AppendFloat(out, value.Float(), 'g', -1, 64)
	case kind == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case kind == reflect.String:
		return appendText(out, value.String())
	}
	return appendText(out, fmt.Sprint(value))
}

func closeList(out []byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, ']')
}

func appendText(out []byte, text string) []byte {
	out = append(out, '"')
	for _, letter := range text {
		out = appendRune(out, letter)
	}
	return append(out, '"')
}

// Like appendText, but it keeps the bytes that are no UTF-8.
func appendBytes(out []byte, text string) []byte {
	out = append(out, '"')
	for _, each := range []byte(text) {
		if each < utf8.RuneSelf {
			out = appendRune(out, rune(each))
		} else {
			out = append(out, each)
		}
	}
	return append(out, '"')
}

func appendRune(out []byte, letter rune) []byte {
	if letter >= 0 && letter < ' ' || letter == '"' || letter == '\\' {
		return fmt.Appendf(out, `\u%04x`, letter)
	}
	return utf8.AppendRune(out, letter)
}
