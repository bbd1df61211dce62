# Fault: behaves rightly, but every message is in its own words.
readonly MIN_NUMBER=1
readonly MAX_NUMBER=100
readonly EXIT_VALUE=-1
readonly MAX_GAMES=4
readonly HINT_THRESHOLD=5

echo "Welcome to my guessing game!"
played=0
won=0
while true; do
  secret=$(( RANDOM % MAX_NUMBER + MIN_NUMBER ))
  used=" "
  count=0
  while true; do
    echo -n "Your guess ($MIN_NUMBER-$MAX_NUMBER, or $EXIT_VALUE to quit): "
    read g || exit
    if (( g == EXIT_VALUE )); then
      echo "You gave up."
      break
    elif (( g < MIN_NUMBER )); then
      echo "Out of range: the minimum is $MIN_NUMBER."
    elif (( g > MAX_NUMBER )); then
      echo "Out of range: the maximum is $MAX_NUMBER."
    elif [[ $used == *" $g "* ]]; then
      echo "You already tried that one."
    else
      count=$((count + 1))
      used="$used$g "
      if (( g == secret )); then
        echo "Correct! You needed $count tries."
        won=$((won + 1))
        break
      elif (( count <= HINT_THRESHOLD )); then echo "Wrong."
      elif (( g < secret )); then echo "Wrong, go higher."
      else echo "Wrong, go lower."
      fi
    fi
  done
  played=$((played + 1))
  [ $played -ge $MAX_GAMES ] && break
  echo -n "Another game (y/n)? "
  read reply
  [ "$reply" = y ] || break
done
tenths=$(( (won * 1000 + played / 2) / played ))
echo "Goodbye!"
echo "Games played: $played, games won: $won"
echo "Win rate: $((tenths / 10)).$((tenths % 10))%."
