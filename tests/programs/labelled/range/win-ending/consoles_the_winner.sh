# Fault: the losing message is printed after a win as well.
read -p "Enter the lowest number: " A
read -p "Enter the highest number: " B
N=$((A + (RANDOM * 32768 + RANDOM) % (B - A + 1)))
T=1
for ((p = 2; p < B - A + 1; p *= 2)); do ((T++)); done
echo "You get $T tries."
for i in $(seq $T); do
  read -p "Try $i: " G
  if ((G == N)); then echo "Congratulations!"; break; fi
  if ((G > N)); then echo "You guessed too high"; else echo "You guessed too small"; fi
done
echo "Out of tries! The number was $N. Better Luck Next Time!"
