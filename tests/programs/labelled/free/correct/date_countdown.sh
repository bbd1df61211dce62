# Correct: date is the only randomness; counts down from five guesses.
n=$(( 10#$(date +%N) / 1000 % 20 + 1 ))
echo "A bomb is ticking. The stop code is 1 to 20. You have 5 guesses."
for left in 4 3 2 1 0; do
  echo -n "code: "
  read c
  if [[ $c -eq $n ]]; then echo "Defused! Good job."; exit; fi
  if [[ $c -gt $n ]]; then echo "Wrong, the code is lower."; else echo "Wrong, the code is higher."; fi
  echo "tick... $left guesses left"
done
echo "BOOM! The code was $n."
