package driver

import (
	"bytes"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Whether a value of the signature's kind can be read as the declared type.
func fits(declared reflect.Type, kind string) bool {
	if linkNames[kind] != nil {
		return learnLayout(declared, kind)
	}
	item, isList := strings.CutSuffix(kind, "[]")
	switch declared.Kind() {
	case reflect.Pointer:
		return isList && declared.Elem().Kind() != reflect.Pointer && fits(declared.Elem(), kind)
	case reflect.Slice, reflect.Array:
		return isList && fits(declared.Elem(), item)
	case reflect.Uint8:
		return kind == "char"
	case reflect.Int32:
		return kind == "char" || kind == "int"
	case reflect.Int, reflect.Int64, reflect.Uint, reflect.Uint32, reflect.Uint64:
		return kind == "int" || kind == "long" || kind == "uint32"
	case reflect.Float32, reflect.Float64:
		return kind == "double"
	case reflect.Bool:
		return kind == "bool"
	case reflect.String:
		return kind == "string" || kind == "char"
	}
	return false
}

// One line of compact JSON, which is trusted to be well formed.
type request struct {
	bytes []byte
	at    int
}

func (r *request) eat(wanted byte) bool {
	if r.bytes[r.at] != wanted {
		return false
	}
	r.at++
	return true
}

// Steps to the next item of an open list, or else past its end.
func (r *request) hasItem() bool {
	return r.eat(',') || !r.eat(']')
}

func (r *request) decode(into reflect.Value) {
	switch into.Kind() {
	case reflect.Pointer:
		if l := layouts[into.Type()]; l != nil {
			into.Set(l.pointer(r.nodes(l)))
			return
		}
		into.Set(reflect.New(into.Type().Elem()))
		r.decode(into.Elem())
	case reflect.Slice, reflect.Array:
		r.list(into)
	case reflect.String:
		into.SetString(r.text())
	case reflect.Bool:
		into.SetBool(r.word() == "true")
	case reflect.Float32, reflect.Float64:
		number, _ := strconv.ParseFloat(r.word(), 64)
		into.SetFloat(number)
	default:
		if into.CanInt() {
			into.SetInt(r.integer())
		} else {
			into.SetUint(uint64(r.integer()))
		}
	}
}

func (r *request) list(into reflect.Value) {
	r.eat('[')
	// Boards are made of these two, so they are spared the reflection.
	switch row := into.Addr().Interface().(type) {
	case *[]byte:
		*row = readRow[byte](r)
	case *[]int:
		*row = readRow[int](r)
	default:
		grows := into.Kind() == reflect.Slice
		if grows {
			into.Set(reflect.MakeSlice(into.Type(), 0, 0))
		}
		for at := 0; r.hasItem(); at++ {
			if grows {
				into.Grow(1)
				into.SetLen(at + 1)
			}
			r.decode(into.Index(at))
		}
	}
}

func readRow[T byte | int](r *request) []T {
	// A good guess: only a cell that holds a comma or a bracket makes it wrong.
	rest := r.bytes[r.at:]
	row := make([]T, 0, bytes.Count(rest[:bytes.IndexByte(rest, ']')], []byte{','})+1)
	for r.hasItem() {
		row = append(row, T(r.integer()))
	}
	return row
}

// A whole number, or the code of a character.
func (r *request) integer() (value int64) {
	if r.bytes[r.at] == '"' {
		if plain := r.bytes[r.at+1]; plain != '\\' && plain < utf8.RuneSelf {
			r.at += 3
			return int64(plain)
		}
		letter, _ := utf8.DecodeRuneInString(r.text())
		return int64(letter)
	}
	if r.eat('-') {
		return -r.integer()
	}
	for ; r.bytes[r.at]-'0' <= 9; r.at++ {
		value = value*10 + int64(r.bytes[r.at]-'0')
	}
	return value
}

func (r *request) word() string {
	from := r.at
	r.at += bytes.IndexAny(r.bytes[from:], ",]")
	return string(r.bytes[from:r.at])
}

// Bytes that are no UTF-8 stay as they are, since a codec must get back just what it wrote.
func (r *request) text() string {
	var text []byte
	for r.at++; ; {
		from := r.at
		r.at += bytes.IndexAny(r.bytes[from:], `"\`)
		plain := r.bytes[from:r.at]
		if r.eat('"') {
			return string(text) + string(plain)
		}
		// Every escape that the judge writes is one of Go's too.
		escape := r.bytes[r.at:min(r.at+len(`\u0000`), len(r.bytes))]
		letter, _, rest, _ := strconv.UnquoteChar(string(escape), '"')
		text = utf8.AppendRune(append(text, plain...), letter)
		r.at += len(escape) - len(rest)
	}
}
