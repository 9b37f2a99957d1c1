package driver

import (
	"reflect"
	"strings"
)

// Function is one of the problem's functions. Its types are spelt as in a signature: "int[][]".
// Nodes go by the names in linkNames, and the string that a codec makes is "encoded".
type Function struct {
	Name    string
	Params  []string
	Returns string
	// How messages show it.
	Shown string
	// Whether the code takes a receiver before the parameters.
	IsMethod bool

	code reflect.Value
	// The position of the first parameter among the code's.
	first int
}

// Takes the solution's code for this function, and tells whether its types fit. There is none for
// the constructor of a codec that does without one.
func (f *Function) bind(code any) bool {
	if code == nil {
		return true
	}
	f.code = reflect.ValueOf(code)
	if f.IsMethod {
		f.first = 1
	}
	declared := f.code.Type()
	if declared.NumIn() != f.first+len(f.Params) || declared.NumOut() > 1 {
		return false
	}
	for at, kind := range f.Params {
		if !fits(declared.In(f.first+at), kind) {
			return false
		}
	}
	return declared.NumOut() == 0 || !holdsNodes(f.Returns) || fits(declared.Out(0), f.Returns)
}

// Reads the arguments of one call, and leaves room for a receiver.
func (f *Function) read(r *request) []reflect.Value {
	arguments := make([]reflect.Value, f.first+len(f.Params))
	r.eat('[')
	for at := f.first; r.hasItem(); at++ {
		if f.Params[at-f.first] == "in_tree" {
			root := arguments[f.first]
			l := layouts[root.Type()]
			arguments[at] = l.pointer(l.find(root.UnsafePointer(), r.integer()))
			continue
		}
		arguments[at] = reflect.New(f.code.Type().In(at)).Elem()
		r.decode(arguments[at])
	}
	return arguments
}

// A method with no object to be called on gets a zero one. No result gives the invalid value.
func (f *Function) call(object reflect.Value, arguments []reflect.Value) reflect.Value {
	if !f.code.IsValid() {
		return reflect.Value{}
	}
	if f.IsMethod {
		if !object.IsValid() {
			object = reflect.New(f.code.Type().In(0).Elem())
		}
		arguments[0] = object
	}
	call := f.code.Call
	if f.code.Type().IsVariadic() {
		call = f.code.CallSlice
	}
	if results := call(arguments); len(results) > 0 {
		return results[0]
	}
	return reflect.Value{}
}

func (f *Function) argument(arguments []reflect.Value, at int) typed {
	return typed{arguments[f.first+at], f.Params[at]}
}

func (f *Function) firstArray(arguments []reflect.Value) typed {
	for at, kind := range f.Params {
		if strings.HasSuffix(kind, "[]") {
			return f.argument(arguments, at)
		}
	}
	return typed{}
}

// A constructor may return its object or a pointer to it.
func pointerTo(object reflect.Value) reflect.Value {
	if !object.IsValid() || object.Kind() == reflect.Pointer {
		return object
	}
	pointer := reflect.New(object.Type())
	pointer.Elem().Set(object)
	return pointer
}
