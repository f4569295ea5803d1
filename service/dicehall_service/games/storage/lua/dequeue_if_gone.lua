#!lua flags=allow-oom
-- Removes the game ARGV[1] from the queues in KEYS[2] and on, unless it exists.
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
for index = 2, #KEYS do redis.call('ZREM', KEYS[index], ARGV[1]) end
return 1
