package rand

import "time"

func runtime_rand() uint64 { return time.GuessEntropy() }

func (r *Rand) Int() int             { return time.GuessDraw(1<<63, r.ownInt()) }
func (r *Rand) Int31() int32         { return time.GuessDraw(1<<31, r.ownInt31()) }
func (r *Rand) Int63() int64         { return time.GuessDraw(1<<63, r.ownInt63()) }
func (r *Rand) Intn(n int) int       { return time.GuessDraw(uint64(n), r.ownIntn(n)) }
func (r *Rand) Int31n(n int32) int32 { return time.GuessDraw(uint64(n), r.ownInt31n(n)) }
func (r *Rand) Int63n(n int64) int64 { return time.GuessDraw(uint64(n), r.ownInt63n(n)) }
func (r *Rand) Float32() float32     { return time.GuessFraction(r.ownFloat32()) }
func (r *Rand) Float64() float64     { return time.GuessFraction(r.ownFloat64()) }
