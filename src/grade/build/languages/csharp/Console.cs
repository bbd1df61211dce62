using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace System;

/// <summary>
/// Hides the library's console, which echoes, asks the terminal where its cursor is, and throws
/// at what only Windows has. Here all that is for show does nothing.
/// </summary>
public static class Console
{
    public static event ConsoleCancelEventHandler? CancelKeyPress { add { } remove { } }

    public static TextReader In { get; private set; } = new StreamReader(OpenStandardInput(), new UTF8Encoding(), false);
    public static TextWriter Out { get; private set; } =
        TextWriter.Synchronized(new StreamWriter(OpenStandardOutput()) { AutoFlush = true });
    public static TextWriter Error { get; private set; } = Out;

    public static Encoding InputEncoding { get; set; } = Encoding.UTF8;
    public static Encoding OutputEncoding { get; set; } = Encoding.UTF8;
    public static ConsoleColor ForegroundColor { get; set; } = ConsoleColor.Gray;
    public static ConsoleColor BackgroundColor { get; set; }
    public static string Title { get; set; } = "";
    public static bool TreatControlCAsInput { get; set; }
    public static bool CursorVisible { get; set; } = true;
    public static int CursorSize { get; set; } = 25;
    public static int CursorLeft { get; set; }
    public static int CursorTop { get; set; }
    public static int WindowLeft { get; set; }
    public static int WindowTop { get; set; }
    public static int WindowWidth { get; set; } = 120;
    public static int WindowHeight { get; set; } = 30;
    public static int BufferWidth { get; set; } = 120;
    public static int BufferHeight { get; set; } = 9001;
    public static int LargestWindowWidth => 240;
    public static int LargestWindowHeight => 63;
    public static bool CapsLock => false;
    public static bool NumberLock => false;
    public static bool IsInputRedirected => false;
    public static bool IsOutputRedirected => false;
    public static bool IsErrorRedirected => false;

    /// <summary>Nothing is typed ahead, so only a program that does nothing but wait for a key is told of one.</summary>
    public static bool KeyAvailable => GuessShim.Time.IsIdle();

    public static void Beep() { }
    public static void Beep(int frequency, int duration) { }
    public static void ResetColor() { }
    public static void SetWindowSize(int width, int height) { }
    public static void SetBufferSize(int width, int height) { }
    public static void SetWindowPosition(int left, int top) { }
    public static void SetCursorPosition(int left, int top) { }
    public static (int Left, int Top) GetCursorPosition() => (CursorLeft, CursorTop);

    /// <summary>It keeps the words before it apart from those after.</summary>
    public static void Clear() => WriteLine();

    public static Stream OpenStandardInput(int bufferSize = 0) => Open(0, FileAccess.Read);
    public static Stream OpenStandardOutput(int bufferSize = 0) => Open(1, FileAccess.Write);
    public static Stream OpenStandardError(int bufferSize = 0) => Open(2, FileAccess.Write);
    public static void SetIn(TextReader newIn) => In = newIn;
    public static void SetOut(TextWriter newOut) => Out = newOut;
    public static void SetError(TextWriter newError) => Error = newError;

    public static void Write<T>(T value) => Out.Write(value);
    public static void Write(string? value) => Out.Write(value);
    public static void Write(char[]? buffer) => Out.Write(buffer);
    public static void Write(ReadOnlySpan<char> value) => Out.Write(value);
    public static void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);
    public static void Write(string format, params object?[] arg) => Out.Write(format, arg ?? [null]);
    public static void WriteLine() => Out.WriteLine();
    public static void WriteLine<T>(T value) => Out.WriteLine(value);
    public static void WriteLine(string? value) => Out.WriteLine(value);
    public static void WriteLine(char[]? buffer) => Out.WriteLine(buffer);
    public static void WriteLine(ReadOnlySpan<char> value) => Out.WriteLine(value);
    public static void WriteLine(char[] buffer, int index, int count) => Out.WriteLine(buffer, index, count);
    public static void WriteLine(string format, params object?[] arg) => Out.WriteLine(format, arg ?? [null]);

    public static int Read() => In.Read();

    public static string? ReadLine() => In.ReadLine();

    public static ConsoleKeyInfo ReadKey(bool intercept = false)
    {
        const int localModes = 12, canonical = 2; // in struct termios
        var usual = new byte[256];
        _ = tcgetattr(0, usual);
        var raw = (byte[])usual.Clone();
        raw[localModes] &= 0xff ^ canonical;
        _ = tcsetattr(0, 0, raw);
        var typed = (char)new StreamReader(OpenStandardInput()).Read();
        _ = tcsetattr(0, 0, usual);
        typed = typed == '\n' ? '\r' : typed;
        // Only these keys have the codes of their characters.
        var isNamed = char.IsAsciiLetterOrDigit(typed) || typed is '\r' or ' ' or '\t' or '\u001b';
        return new(typed, isNamed ? (ConsoleKey)char.ToUpperInvariant(typed) : 0, char.IsUpper(typed), false, false);
    }

    /// <summary>.NET Framework knew the code pages that programs set their console to.</summary>
    [ModuleInitializer]
    internal static void AddCodePages() => Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);

    static FileStream Open(int number, FileAccess access) => new(new SafeFileHandle(number, false), access, 0);

    [DllImport("libc")]
    static extern int tcgetattr(int file, [Out] byte[] modes);

    [DllImport("libc")]
    static extern int tcsetattr(int file, int when, byte[] modes);
}
