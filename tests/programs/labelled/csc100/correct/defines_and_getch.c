/* Turbo C habits: conio.h, getch, void main and #define; asks to play again after game four too, but stops anyway. */
#include<stdio.h>
#include<conio.h>
#include<stdlib.h>
#include<time.h>
#define MIN_NUMBER 1
#define MAX_NUMBER 100
#define EXIT_VALUE (-1)
#define MAX_GAMES 4
#define HINT_THRESHOLD 5
void main()
{
int a[200],n,i,x,r,dup,p=0,w=0;
char ch[20];
srand((unsigned)time(0));
printf("*** YOU ARE PLAYING THE CSC100 GUESSING GAME ***");
do
{
r=MIN_NUMBER+rand()%(MAX_NUMBER-MIN_NUMBER+1);
n=0;
do
{
printf("\nEnter a number between %d and %d (%d to give up):",MIN_NUMBER,MAX_NUMBER,EXIT_VALUE);
scanf("%d",&x);
dup=0;
for(i=0;i<n;i++) if(a[i]==x) dup=1;
if(x==EXIT_VALUE) printf("*** QUITTER ***");
else if(x>MAX_NUMBER) printf("%d is too big...",x);
else if(x<MIN_NUMBER) printf("%d is too small...",x);
else if(dup) printf("what part of nope don't you understand?");
else if(x==r) {printf("*** GOT IT *** it took you %d guesses",n+1);w++;}
else
{
a[n++]=x;
printf("nope...");
if(n>HINT_THRESHOLD&&x<r) printf("higher");
if(n>HINT_THRESHOLD&&x>r) printf("lower");
}
}while(x!=r&&x!=EXIT_VALUE);
p++;
printf("\nDo you want to play again? (y/n):");
scanf("%19s",ch);
}while(ch[0]=='y'&&p<MAX_GAMES);
printf("\nThanks for playing the CSC100 guessing game.");
printf("\nYou played %d games and won %d of them.",p,w);
printf("\nYour winning percentage was %.1f%%.",(float)w/p*100);
getch();
}
