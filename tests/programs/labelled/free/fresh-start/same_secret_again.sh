# Fault: the secret is drawn once, so every replay has the same number.
secret=$((RANDOM % 100 + 1))
ans=y
while [[ $ans == [yY]* ]]; do
  echo "I've thought of a number between 1 and 100."
  g=0
  until [ "$g" -eq $secret ]; do
    read -p "Have a guess: " g || exit
    [ "$g" -lt $secret ] && echo "It's higher."
    [ "$g" -gt $secret ] && echo "It's lower."
  done
  echo "Well done, that's it!"
  read -p "Another game? (y/n) " ans
done
