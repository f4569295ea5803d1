#!lua flags=no-writes
-- From each list, the newest ARGV[2] entries below ARGV[1].
local found = {}
for _, list in ipairs(KEYS) do
  for _, entry in ipairs(redis.call('ZRANGE', list, ARGV[1], '-', 'BYLEX', 'REV', 'LIMIT', '0', ARGV[2])) do
    found[#found + 1] = entry
  end
end
return found
