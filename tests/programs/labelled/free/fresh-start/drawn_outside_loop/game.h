// Plays one game and returns the number of guesses.
int play(int secret);
