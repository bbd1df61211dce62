# Fault: a repeated wrong guess gets its message but still counts.
readonly MIN_NUMBER=1
readonly MAX_NUMBER=100
readonly EXIT_VALUE=-1
readonly MAX_GAMES=4
readonly HINT_THRESHOLD=5

echo "*** You are playing the CSC100 Guessing Game ***"
played=0
won=0
while true; do
  secret=$(( RANDOM % MAX_NUMBER + MIN_NUMBER ))
  used=" "
  count=0
  while true; do
    echo -n "Enter a number between $MIN_NUMBER and $MAX_NUMBER ($EXIT_VALUE to give up): "
    read g || exit
    if (( g == EXIT_VALUE )); then
      echo "*** QUITTER ***"
      break
    elif (( g < MIN_NUMBER )); then
      echo "$g is too small..."
    elif (( g > MAX_NUMBER )); then
      echo "$g is too big..."
    elif [[ $used == *" $g "* ]]; then
      echo "what part of nope don't you understand?"
      count=$((count + 1))
    else
      count=$((count + 1))
      used="$used$g "
      if (( g == secret )); then
        echo "*** GOT IT *** it took you $count guesses"
        won=$((won + 1))
        break
      elif (( count <= HINT_THRESHOLD )); then echo "nope..."
      elif (( g < secret )); then echo "nope...higher"
      else echo "nope...lower"
      fi
    fi
  done
  played=$((played + 1))
  [ $played -ge $MAX_GAMES ] && break
  echo -n "Do you want to play again? (y/n): "
  read reply
  [ "$reply" = y ] || break
done
tenths=$(( (won * 1000 + played / 2) / played ))
echo "Thanks for playing the CSC100 guessing game."
echo "You played $played games and won $won of them."
echo "Your winning percentage was $((tenths / 10)).$((tenths % 10))%."
