// Reads whole lines, and keeps up to ten scores after a count in cell 0.
#include <EEPROM.h>

struct Round {
  int secret;
  int tries;
};
Round game;

void setup() {
  Serial.begin(9600);
  randomSeed(analogRead(A0));
  if (EEPROM.read(0) > 10) EEPROM.write(0, 0);
  game = newRound();
}

void loop() {
  if (!Serial.available()) return;
  int guess = Serial.readStringUntil('\n').toInt();
  if (guess < 1 || guess > 100) {
    Serial.println("Numbers from 1 to 100 only.");
    return;
  }
  game.tries++;
  if (guess < game.secret) Serial.println("Go higher");
  else if (guess > game.secret) Serial.println("Go lower");
  else {
    Serial.println("Well done, " + String(game.tries) + " tries!");
    store(game.tries);
    showTable(game.tries);
    delay(1500);
    game = newRound();
  }
}

Round newRound()
{
  Serial.println("I picked a number from 1 to 100.");
  return Round{(int)random(1, 101), 0};
}

void store(int score) {
  int count = min(EEPROM.read(0), 9);
  int place = count + 1;
  while (place > 1 && EEPROM.read(place - 1) > score) {
    EEPROM.write(place, EEPROM.read(place - 1));
    place--;
  }
  EEPROM.write(place, score);
  EEPROM.write(0, count + 1);
}

void showTable(int score) {
  bool marked = false;
  for (int place = 1; place <= EEPROM.read(0); place++) {
    bool mine = !marked && EEPROM.read(place) == score;
    marked |= mine;
    Serial.println("#" + String(place) + ": " + String(EEPROM.read(place)) + (mine ? " <- you" : ""));
  }
}
