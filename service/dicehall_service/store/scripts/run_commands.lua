-- Runs the commands in ARGV from `first` on. Each is its number of words, then the words.
local function run_commands(first)
  while ARGV[first] do
    local last = first + ARGV[first]
    redis.call(unpack(ARGV, first + 1, last))
    first = last + 1
  end
end
