package rand

import "time"

func runtime_rand() uint64 { return time.GuessEntropy() }

// The generic function N calls this.
func (r *Rand) drawBelow(n uint64) uint64 { return time.GuessDraw(n, r.uint64n(n)) }

func (r *Rand) Int() int             { return time.GuessDraw(1<<63, r.ownInt()) }
func (r *Rand) IntN(n int) int       { return time.GuessDraw(uint64(n), r.ownIntN(n)) }
func (r *Rand) Int32N(n int32) int32 { return time.GuessDraw(uint64(n), r.ownInt32N(n)) }
func (r *Rand) Int64N(n int64) int64 { return time.GuessDraw(uint64(n), r.ownInt64N(n)) }
func (r *Rand) UintN(n uint) uint    { return time.GuessDraw(uint64(n), r.ownUintN(n)) }
func (r *Rand) Float32() float32     { return time.GuessFraction(r.ownFloat32()) }
func (r *Rand) Float64() float64     { return time.GuessFraction(r.ownFloat64()) }
