package driver

import (
	"syscall"
	"unsafe"
)

func cpuNanoseconds() int64 {
	const threadClock = 3
	var time syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, threadClock, uintptr(unsafe.Pointer(&time)), 0)
	return time.Nano()
}
