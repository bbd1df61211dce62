# Fault: the win line does not report the number of attempts.
num=$((RANDOM % 100 + 1))
echo "guess my number, 1 to 100"
while read x
do
	if [ $x -lt $num ]; then
		echo "to low"
	elif [ $x -gt $num ]; then
		echo "to high"
	else
		echo "thats right, you win"
		break
	fi
done
