// Fault: the repeat and win messages are in its own words.
#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;

const int MIN_NUMBER = 1;
const int MAX_NUMBER = 100;
const int EXIT_VALUE = -1;
const int MAX_GAMES = 4;
const int HINT_THRESHOLD = 5;

bool playGame()
{
	int random_number = rand() % MAX_NUMBER + 1;
	vector<int> tried;
	int tries = 0;
	while (true)
	{
		int n;
		cout << endl << "Enter a number between " << MIN_NUMBER << " and " << MAX_NUMBER
		     << " (" << EXIT_VALUE << " to give up): ";
		cin >> n;
		cout << endl;
		if (n == EXIT_VALUE) { cout << "*** QUITTER ***" << endl; return false; }
		else if (n > MAX_NUMBER) cout << n << " is too big..." << endl;
		else if (n < MIN_NUMBER) cout << n << " is too small..." << endl;
		else if (find(tried.begin(), tried.end(), n) != tried.end())
			cout << "You already guessed that number!" << endl;
		else
		{
			tries++;
			if (n == random_number)
			{
				cout << "Congratulations! You won in " << tries << " guesses" << endl;
				return true;
			}
			tried.push_back(n);
			cout << "nope...";
			if (tries > HINT_THRESHOLD) cout << (n < random_number ? "higher" : "lower");
			cout << endl;
		}
	}
}

int main(int, char**)
{
	srand(time(NULL));
	int games = 0, wins = 0;
	char answer = 'n';
	cout << "*** You are playing the CSC100 Guessing Game ***" << endl;
	do
	{
		if (playGame()) wins++;
		games++;
		if (games >= MAX_GAMES) break;
		cout << endl << "Do you want to play again? (y/n): ";
		cin >> answer;
	} while (answer == 'y' || answer == 'Y');
	cout << endl << "Thanks for playing the CSC100 guessing game." << endl;
	cout << "You played " << games << " games and won " << wins << " of them." << endl;
	cout << "Your winning percentage was " << fixed << setprecision(1) << wins * 100.0 / games << "%." << endl;
	return 0;
}
