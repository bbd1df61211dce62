//! C#, Go and Ruby, as learners hand them in.

use crate::common::marks::Marks;
use crate::common::{Scratch, require};

const CSHARP: &str = r#"int secret = new Random().Next(1, 101);
Console.WriteLine("Guess my number from 1 to 100.");
for (int tries = 1; ; tries++)
{
    Console.Write("Your guess: ");
    int guess = int.Parse(Console.ReadLine());
    if (guess == secret)
    {
        Console.WriteLine($"Correct, in {tries} tries");
        break;
    }
    Console.WriteLine(guess < secret ? "Too low" : "Too high");
}
"#;

const GO: &str = r#"package main

import (
	"fmt"
	"math/rand"
)

func main() {
	secret := rand.Intn(100) + 1
	fmt.Println("Guess my number from 1 to 100.")
	for tries := 1; ; tries++ {
		var guess int
		fmt.Print("Your guess: ")
		fmt.Scanln(&guess)
		if guess == secret {
			fmt.Println("Correct, in", tries, "tries")
			return
		} else if guess < secret {
			fmt.Println("Too low")
		} else {
			fmt.Println("Too high")
		}
	}
}
"#;

const RUBY: &str = r#"secret = rand(1..100)
puts 'Guess my number from 1 to 100.'
1.step do |tries|
  print 'Your guess: '
  guess = gets.to_i
  if guess == secret
    puts "Correct, in #{tries} tries"
    break
  end
  puts guess < secret ? 'Too low' : 'Too high'
end
"#;

const FREE: &str = "--assignment free";
const QUICK: &str = "--rubric rubric.ron";

fn grade(rubric: &str, files: &[(&str, &str)]) -> Marks {
    for tool in ["dotnet", "go", "ruby"] {
        require(tool);
    }
    let scratch = Scratch::new();
    scratch.write("rubric.ron", include_str!("../fixtures/class/rubric.ron"));
    for (name, contents) in files {
        scratch.write(&format!("work/{name}"), contents);
    }
    Marks::of(&scratch, rubric, "work")
}

/// Each fault is a text in the game, and what it is replaced with.
fn assert_faults_are_named(name: &str, game: &str, off_by_one: [&str; 2], fixed: [&str; 2]) {
    grade(FREE, &[(name, game)]).assert_full();
    for ([old, new], check) in [
        (off_by_one, "secret-in-range"),
        (["guess < secret", "guess > secret"], "hint-direction"),
        (fixed, "secret-varies"),
    ] {
        let marks = grade(FREE, &[(name, &game.replace(old, new))]);
        assert_eq!(marks.ids("fail"), [check], "{marks}");
    }
}

#[test]
fn faults_in_csharp_are_named() {
    let (off_by_one, fixed) = (["(1, 101)", "(1, 100)"], ["Random()", "Random(7)"]);
    assert_faults_are_named("Program.cs", CSHARP, off_by_one, fixed);
}

#[test]
fn faults_in_go_are_named() {
    let fixed = ["secret :=", "rand.Seed(7)\nsecret :="];
    assert_faults_are_named("main.go", GO, [") + 1", ")"], fixed);
}

#[test]
fn faults_in_ruby_are_named() {
    let fixed = ["secret = ", "srand(7)\nsecret = "];
    assert_faults_are_named("game.rb", RUBY, ["1..100", "1...100"], fixed);
}

