# Fault: the secret is always the middle of the range.
read -p "Minimum: " lo
read -p "Maximum: " hi
n=$(( (lo + hi) / 2 ))
tries=0
while (( 2 ** tries < hi - lo + 1 )); do ((tries++)); done
echo "You have $tries tries."
for ((i = 1; i <= tries; i++)); do
    read -p "Try $i of $tries: " g
    if [ "$g" -eq "$n" ]; then
        echo "Correct! Congratulations."
        exit 0
    fi
    if [ "$g" -lt "$n" ]; then echo "Go higher"; else echo "Go lower"; fi
done
echo "Sorry, no tries left. The number was $n."
