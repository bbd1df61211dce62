# Prompts once only, then just answers; spells "to low" and "to high".
num=$((RANDOM % 100 + 1))
n=0
echo "guess my number, 1 to 100"
while read x
do
	let n=n+1
	if [ $x -lt $num ]; then
		echo "to low"
	elif [ $x -gt $num ]; then
		echo "to high"
	else
		echo "thats right, $n tries"
		break
	fi
done
