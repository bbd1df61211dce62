# Correct: bash, draws with shuf, and explains the rules before asking for the bounds.
echo "You choose the range, I choose the number."
echo "After each guess I say if it was too high or too low."
read -p "Lower bound: " lo
read -p "Upper bound: " hi
size=$((hi - lo + 1))
num=$((lo + $(shuf -i 0-$((size - 1)) -n 1)))
left=1
while (( (1 << left) < size )); do left=$((left + 1)); done
echo "Guesses allowed: $left"
while [ $left -gt 0 ]; do
  read -p "Your guess: " g || exit
  left=$((left - 1))
  if [ "$g" -eq $num ]; then
    echo "Congratulations! You had $left to spare."
    exit 0
  elif [ "$g" -lt $num ]; then
    echo "Too low ($left left)"
  else
    echo "Too high ($left left)"
  fi
done
echo "The number was $num. Better luck next time!"
