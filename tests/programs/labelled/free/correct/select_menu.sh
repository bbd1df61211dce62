# Correct: bash's select builds the menu of ranges; it returns to the menu after each game.
PS3="Pick one: "
select opt in "Small (1-10)" "Big (1-100)" "Quit"; do
  case $REPLY in
    1) max=10 ;;
    2) max=100 ;;
    3) echo "Cheers!"; exit ;;
    *) continue ;;
  esac
  n=$((RANDOM % max + 1))
  c=0
  while read -p "Guess from 1 to $max: " g; do
    ((c++))
    ((g == n)) && { echo "You got it in $c goes!"; break; }
    ((g < n)) && echo "A bit low, that." || echo "A bit high, that."
  done
  echo "1) Small (1-10)  2) Big (1-100)  3) Quit"
done
