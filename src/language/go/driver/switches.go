package driver

import (
	"bytes"
	"math"
	"strconv"
	"time"
)

// The switches and the step counters of a program that holds many edits.

const capacity = 8192

var (
	// Settings has the setting of each switch.
	Settings    [capacity]int32
	counts      [capacity]int64
	stepsLeft   int64 = math.MaxInt64
	isTimed     bool
	lastCounter int
	lastTime    time.Time
	// Whether a control request has come.
	isSwitched bool
)

// Step counts one step, and ends the call if that is one too many.
func Step(counter int) bool {
	cost := int64(1)
	charged := counter
	if isTimed {
		now := time.Now()
		cost = 0
		if !lastTime.IsZero() {
			cost = int64(now.Sub(lastTime))
		}
		charged = lastCounter
		lastCounter = counter
		lastTime = now
	}
	counts[charged] += cost
	stepsLeft -= cost
	if stepsLeft < 0 {
		panic("out of steps")
	}
	return true
}

// Obeys the line if it is a control request, and says whether it was one.
func control(line []byte) bool {
	list, isControl := bytes.CutPrefix(line, []byte("[null,"))
	if !isControl {
		return false
	}
	var numbers []int64
	for _, word := range bytes.Split(bytes.TrimSuffix(list, []byte("]")), []byte(",")) {
		number, _ := strconv.ParseInt(string(word), 10, 64)
		numbers = append(numbers, number)
	}
	isSwitched = true
	stepsLeft = numbers[0]
	isTimed = numbers[1] == 1
	lastTime = time.Time{}
	answer := []byte("ok 0 [")
	for at := range numbers[2] {
		answer = append(strconv.AppendInt(answer, counts[at], 10), ',')
		counts[at] = 0
	}
	clear(Settings[:])
	for pair := numbers[3:]; len(pair) > 0; pair = pair[2:] {
		Settings[pair[0]] = int32(pair[1])
	}
	send(append(bytes.TrimSuffix(answer, []byte(",")), ']'))
	return true
}
