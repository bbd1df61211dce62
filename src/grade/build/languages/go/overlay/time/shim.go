package time

import "runtime"

// Once a reply has paused for this many nanoseconds, the program is idling.
const mostPaused = 300e9

// Now has no monotonic reading, so Since and Until call it too.
func Now() Time {
	return Unix(0, int64(ledger.now.Add(ledger.readings.Add(1)*1009)))
}

// Sleep only moves the clock, unless there is another goroutine to which it may give time.
func Sleep(d Duration) {
	nanos := uint64(max(d, 0))
	end := ledger.now.Load() + nanos
	if runtime.NumGoroutine() == 1 && ledger.paused.Load()+nanos <= mostPaused {
		ledger.paused.Add(nanos)
	} else {
		ownSleep(d)
	}
	ledger.now.Store(max(end, ledger.now.Load()))
}
