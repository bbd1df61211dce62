// Takes its time over each reply, in the ways that could be mistaken for waiting.
#include <Arduino.h>
#include <EEPROM.h>

void setup() {
    Serial.begin(9600);
    Serial.println(analogRead(A0));
}

void loop() {
    if (!Serial.available()) return;
    long number = Serial.parseInt();
    if (number == 0) {
        Serial.println("timed out");
    } else if (number < 0) {
        *(volatile uint8_t *)0xf000 = 1;
    } else {
        EEPROM.write(5, number);
        Serial.print("got ");
        delay(2000);
        Serial.println(number);
    }
}
