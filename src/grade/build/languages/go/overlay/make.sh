#!/bin/sh
# usage: make.sh GOROOT
# Prints an overlay for `go build`, which adds each Go file below this folder to its package of the
# standard library. The functions that a shim replaces get the prefix `own`, in copies made here.
set -eu
root=$1

entry() {
    printf '"%s": "%s"%s\n' "$root/src/$1" "$PWD/$2" "${3-,}"
}

edit() {
    copy=$(echo "$1" | tr / -).edited
    sed -E "$2" "$root/src/$1" >"$copy"
    entry "$1" "$copy"
}

methods() {
    printf %s "s/(\(r \*Rand\) |\<r\.)($1)\(/\1own\2(/g; /^(func|\/\/go:linkname) runtime_rand\>/d"
}

echo '{"Replace": {'
# The runtime's own chance would change the order of a map from one launch to the next.
edit runtime/rand.go 's/^func (rand|bootstrapRand)\(\) uint64 \{/& return 0x9e3779b97f4a7c15/'
edit runtime/time.go 's/ time\.Sleep$/ time.ownSleep/'
edit time/sleep.go 's/^func Sleep\(/func ownSleep(/'
edit time/time.go 's/^func Now\(/func ownNow(/'
edit math/rand/rand.go "$(methods 'Int|Intn|Int31|Int31n|Int63|Int63n|Float32|Float64')"
edit math/rand/v2/rand.go "$(methods 'Int|IntN|Int32N|Int64N|UintN|Float32|Float64')
    s/globalRand\.uint64n\(/globalRand.drawBelow(/"
edit crypto/rand/util.go 's/^func Int\(/func ownInt(/'
for package in time math/rand math/rand/v2 crypto/rand; do
    # The name makes its `init` the package's last.
    entry "$package/zz_shim.go" "$package/shim.go"
done
entry time/ledger.go time/ledger.go '}}'
