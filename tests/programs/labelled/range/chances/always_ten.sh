# Fault: always gives ten chances, whatever the range.
read -p "Minimum: " lo
read -p "Maximum: " hi
n=$(( $(shuf -i 0-$((hi - lo)) -n 1) + lo ))
tries=10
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