#[test]
fn a_visual_studio_solution_for_windows_plays() {
    let program = r#"using System;
using System.Runtime.Remoting.Messaging;
using System.Windows.Forms;

namespace Game
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Console.OutputEncoding = System.Text.Encoding.GetEncoding(1251);
            Console.Title = "Game";
            Console.SetWindowSize(Console.WindowWidth, 40);
            Console.Beep(440, 500);
            Console.ForegroundColor = ConsoleColor.Green;
            Console.SetCursorPosition(0, Console.CursorTop);
            Console.WriteLine("Press any key to start");
            Console.ReadKey();
            Console.Clear();
            Round.Play();
            Console.ReadKey(true);
        }
    }
}
"#;
    // With implicit usings, `Timer` would be ambiguous.
    let round = format!(
        "using System;\nusing System.Timers;\n\
         class Round {{ Timer unused; public static void Play() {{\n{CSHARP}}} }}"
    );
    let title = "[assembly: System.Reflection.AssemblyTitle(\"Game\")]";
    let project = "<Project><TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion></Project>";
    let files = [
        ("Game.sln", "Microsoft Visual Studio Solution File"),
        ("Game/Game.csproj", project),
        ("Game/Program.cs", program),
        ("Game/Round.cs", &round),
        ("Game/Properties/AssemblyInfo.cs", title),
        ("Game/bin/Debug/Game.exe", "MZ"),
        ("Game/obj/Debug/Generated.cs", "not C#"),
        ("Draft/Round.cs", "class Round {}"),
    ];
    grade(QUICK, &files).assert_full();
}

#[test]
fn go_packages_are_found_whatever_go_mod_says() {
    let main = "package main\nimport \"example.com/me/guess/game\"\nfunc main() { game.Play() }";
    let game = (GO.replace("package main", "package game")).replace("main()", "Play()");
    let files = [
        ("cmd/guess/main.go", main),
        ("game/game.go", &game),
        ("go.mod", "module example.com/me/guess\n\ngo 1.99.1\n"),
    ];
    grade(QUICK, &files).assert_full();
    grade(QUICK, &files[..2]).assert_full();
}

#[test]
fn a_ruby_game_may_be_required_from_another_file() {
    let files = [
        ("main.rb", "require_relative 'lib/round'"),
        ("lib/round.rb", RUBY),
    ];
    grade(QUICK, &files).assert_full();
}

#[test]
fn a_missing_library_is_named_and_costs_nothing() {
    let csharp = format!("using Absent.Colours;\n{CSHARP}");
    let go = GO.replace("\"fmt\"", "\"fmt\"\n_ \"example.com/absent\"");
    let ruby = format!("require 'absent'\n{RUBY}");
    for (name, game, reason) in [
        ("Program.cs", csharp, "the library Absent.Colours"),
        ("main.go", go, "go get example.com/absent`"),
        ("game.rb", ruby, "`gem install absent`"),
    ] {
        grade(QUICK, &[(name, &game)]).assert_unjudged("runs", reason);
    }
}

#[test]
fn a_ruby_library_may_use_rubygems_without_asking() {
    let game = format!("VERSION = Gem::Version.new('1.0')\n{RUBY}");
    grade(QUICK, &[("game.rb", &game)]).assert_full();
}

#[test]
fn code_for_a_newer_toolchain_is_unjudged() {
    let csharp = format!("Console.Sing();\n{CSHARP}");
    let project = "<TargetFramework>net99.0</TargetFramework>";
    grade(QUICK, &[("Program.cs", &csharp), ("Game.csproj", project)])
        .assert_unjudged("runs", ".NET 99");
    let go = GO.replace("rand.Intn", "rand.Newer");
    grade(
        QUICK,
        &[("main.go", &go), ("go.mod", "module m\ngo 1.99\n")],
    )
    .assert_unjudged("runs", "Go 1.99");
}

#[test]
fn an_error_or_a_crash_is_the_students() {
    const CRASH: &str = "stopped with an error";
    for (name, game, [old, new], reason) in [
        ("Program.cs", CSHARP, ["break;", "break"], "Program.cs(10,"),
        ("main.go", GO, ["var guess", "var g"], "undefined: guess"),
        ("main.go", GO, ["(100)", "(0)"], CRASH),
        ("game.rb", RUBY, ["high'", "high"], "unterminated string"),
        ("game.rb", RUBY, ["rand", "rnd"], CRASH),
    ] {
        let marks = grade(QUICK, &[(name, &game.replace(old, new))]);
        let fails = marks.ids("fail").contains(&"runs");
        assert!(fails && marks.reason("runs").contains(reason), "{marks}");
    }
}
