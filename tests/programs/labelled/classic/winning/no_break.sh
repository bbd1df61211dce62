# Fault: goes on reading guesses after the win.
num=$((RANDOM % 100 + 1))
n=0
echo "guess my number, 1 to 100"
while echo -n "next guess: " && read x
do
	let n=n+1
	if [ $x -lt $num ]; then
		echo "to low"
	elif [ $x -gt $num ]; then
		echo "to high"
	else
		echo "thats right, $n tries"
	fi
done
