# Colour codes, 1 to 50, one-word hints and a y/n replay.
G='\033[32m'; Y='\033[33m'; N='\033[0m'

play() {
  local target=$(( RANDOM % 50 + 1 )) turns=0 g
  echo "I am hiding a number from 1 to 50."
  until [[ $g == "$target" ]]; do
    printf "Guess> "
    read -r g || exit 1
    [[ $g =~ ^[0-9]+$ ]] || { echo "Numbers only."; continue; }
    ((turns++))
    ((g < target)) && echo -e "${Y}Higher!${N}"
    ((g > target)) && echo -e "${Y}Lower!${N}"
  done
  echo -e "${G}Bingo! You guessed it in $turns turns.${N}"
}

ans=y
while [[ $ans == [yY]* ]]; do
  play
  printf "Again? [y/n] "
  read -r ans
done
