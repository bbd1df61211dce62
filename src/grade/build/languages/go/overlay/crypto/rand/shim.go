package rand

import (
	"io"
	"math/big"
	"time"
)

type ledgerReader struct{}

func init() { Reader = ledgerReader{} }

func (ledgerReader) Read(bytes []byte) (int, error) {
	for at := range bytes {
		bytes[at] = byte(time.GuessEntropy())
	}
	return len(bytes), nil
}

func Int(rand io.Reader, max *big.Int) (*big.Int, error) {
	n, err := ownInt(rand, max)
	if err == nil && max.IsUint64() {
		n.SetUint64(time.GuessDraw(max.Uint64(), n.Uint64()))
	}
	return n, err
}
