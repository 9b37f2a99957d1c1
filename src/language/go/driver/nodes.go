package driver

import (
	"reflect"
	"strings"
	"unsafe"
)

// A pointer to one of the solution's nodes. Its layout says what lies there.
type node = unsafe.Pointer

// For each kind of node in a signature, the fields that lead to other nodes.
var linkNames = map[string][]string{
	"list":        {"Next"},
	"tree":        {"Left", "Right"},
	"in_tree":     {"Left", "Right"},
	"graph":       {"Neighbors"},
	"random_list": {"Next", "Random"},
}

// The places of a list node's pointers among its links.
const (
	nextLink = iota
	randomLink
)

// Where the fields of one node type are. The solution may have defined the type, with more fields.
type layout struct {
	kind       string
	structType reflect.Type
	valueField reflect.StructField
	// The offset of each field in linkNames.
	links []uintptr
}

// The layouts of the node types that the solution declares, by the type of a pointer to a node.
var layouts = map[reflect.Type]*layout{}

func holdsNodes(kind string) bool {
	return linkNames[strings.TrimRight(kind, "[]")] != nil
}

// Notes the layout of the declared type, and tells whether it is a pointer to this kind of node.
func learnLayout(declared reflect.Type, kind string) bool {
	if declared.Kind() != reflect.Pointer || declared.Elem().Kind() != reflect.Struct {
		return false
	}
	l := &layout{kind: kind, structType: declared.Elem()}
	value, _ := l.structType.FieldByName("Val")
	if len(value.Index) != 1 || !reflect.Zero(value.Type).CanInt() {
		return false
	}
	l.valueField = value
	linkType := declared
	if kind == "graph" {
		linkType = reflect.SliceOf(declared)
	}
	for _, name := range linkNames[kind] {
		field, _ := l.structType.FieldByName(name)
		if len(field.Index) != 1 || !field.Type.AssignableTo(linkType) {
			return false
		}
		l.links = append(l.links, field.Offset)
	}
	layouts[declared] = l
	return true
}

func (l *layout) newNode(value int64) node {
	made := reflect.New(l.structType)
	made.Elem().Field(l.valueField.Index[0]).SetInt(value)
	return made.UnsafePointer()
}

func (l *layout) value(of node) int64 {
	return reflect.NewAt(l.valueField.Type, unsafe.Add(of, l.valueField.Offset)).Elem().Int()
}

func (l *layout) link(of node, place int) *node {
	return (*node)(unsafe.Add(of, l.links[place]))
}

func (l *layout) neighbours(of node) *[]node {
	return (*[]node)(unsafe.Add(of, l.links[0]))
}

// The node as a value that the solution can be given.
func (l *layout) pointer(to node) reflect.Value {
	return reflect.NewAt(l.structType, to)
}

// The node that has this value, in a tree that the driver has just built.
func (l *layout) find(root node, value int64) node {
	for waiting := []node{root}; len(waiting) > 0; waiting = waiting[1:] {
		if waiting[0] == nil {
			continue
		}
		if l.value(waiting[0]) == value {
			return waiting[0]
		}
		waiting = append(waiting, *l.link(waiting[0], 0), *l.link(waiting[0], 1))
	}
	return nil
}
