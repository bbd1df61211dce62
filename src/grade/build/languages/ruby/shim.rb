# frozen_string_literal: true

# Makes draws of a program's random numbers, and skips its pauses.
# The preloaded library fixes the entropy and the clock. ledger.rs describes the ledger.
module GuessShim
  NOW = 1
  PAUSED = 5
  DRAWS = 7
  LOG = 8
  MAX_DRAWS = 4096
  FRACTION = 2**31
  # Once a reply has paused for this many nanoseconds, the program is idling.
  MOST_PAUSED = 300 * (10**9)
  LEDGER = File.open(ENV.fetch('GUESS_CHANCE'), 'r+b')

  class << self
    def [](word)
      LEDGER.pread(8, 8 * word).unpack1('Q<')
    end

    def []=(word, value)
      LEDGER.pwrite([value].pack('Q<'), 8 * word)
    end

    # Logs a draw, and returns its value or the one that is forced.
    def draw(size, value)
      number = self[DRAWS]
      return value if number >= MAX_DRAWS || size >= 2**64

      self[DRAWS] = number + 1
      at = LOG + (2 * number)
      value = self[at + 1] % size unless self[at].zero?
      self[at] = size
      self[at + 1] = value
    end

    # Makes a draw of `own`, which the library gave when asked for a number within `limit`.
    def within(limit, own)
      return fraction(limit, own) if own.is_a?(Float)
      return own unless own.is_a?(Integer)
      return limit.begin + draw(limit.size, own - limit.begin) if limit.is_a?(Range)

      draw(limit.to_int.abs, own)
    end

    def fraction(limit, own)
      from, to = limit.is_a?(Range) ? [limit.begin, limit.end] : [0, limit.to_f.positive? ? limit : 1]
      return own if from == to

      value = ((own - from) / (to - from) * FRACTION).to_i
      given = draw(FRACTION, value)
      given == value ? own : from + ((to - from) * given.fdiv(FRACTION))
    end

    # Only a lone thread's pause is skipped: beside another it may be a timer.
    def skip(seconds)
      return false unless seconds.is_a?(Numeric) && Thread.list.one?
      return false unless (seconds * (10**9)).between?(0, MOST_PAUSED - self[PAUSED])

      [PAUSED, NOW].each { |word| self[word] += (seconds * (10**9)).round }
    end
  end

  # Replaces a method in place: the modules that have one are already part of other classes.
  def self.log_draws(owner, name)
    own = owner.instance_method(name)
    hidden = owner.private_method_defined?(name)
    owner.define_method(name) { |*limit| GuessShim.within(limit.first, own.bind_call(self, *limit)) }
    owner.send(:private, name) if hidden
  end

  [Kernel, Kernel.singleton_class, Random, Random.singleton_class].each { |owner| log_draws(owner, :rand) }
  # SecureRandom has its methods from here.
  %i[rand random_number].each { |name| log_draws(Random::Formatter, name) }

  # One element is one draw. Several are left to the seed, as a shuffle is.
  module Sample
    def sample(*count, **options)
      return super unless count.empty? && options.empty? && size > 1

      self[Random.rand(size)]
    end
  end
  Array.prepend(Sample)

  # Skips pauses for effect.
  module Sleep
    def sleep(*seconds)
      GuessShim.skip(seconds.first) ? seconds.first.round : super
    end
  end
  Kernel.singleton_class.prepend(Sleep)
  Object.include(Sleep.dup.tap { |copy| copy.send(:private, :sleep) })

  # Loads RubyGems for the first library that is not found without it.
  module Gems
    private

    def require(name)
      super
    rescue LoadError
      raise unless Object.autoload?(:Gem)

      super('rubygems')
      retry
    end
  end
  Object.include(Gems)
end

# A library may use RubyGems without asking for it.
autoload :Gem, 'rubygems' unless Object.const_defined?(:Gem)

# Ruby has done this itself since 3.2.
autoload :Set, 'set' unless Object.const_defined?(:Set)
