#!lua flags=allow-oom
-- Runs the commands in ARGV, which take a game out of a queue, unless the game exists.
--include commands
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
for _, command in ipairs(add_commands({}, 1)) do redis.call(unpack(command)) end
return 1
