TRIES = { '1' => 10, '2' => 5, '3' => 3 }.freeze
puts '=== Find my number (1 to 100) ==='
tries = nil
until tries
  print "[1] Relaxed: 10 tries\n[2] Normal: 5 tries\n[3] Tough: 3 tries\nWhich one? "
  tries = TRIES[gets.strip]
  puts 'There is no such level.' unless tries
end
secret = rand(1..100)
won = (1..tries).find do |turn|
  print "Try #{turn}: "
  pick = Integer(gets)
  puts(pick < secret ? 'Aim higher.' : 'Aim lower.') if pick != secret
  pick == secret
end
puts(won ? "You win, with #{won} tries." : "You lose. It was #{secret}.")
print 'Press Enter to exit'
gets
