// The file that a launch shares with guess. ledger.rs describes it. An overlay cannot add a
// package to the standard library, so the other shims find it in this one.

package time

import (
	"sync/atomic"
	"syscall"
	"unsafe"
)

type ledgerWords struct {
	_, now, _, _, readings, paused, entropy, draws atomic.Uint64

	log [4096]struct{ size, value uint64 }
}

var ledger = openLedger()

func openLedger() *ledgerWords {
	path, _ := syscall.Getenv("GUESS_CHANCE")
	file, err := syscall.Open(path, syscall.O_RDWR, 0)
	if err != nil {
		panic(err)
	}
	defer syscall.Close(file)
	const access = syscall.PROT_READ | syscall.PROT_WRITE
	bytes, err := syscall.Mmap(file, 0, int(unsafe.Sizeof(ledgerWords{})), access, syscall.MAP_SHARED)
	if err != nil {
		panic(err)
	}
	return (*ledgerWords)(unsafe.Pointer(&bytes[0]))
}

// GuessEntropy stands in for the system's.
func GuessEntropy() uint64 {
	bits := ledger.entropy.Add(0x9e3779b97f4a7c15)
	bits = (bits ^ bits>>30) * 0xbf58476d1ce4e5b9
	bits = (bits ^ bits>>27) * 0x94d049bb133111eb
	return bits ^ bits>>31
}

// GuessDraw logs a draw, and returns its value or the one that is forced.
func GuessDraw[T int | int32 | int64 | uint | uint64](size uint64, value T) T {
	number := ledger.draws.Add(1) - 1
	if number >= uint64(len(ledger.log)) {
		return value
	}
	entry := &ledger.log[number]
	if entry.size != 0 {
		value = T(entry.value % size)
	}
	entry.size, entry.value = size, uint64(value)
	return value
}

// GuessFraction is GuessDraw for a number from 0 to below 1.
func GuessFraction[T float32 | float64](own T) T {
	const fraction = 1 << 31
	value := uint64(own * fraction)
	given := GuessDraw(fraction, value)
	if given == value {
		return own
	}
	return min(T(given)/fraction, 1-1.0/(1<<24))
}
