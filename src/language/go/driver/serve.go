// Package driver is the Go side of the worker protocol. It is compiled once, and reaches a
// solution by reflection.
package driver

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"
)

// A request longer than this is worth telling the judge when its call starts and stops.
const largeRequest = 4096

// What the solution's file is called; the judge puts the user's own name back.
const solutionFile = "gridjudge_solution.go"

// What stands before the name of a helper file in a frame.
const helperMark = "gridjudge_helper_"

// Whether the solution can start goroutines, which may run on any thread.
var startsGoroutines = os.Getenv("GRIDJUDGE_GOROUTINES") != ""

// The judge's channel. It is global for the sake of CheckStack.
var answers = os.NewFile(4, "answers")

// Problem is what the judge knows of the solution.
type Problem struct {
	// The function; or the constructor, and then the methods.
	Functions []Function
	IsClass   bool
	// The position of the parameter that holds the answer after the call, or -1.
	InPlace int
	// Whether the result must share no node with the arguments.
	ReturnsCopy bool
}

type worker struct {
	Problem
	request request
	line    []byte
	started int64
}

// Serve answers requests until there are no more. The code is in the order of the functions.
func Serve(problem Problem, code []any) {
	if !startsGoroutines {
		// The clock is then the thread's, which leaves out the collector's threads.
		runtime.LockOSThread()
	}
	if os.Getenv("GRIDJUDGE_MUTED") != "" {
		// Writing to no file fails at once, with no system call.
		os.Stdout = nil
		os.Stderr = nil
	}
	prepareMemory()
	for at := range problem.Functions {
		function := &problem.Functions[at]
		if !function.bind(code[at]) {
			fail("compile", "The types in "+solutionFile+" do not fit "+function.Shown)
			return
		}
	}
	send([]byte("ready"))
	w := worker{Problem: problem}
	lines := bufio.NewScanner(os.NewFile(3, "requests"))
	lines.Buffer(make([]byte, 1<<16), 1<<30)
	for lines.Scan() {
		if !control(lines.Bytes()) {
			w.request = request{bytes: lines.Bytes()}
			w.answer()
		}
	}
}

func (w *worker) answer() {
	defer func() {
		if reason := recover(); reason != nil && isSwitched {
			// A search has no use for the frames, which are slow to find.
			fail("crash", fmt.Sprint(reason))
		} else if reason != nil {
			fail("crash", fmt.Sprint("panic: ", reason, frames(8)))
		}
	}()
	if w.IsClass {
		w.callClass()
	} else {
		w.callFunction()
	}
	send(w.line)
}

func (w *worker) callFunction() {
	function := &w.Functions[0]
	if w.ReturnsCopy {
		inputNodes = map[node]bool{}
	}
	arguments := function.read(&w.request)
	w.start()
	result := function.call(reflect.Value{}, arguments)
	w.stop()
	answer := typed{result, function.Returns}
	var aside typed
	if w.InPlace >= 0 {
		answer = function.argument(arguments, w.InPlace)
		aside = typed{result, answer.kind}
	} else if w.ReturnsCopy {
		aside = function.argument(arguments, 0)
	} else if !result.IsValid() {
		aside = function.firstArray(arguments)
	}
	w.line = answer.appendTo(w.line)
	inputNodes = nil
	if aside.value.IsValid() {
		w.line = aside.appendTo(append(w.line, '\t'))
	}
}

// All arguments are read before the first call, so that reading them is not timed.
func (w *worker) callClass() {
	var calls []*Function
	w.request.eat('[')
	w.request.eat('[')
	for w.request.hasItem() {
		calls = append(calls, w.named(w.request.text()))
	}
	var arguments [][]reflect.Value
	w.request.eat(',')
	w.request.eat('[')
	for w.request.hasItem() {
		arguments = append(arguments, calls[len(arguments)].read(&w.request))
	}
	results := append(make([]byte, 0, 8*len(calls)), "[null"...)
	w.start()
	object := pointerTo(calls[0].call(reflect.Value{}, arguments[0]))
	for at := 1; at < len(calls); at++ {
		// Written at once, since a later call may change a slice that this one returned.
		result := typed{calls[at].call(object, arguments[at]), calls[at].Returns}
		results = result.appendTo(append(results, ','))
	}
	w.stop()
	w.line = append(append(w.line, results...), ']')
}

// The method with this name, or else the constructor.
func (w *worker) named(name string) *Function {
	at := len(w.Functions) - 1
	for at > 0 && w.Functions[at].Name != name {
		at--
	}
	return &w.Functions[at]
}

// Sends the word that marks the start or the end of a call, if the request is large.
func (w *worker) mark(word string) {
	if len(w.request.bytes)+len("\n") > largeRequest {
		send([]byte(word))
	}
}

func (w *worker) start() {
	w.mark("start")
	w.started = cpuNanoseconds()
}

func (w *worker) stop() {
	spent := cpuNanoseconds() - w.started
	w.mark("stop")
	w.line = append(w.line[:0], "ok "...)
	w.line = strconv.AppendInt(w.line, spent, 10)
	w.line = append(w.line, ' ')
}

func send(line []byte) {
	if _, err := answers.Write(append(line, '\n')); err != nil {
		os.Exit(1)
	}
}

func fail(kind, words string) {
	send(appendText([]byte("error "+kind+" "), words))
}

// The innermost places of the running goroutine in the solution's own files, each of them once.
func frames(maxCount int) (places string) {
	counters := make([]uintptr, 64)
	stack := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for frame, more := stack.Next(); more && maxCount > 0; frame, more = stack.Next() {
		name := strings.TrimPrefix(frame.Function, "solution.")
		_, file, isOwn := strings.Cut(frame.File, helperMark)
		if strings.HasSuffix(frame.File, solutionFile) {
			file = solutionFile
			isOwn = true
		}
		place := fmt.Sprintf("\n    at %s (%s:%d)", name, file, frame.Line)
		if isOwn && !strings.Contains(places, place) {
			places += place
			maxCount--
		}
	}
	return places
}
